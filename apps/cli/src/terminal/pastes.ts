const START = "\x1b[200~";
const END = "\x1b[201~";
const MAX_INLINE_CHARS = 1000;

/** The line editor holds one line, so a paste of several stands in it as a label until the message is sent. */
export class Pastes {
  /** Asks the terminal to put marks around pasted text. */
  static readonly MARK = "\x1b[?2004h";
  static readonly DO_NOT_MARK = "\x1b[?2004l";
  readonly #texts = new Map<string, string>();
  #isOpen = false;

  /** Whether more of a paste is to come after this piece of input. */
  isOpenAfter(piece: string): boolean {
    const lead = piece.lastIndexOf(START) - piece.lastIndexOf(END);
    if (lead) this.#isOpen = lead > 0;
    return this.#isOpen;
  }

  /** Turns input that arrived at once into keys. Where a terminal marks nothing, text after an Enter shows a paste. */
  collapse(burst: string): string {
    this.#isOpen = false;
    const [typed = "", ...pasted] = burst.split(START);
    if (!pasted.length) return /[\r\n]\P{Cc}/u.test(burst) ? this.#label(burst) : burst;
    return pasted.reduce((keys, piece) => {
      const [text = "", ...after] = piece.split(END);
      return keys + this.#label(text) + after.join("");
    }, typed);
  }

  expand(message: string): string {
    return message.replace(/\[paste \d+: \d+ lines?\]/g, (label) => this.#texts.get(label) ?? label);
  }

  #label(pasted: string): string {
    if (pasted.length <= MAX_INLINE_CHARS && !/\p{Cc}/u.test(pasted)) return pasted;
    const text = pasted.replace(/\r\n?/g, "\n");
    const lines = text.trimEnd().split("\n").length;
    const label = `[paste ${this.#texts.size + 1}: ${lines} line${lines === 1 ? "" : "s"}]`;
    this.#texts.set(label, text);
    return label;
  }
}
