import { type JsonObject, ProviderError, type RawToolCall } from "@binho/core";
import type { CallDelta } from "./wire.ts";

const MAX_CALLS = 2048;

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

  add(delta: CallDelta): void {
    const id = String(delta.id ?? "");
    const index = delta.index ?? undefined;
    const name = String(delta.function?.name ?? "");
    const given = delta.function?.arguments ?? "";
    const piece = typeof given === "string" ? given : JSON.stringify(given);
    let draft = this.#continued(id, index, name, piece);
    if (draft?.closed && draft.name && name && (name !== draft.name || piece.trim())) {
      // Some servers repeat a finished call whole. Others give every call the same index and id, or none.
      if (id && name === draft.name && piece === draft.text) return;
      draft = undefined;
    }
    if (!draft && !(id || name || piece)) return;
    draft ??= this.#open();
    draft.id ||= id;
    draft.index ??= index;
    draft.extra = delta.extra_content ?? draft.extra;
    if (name) draft.name = name.startsWith(draft.name) ? name : draft.name + name;
    draft.append(piece);
    this.#announce();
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

  #open(): Draft {
    const draft = new Draft();
    if (this.drafts.push(draft) <= MAX_CALLS) return draft;
    const message = `The reply is over the limit of ${MAX_CALLS} tool calls.`;
    throw new ProviderError({ kind: "server", retryable: false, message });
  }

  #announce(): void {
    for (let next = this.drafts[this.#announced]; next?.closed && next.name; next = this.drafts[++this.#announced]) {
      // A bare `{}` is also what some servers send ahead of the real arguments.
      if (next.text === "{}" && next === this.drafts.at(-1)) return;
      this.#onReady(next.call);
    }
  }
}
