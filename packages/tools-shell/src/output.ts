import { after } from "@binho/core";
import type { Spill, SpillFolder } from "./spill.ts";

const MAX_INLINE_CHARS = 30_000;
const HALF = MAX_INLINE_CHARS / 2;
const PROGRESS_INTERVAL_MS = 100;
const MAX_PROGRESS_CHARS = 1_000_000;

export interface Sink<Result> {
  add(text: string): void;
  /** Whatever is added after this is dropped. */
  finish(): Result;
}

/** Keeps the start and the end of a command's output, and sends one that is longer to a file. */
export function boundedOutput(spills: SpillFolder): Sink<string> {
  let head = "";
  // Not a string: one that survives each collection makes V8 grow its heap by 40 MB under a flood.
  const tail = Buffer.allocUnsafe(2 * HALF);
  let length = 0;
  let spill: Spill | undefined;
  let finished = false;
  return {
    add(text) {
      if (finished) return;
      const hasFit = length <= MAX_INLINE_CHARS;
      length += text.length;
      if (hasFit) head += text;
      if (length <= MAX_INLINE_CHARS) return;
      if (hasFit) spill = spills.create("output");
      const unsaved = hasFit ? head : text;
      spill?.append(unsaved);
      const newest = unsaved.slice(-HALF);
      tail.copyWithin(0, 2 * newest.length).write(newest, 2 * (HALF - newest.length), "utf16le");
    },
    finish() {
      finished = true;
      if (length <= MAX_INLINE_CHARS) return head;
      const where =
        spill && ` ${spill.isWhole ? "All" : "The start"} of the output is in ${spill.path}; search it with Bash.`;
      const note = `[${length - MAX_INLINE_CHARS} characters cut.${where ?? ""}]`;
      return [head.slice(0, HALF), note, tail.toString("utf16le")].join("\n");
    },
  };
}

/** Passes output on as it comes, a few times a second at most, skipping what a reader could not keep up with. */
export function liveOutput(emit: (delta: string) => void): Sink<void> {
  let pending = "";
  let skipped = false;
  let room = MAX_PROGRESS_CHARS;
  let cancelPause: (() => void) | undefined;
  function flush(): void {
    cancelPause = undefined;
    if (!pending) return;
    room -= pending.length;
    emit(`${skipped ? "\n[…]\n" : ""}${pending.toWellFormed()}${room > 0 ? "" : "\n[No more live output.]\n"}`);
    pending = "";
    skipped = false;
    cancelPause = after(PROGRESS_INTERVAL_MS, flush);
  }
  return {
    add(text) {
      if (room <= 0) return;
      skipped ||= pending.length + text.length > MAX_INLINE_CHARS;
      pending = (text.length < MAX_INLINE_CHARS ? pending + text : text).slice(-MAX_INLINE_CHARS);
      if (!cancelPause) flush();
    },
    finish() {
      cancelPause?.();
      flush();
      cancelPause?.();
      room = 0;
    },
  };
}
