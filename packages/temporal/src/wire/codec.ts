import { PAGE_BYTES } from "./protocol.ts";

const MIN_SHARED_CHARS = 48;
const MARK = "§";

/**
 * One end of a channel. A long string is written once and named from then on, in both directions, so a tool's output
 * is in the history once however many entries and events hold it.
 */
export class Codec {
  readonly #side: string;
  readonly #texts = new Map<string, string>();
  /** Only the strings that the other end has shown it has: a message of ours may still be on its way. */
  readonly #shared = new Map<string, string>();

  constructor(side: string) {
    this.#side = side;
  }

  encode(message: unknown): Uint8Array {
    const fresh = new Map<string, string>();
    const body = JSON.stringify(message, (_, value: unknown) => {
      if (typeof value !== "string" || (value.length < MIN_SHARED_CHARS && !value.startsWith(MARK))) return value;
      const known = this.#shared.get(value) ?? fresh.get(value);
      if (known) return known;
      const name = `${MARK}${this.#side}${this.#texts.size}`;
      this.#texts.set(name, value);
      fresh.set(value, name);
      return name;
    });
    return toBytes(`${JSON.stringify([...fresh])}\n${body}`);
  }

  decode<T>(pages: Uint8Array[]): T {
    const [fresh = "", body = ""] = toText(pages).split("\n");
    for (const [text, name] of JSON.parse(fresh) as [string, string][]) this.#texts.set(name, text);
    return JSON.parse(body, (_, value: unknown) => {
      if (typeof value !== "string" || !value.startsWith(MARK)) return value;
      const text = this.#texts.get(value) as string;
      this.#shared.set(text, value);
      return text;
    });
  }
}

function toBytes(text: string): Uint8Array {
  // The sandbox's encoder makes the outer realm's arrays, which Temporal would write as JSON.
  return new Uint8Array(new TextEncoder().encode(text).buffer);
}

function toText(pages: Uint8Array[]): string {
  const decoder = new TextDecoder();
  return pages.map((page) => decoder.decode(page, { stream: true })).join("");
}

export function pageOf(bytes: Uint8Array, offset: number): Uint8Array {
  return bytes.slice(offset, offset + PAGE_BYTES);
}

/** Fetches pages until one is not full. */
export async function allPages(fetch: (offset: number) => Promise<Uint8Array>): Promise<Uint8Array[]> {
  const pages: Uint8Array[] = [];
  do pages.push(await fetch(pages.length * PAGE_BYTES));
  while (pages.at(-1)?.length === PAGE_BYTES);
  return pages;
}

/** Adding an item leaves the earlier bytes as they were, so a list may grow between two of its pages. */
export function toLines(items: readonly unknown[]): Uint8Array {
  return toBytes(items.map((item) => `${JSON.stringify(item)}\n`).join(""));
}

export function fromLines<T>(pages: Uint8Array[]): T[] {
  const lines = toText(pages).split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}
