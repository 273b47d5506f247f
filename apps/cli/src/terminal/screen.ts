import measure from "fast-string-truncated-width";
import picocolors from "picocolors";
import { safe } from "./escape.ts";
import { WordWrap } from "./word-wrap.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 80;
const PLAIN_COLUMNS = 160;

export type Colors = ReturnType<typeof picocolors.createColors>;
/** The lines that show what is under way, given the spinner's frame. Each must fit the screen's width. */
export type Status = (frame: string) => string[];

/**
 * Lines that stay, on stderr, above a status that is redrawn in place.
 * `error`, `warn`, `note` and `fit` take untrusted text. The rest print what they are given: escape it first.
 */
export class Screen {
  readonly #stream = process.stderr;
  readonly isLive: boolean = this.#stream.isTTY && process.env.TERM !== "dumb";
  readonly colors: Colors = picocolors.createColors(this.#stream.isTTY === true && this.#stream.hasColors());
  #status?: Status;
  #timer?: NodeJS.Timeout;
  #frame = 0;
  #statusRows = 0;
  #isMidLine = false;
  #wrap = new WordWrap();
  /** What arrived while a question was open. */
  #held?: (() => void)[];

  get columns(): number {
    return this.#stream.columns || PLAIN_COLUMNS;
  }

  get rows(): number {
    return this.#stream.rows || 24;
  }

  /** Untrusted text as one line that leaves `taken` columns free. */
  fit(text: string, taken = 0): string {
    const line = safe(text.slice(0, 8 * this.columns))
      .replace(/\s+/g, " ")
      .trim();
    const { index, ellipsed } = measure(line, { limit: Math.max(1, this.columns - taken - 1), ellipsis: "…" });
    return line.slice(0, index) + (ellipsed ? "…" : "");
  }

  /** The lines of a question. Padding could push its start out of sight, so a tall one says so at its end. */
  box(heading: string, body: string[], footer: string): string[] {
    const { bold, dim, yellow } = this.colors;
    const framed = body.map((line) => `${yellow("│")} ${line}`);
    const lines = [`${yellow("┌")} ${bold(heading)}`, ...framed, `${yellow("└")} ${dim(footer)}`];
    const height = this.#height(lines);
    return height < this.rows ? lines : [...lines, yellow(`This takes ${height} rows. Scroll up to read all of it.`)];
  }

  /** How many rows these lines take once the terminal has wrapped them. */
  #height(lines: string[]): number {
    return lines.reduce((rows, line) => rows + (Math.ceil(measure(line).width / this.columns) || 1), 0);
  }

  line(text = ""): void {
    this.#put(() => this.#stream.write(`${this.#endOfLine()}${text}\n`));
  }

  /** A piece of a reply, on stdout, which must be the same terminal as stderr. */
  text(text: string): void {
    if (!text) return;
    this.#put(() => {
      process.stdout.write(this.isLive ? this.#wrap.add(text, this.columns) : text);
      this.#isMidLine = !text.endsWith("\n");
    });
  }

  endText(): void {
    this.#put(() => {
      if (this.#isMidLine) process.stdout.write(this.#endOfLine());
      this.#wrap = new WordWrap();
    });
  }

  error(message: string): void {
    this.#say(`binho: ${message}`, this.colors.red);
  }

  warn(message: string): void {
    this.#say(`! ${message}`, this.colors.yellow);
  }

  note(message: string): void {
    this.#say(message, this.colors.dim);
  }

  setStatus(status: Status | undefined): void {
    clearInterval(this.#timer);
    this.#status = status;
    if (status && this.isLive) this.#timer = setInterval(() => this.#redraw(), FRAME_MS);
    else this.#stream.write(this.#eraser());
  }

  /** Prints `lines`, then keeps everything else off the screen until `work` has ended. */
  async exclusively<T>(lines: string[], work: () => Promise<T>): Promise<T> {
    this.line(lines.join("\n"));
    const held: (() => void)[] = [];
    this.#held = held;
    try {
      return await work();
    } finally {
      this.#held = undefined;
      for (const write of held) write();
    }
  }

  #say(untrusted: string, paint: Colors["dim"]): void {
    const text = safe(untrusted);
    this.line(paint(this.isLive ? new WordWrap().add(text, this.columns) : text));
  }

  #put(write: () => void): void {
    if (this.#held) return void this.#held.push(write);
    if (this.#statusRows) this.#stream.write(this.#eraser());
    write();
  }

  #endOfLine(): string {
    const end = this.#isMidLine ? "\n" : "";
    this.#isMidLine = false;
    return this.#wrap.add(end, this.columns);
  }

  #eraser(): string {
    const rows = this.#statusRows;
    this.#statusRows = 0;
    return rows ? `\r\x1b[${rows}A\x1b[J` : "";
  }

  #redraw(): void {
    if (this.#held || this.#isMidLine || !this.#status) return;
    const lines = this.#status(FRAMES.charAt(this.#frame++ % FRAMES.length)).slice(0, Math.max(1, this.rows - 2));
    this.#stream.write(this.#eraser() + lines.map((line) => `${line}\n`).join(""));
    this.#statusRows = this.#height(lines);
  }
}
