import type { JsonObject, RawToolCall } from "@binho/core";
import { checkLimit } from "./limits.ts";
import type { CallDelta } from "./wire.ts";

/** One call as far as it has arrived. It follows the nesting of its arguments, so no piece is read twice. */
class Draft {
  id = "";
  name = "";
  text = "";
  index?: number;
  extra: JsonObject | null = null;
  /** The outermost bracket of the arguments has closed. */
  closed = false;
  #depth = 0;
  #inString = false;
  #escaped = false;

  append(piece: string): void {
    checkLimit("arguments", this.text.length + piece.length);
    if (this.isBare && piece.trimStart().startsWith("{")) [this.text, this.closed] = ["", false];
    this.text += piece;
    for (let at = 0; at < piece.length; at++) {
      const char = piece[at];
      if (this.#escaped) this.#escaped = false;
      else if (char === '"') this.#inString = !this.#inString;
      else if (this.#inString) this.#escaped = char === "\\";
      else if (char === "{" || char === "[") this.#depth++;
      else if ((char === "}" || char === "]") && --this.#depth === 0) this.closed = true;
    }
  }

  /** Some servers send `{}` ahead of the real arguments. */
  get isBare(): boolean {
    return this.text === "{}";
  }

  get call(): RawToolCall {
    return { id: this.id, name: this.name, arguments: this.text };
  }
}

/** Assembles a reply's calls, however the server splits, numbers or interleaves them. */
export class Calls {
  readonly drafts: Draft[] = [];
  readonly #onReady: (call: RawToolCall) => void;
  #announced = 0;

  constructor(onReady: (call: RawToolCall) => void) {
    this.#onReady = onReady;
  }

  /** Returns how many characters it kept. */
  add(delta: CallDelta): number {
    const id = String(delta.id ?? "");
    const index = delta.index ?? undefined;
    const name = String(delta.function?.name ?? "");
    const given = delta.function?.arguments ?? "";
    const piece = typeof given === "string" ? given : JSON.stringify(given);
    let draft = this.#continued(id, index, name, piece);
    if (draft?.closed && draft.name && name && (name !== draft.name || piece.trim())) {
      // Some servers repeat a finished call whole. Others give every call the same index and id, or none.
      const isSameCall = id && name === draft.name;
      if (isSameCall && piece.trim() === draft.text.trim()) return 0;
      if (!isSameCall || !draft.isBare) draft = undefined;
    }
    const extra = delta.extra_content ? JSON.stringify(delta.extra_content) : "";
    if (!draft && !(id || name || piece || extra)) return 0;
    draft ??= this.#open(index);
    const before = draft.id.length + draft.name.length;
    draft.id ||= id;
    draft.index ??= index;
    draft.extra = delta.extra_content ?? draft.extra;
    if (name) draft.name = name.startsWith(draft.name) ? name : draft.name + name;
    draft.append(piece);
    this.#announce();
    return draft.id.length + draft.name.length - before + piece.length + extra.length;
  }

  #continued(id: string, index: number | undefined, name: string, piece: string): Draft | undefined {
    const fits = (draft: Draft): boolean => index === undefined || (draft.index ?? index) === index;
    const byId = id ? this.drafts.findLast((draft) => draft.id === id && fits(draft)) : undefined;
    if (byId) return byId;
    const last = this.drafts.findLast(fits);
    if (!last) return undefined;
    // A fresh id opens a call, except from servers that give each piece of one index its own.
    if (id && last.id) return index !== undefined && !name && !last.closed ? last : undefined;
    const namesAnother = name && last.name && (name !== last.name || (!last.text && !piece));
    return index === undefined && namesAnother ? undefined : last;
  }

  /** A call that starts late takes the place that its index gives it, unless those behind it are already under way. */
  #open(index = Number.POSITIVE_INFINITY): Draft {
    const { drafts } = this;
    checkLimit("calls", drafts.length + 1);
    const place = drafts.findLastIndex((each, at) => at < this.#announced || (each.index ?? index) <= index) + 1;
    const draft = new Draft();
    drafts.splice(drafts.some((each) => each.index === index) ? drafts.length : place, 0, draft);
    return draft;
  }

  #announce(): void {
    for (let next = this.drafts[this.#announced]; next?.closed && next.name; next = this.drafts[++this.#announced]) {
      if (next.isBare && next === this.drafts.at(-1)) return;
      this.#onReady(next.call);
    }
  }
}
