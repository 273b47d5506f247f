import measure from "fast-string-truncated-width";

const ERASE_ROW = "\r\x1b[K";

/** Keeps streamed prose from breaking inside a word. Code is left to the terminal, so that it can be copied whole. */
export class WordWrap {
  /** What stands on the cursor's row. */
  #row = "";
  #isFenced = false;
  /** The terminal is wrapping this line. */
  #isLeftAlone = false;

  /** What to write for the next piece of text. Nothing is held back: a row that overflows is written again. */
  add(text: string, columns: number): string {
    return text.replace(/\n|[^ \n]+| /g, (token) => (token === "\n" ? this.#endLine() : this.#place(token, columns)));
  }

  #endLine(): string {
    if (/^\s*```/.test(this.#row)) this.#isFenced = !this.#isFenced;
    this.#row = "";
    this.#isLeftAlone = false;
    return "\n";
  }

  #place(token: string, columns: number): string {
    if (this.#isLeftAlone) return token;
    const row = this.#row + token;
    this.#row = row;
    if (measure(row).width <= columns) return token;
    const cut = row.lastIndexOf(" ");
    const word = row.slice(cut + 1);
    this.#isLeftAlone = this.#isFenced || cut < 0 || /^ {4}|\t/.test(row) || measure(word).width > columns;
    if (this.#isLeftAlone) return token;
    this.#row = word;
    return word.length > token.length ? `${ERASE_ROW}${row.slice(0, cut)}\n${word}` : `\n${word}`;
  }
}
