import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const MAX_SPILL_BYTES = 64 * 2 ** 20;
const MAX_FILES = 16;

export interface Spill {
  path: string;
  /** False once some text had to be left out. */
  isWhole: boolean;
  append(text: string): void;
}

/** A private folder, made on first use, for output that does not fit in a result. It keeps the newest few of a kind. */
export class SpillFolder {
  readonly path: string;
  // Apart, so that long outputs do not push out the log of a server.
  readonly #files = { output: [] as Spill[], background: [] as Spill[] };
  #created = 0;

  constructor(path: string) {
    this.path = path;
  }

  /** A new file, or undefined if none can be written. That is no reason to fail a command. */
  create(kind: "output" | "background"): Spill | undefined {
    const path = join(this.path, `${kind}-${this.#created + 1}.log`);
    try {
      // The first must not take over a folder that someone else has put there.
      mkdirSync(this.path, { mode: 0o700, recursive: this.#created > 0 });
      writeFileSync(path, "", { mode: 0o600, flag: "wx" });
    } catch {
      return undefined;
    }
    this.#created++;
    const spill = cappedFile(path);
    if (this.#files[kind].push(spill) > MAX_FILES) discard(this.#files[kind].shift());
    return spill;
  }

  remove(): void {
    for (const spill of Object.values(this.#files).flat()) spill.isWhole = false;
    if (this.#created) rmSync(this.path, { recursive: true, force: true });
  }
}

function cappedFile(path: string): Spill {
  let bytes = 0;
  return {
    path,
    isWhole: true,
    // Synchronous, so that a slow disk holds the command back instead of filling memory.
    append(text) {
      if (!this.isWhole) return;
      bytes += Buffer.byteLength(text);
      this.isWhole = bytes <= MAX_SPILL_BYTES;
      try {
        if (this.isWhole) appendFileSync(path, text);
      } catch {
        this.isWhole = false;
      }
    },
  };
}

function discard(spill: Spill | undefined): void {
  if (!spill) return;
  spill.isWhole = false;
  rmSync(spill.path, { force: true });
}
