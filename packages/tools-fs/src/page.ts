const DEFAULT_LINES = 2000;
const MAX_LINE_CHARS = 2000;
/** About 25,000 tokens. */
const MAX_PAGE_CHARS = 100_000;

/** Picks numbered lines out of text that arrives in pieces, holding no more than it will show. */
export class Page {
  readonly #first: number;
  readonly #limit: number;
  readonly #lines: string[] = [];
  #chars = 0;
  /** The line in progress: its number, its start, its full length and whether it ends in a CR so far. */
  #number = 1;
  #start = "";
  #length = 0;
  #endsInReturn = false;
  /** Text came that did not fit. */
  overflowed = false;

  constructor(offset?: number, limit?: number) {
    this.#first = offset || 1;
    this.#limit = limit || DEFAULT_LINES;
  }

  add(text: string): void {
    for (let from = 0; from < text.length && !this.overflowed; ) {
      this.overflowed = this.#lines.length >= this.#limit;
      if (this.overflowed) return;
      const lineFeed = text.indexOf("\n", from);
      const end = lineFeed < 0 ? text.length : lineFeed;
      if (this.#number >= this.#first) {
        this.#start += text.slice(from, Math.min(end, from + MAX_LINE_CHARS - this.#start.length));
      }
      if (end > from) this.#endsInReturn = text[end - 1] === "\r";
      this.#length += end - from;
      if (lineFeed >= 0) this.#endLine(this.#length - Number(this.#endsInReturn));
      from = end + 1;
    }
  }

  finish(): string {
    if (this.#length) this.#endLine(this.#length);
    const shown = this.#lines.join("\n");
    if (this.overflowed)
      return `${shown}\n[The file goes on. Continue with offset ${this.#first + this.#lines.length}.]`;
    if (this.#number === 1) return "[The file is empty.]";
    return shown || `[The file ends at line ${this.#number - 1}, before offset ${this.#first}.]`;
  }

  #endLine(length: number): void {
    if (this.#number >= this.#first) {
      const cut =
        length > MAX_LINE_CHARS ? ` [${length - MAX_LINE_CHARS} more characters cut; Grep finds text in them]` : "";
      const line = `${this.#number}\t${this.#start.slice(0, length)}${cut}`;
      this.#chars += line.length + 1;
      this.overflowed = this.#chars > MAX_PAGE_CHARS;
      if (!this.overflowed) this.#lines.push(line);
    }
    this.#number++;
    this.#start = "";
    this.#length = 0;
    this.#endsInReturn = false;
  }
}
