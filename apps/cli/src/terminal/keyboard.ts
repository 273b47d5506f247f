import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { setTimeout as pause, setImmediate as polled } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { onAbort } from "binho";
import { EXIT, type Lifetime } from "../lifetime.ts";
import { Pastes } from "./pastes.ts";
import type { Screen } from "./screen.ts";

const CTRL_C = "\x03";
const CTRL_Z = "\x1a";
/** Input with no gap this long was pasted or sent by one key. */
const BURST_MS = 10;
const OPEN_PASTE_MS = 1000;
/** A question waits until nothing has been typed for this long. */
const QUIET_MS = 500;
/** Long enough to receive what the terminal had buffered. */
const DRAIN_MS = 50;

/** The terminal's input. Keys reach a line editor only while one is showing; the rest start the next message. */
export class Keyboard {
  /** The last line was abandoned with text in it. */
  hasDroppedText = false;
  readonly #screen: Screen;
  readonly #lifetime: Lifetime;
  readonly #pastes = new Pastes();
  readonly #history: string[] = [];
  #editor?: PassThrough;
  #burst = "";
  #burstTimer?: NodeJS.Timeout;
  #typedAhead = "";
  #lastKeyAt = Number.NEGATIVE_INFINITY;
  #isListening = false;

  constructor(screen: Screen, lifetime: Lifetime) {
    this.#screen = screen;
    this.#lifetime = lifetime;
    const hangUp = (): void => lifetime.end(EXIT.hungUp);
    process.stdin.setEncoding("utf8").pause().on("end", hangUp).on("error", hangUp);
    process.stdin.on("data", (text: string) => this.#receive(text));
    process.on("exit", () => this.#isListening && this.#setListening(false));
  }

  /** Takes the keys while `work` runs. At other times the terminal is left to a pager, or to the shell. */
  async listening<T>(work: () => Promise<T>): Promise<T> {
    if (this.#isListening) return work();
    this.#setListening(true);
    return work().finally(() => this.#setListening(false));
  }

  /** Resolves to nothing on Ctrl-D or abort. A line that ends in a backslash goes on. */
  async message(signal: AbortSignal): Promise<string | undefined> {
    const lines: string[] = [];
    for (;;) {
      const prompt = this.#screen.colors.cyan(lines.length ? "… " : "> ");
      const reading = this.#readLine(prompt, signal, this.#history);
      this.#editor?.write(this.#typedAhead.trimEnd());
      this.#typedAhead = "";
      const line = await reading;
      if (line === undefined) return undefined;
      lines.push(line.replace(/\\$/, ""));
      if (!line.endsWith("\\")) return this.#pastes.expand(lines.join("\n"));
    }
  }

  /** Shows `lines`, and asks until one of `answers` or its first letter is entered. Ctrl-D and abort give nothing. */
  choose<T extends string>(lines: string[], answers: readonly T[], signal: AbortSignal): Promise<T | undefined> {
    const prompt = this.#screen.colors.bold(`${answers.map((word) => `[${word[0]}]${word.slice(1)}`).join(", ")}? `);
    return this.listening(async () => {
      // On a busy machine a timer can fire before any input is read. An immediate cannot.
      do await pause(DRAIN_MS).then(() => polled());
      while (performance.now() - this.#lastKeyAt < QUIET_MS && !signal.aborted);
      if (signal.aborted) return undefined;
      return this.#screen.exclusively(lines, async () => {
        for (;;) {
          const typed = (await this.#readLine(prompt, signal))?.trim().toLowerCase();
          const answer = answers.find((word) => word === typed || word[0] === typed);
          if (typed === undefined || answer) {
            this.#lastKeyAt = Number.NEGATIVE_INFINITY;
            return answer;
          }
        }
      });
    });
  }

  #readLine(prompt: string, signal: AbortSignal, history?: string[]): Promise<string | undefined> {
    this.#editor = new PassThrough();
    const editor = createInterface({ input: this.#editor, output: process.stderr, terminal: true, prompt, history });
    editor.prompt();
    return new Promise((resolve) => {
      let entered: string | undefined;
      let release: (() => void) | undefined;
      editor.once("line", (line) => {
        entered = line;
        editor.close();
      });
      editor.once("close", () => {
        this.#editor = undefined;
        release?.();
        this.hasDroppedText = entered === undefined && editor.line !== "";
        if (entered === undefined) process.stderr.write("\n");
        resolve(entered);
      });
      release = onAbort(signal, () => editor.close());
    });
  }

  #setListening(isOn: boolean): void {
    this.#isListening = isOn;
    process.stdin.setRawMode(isOn)[isOn ? "resume" : "pause"]();
    if (this.#screen.isLive) process.stderr.write(isOn ? Pastes.MARK : Pastes.DO_NOT_MARK);
  }

  #receive(text: string): void {
    this.#lastKeyAt = performance.now();
    this.#burst += text;
    clearTimeout(this.#burstTimer);
    this.#burstTimer = setTimeout(() => this.#deliver(), this.#pastes.isOpenAfter(text) ? OPEN_PASTE_MS : BURST_MS);
  }

  #deliver(): void {
    const keys = this.#pastes.collapse(this.#burst);
    this.#burst = "";
    if (keys.includes(CTRL_C)) {
      this.#typedAhead = "";
      this.#lifetime.interrupt();
    } else if (keys.includes(CTRL_Z)) this.#suspend();
    else if (this.#editor) this.#editor.write(keys);
    else this.#typedAhead += printable(keys);
  }

  #suspend(): void {
    if (process.platform === "win32") return;
    this.#setListening(false);
    process.once("SIGCONT", () => this.#editor && process.stderr.emit("resize"));
    // The whole job, as the terminal itself would stop it. This returns once it is continued.
    process.kill(0, "SIGTSTP");
    this.#setListening(true);
  }
}

/** Keeps text and backspaces. Enter becomes a space, so nothing is sent unseen. */
function printable(keys: string): string {
  return stripVTControlCharacters(keys)
    .replace(/[\r\n]+/g, " ")
    .replace(/[^\P{Cc}\x7f]/gu, "");
}
