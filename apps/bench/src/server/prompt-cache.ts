import assert from "node:assert/strict";
import { createHash } from "node:crypto";

const PRICE = { read: 0.1, write: 1.25 };
const CHARS_PER_TOKEN = 4;
const MIN_TOKENS = 1024;
const MAX_MARKERS = 4;
/** A marker finds an entry that ends at most this many blocks before it. */
const LOOKBACK = 20;

interface Block {
  role?: string;
  cache_control?: object;
}

export interface ChatRequest {
  cache_control?: object;
  tools: Block[];
  messages: { role: string; content: string | Block[] | null; tool_calls?: Block[] }[];
}

/** Claude's prefix cache as OpenRouter offers it. Nothing expires, since a run takes less than its five minutes. */
export class PromptCache {
  readonly #entries = new Set<string>();
  readonly #markers: "as marked" | "prefix only";

  constructor(markers: "as marked" | "prefix only") {
    this.#markers = markers;
  }

  /** The request's input cost, in tokens at the full price. */
  price(request: ChatRequest): number {
    const blocks = blocksOf(request);
    const hash = createHash("sha256");
    let total = 0;
    const prefixes = blocks.map(({ cache_control, ...block }) => {
      const text = JSON.stringify(block);
      total += text.length / CHARS_PER_TOKEN;
      return { key: hash.update(text).copy().digest("base64"), tokens: total };
    });
    let read = 0;
    let cached = 0;
    const written: string[] = [];
    for (const at of this.#marked(blocks, request)) {
      const prefix = prefixes[at];
      if (!prefix || prefix.tokens < MIN_TOKENS) continue;
      const hit = prefixes.slice(Math.max(0, at - LOOKBACK), at + 1).findLast(({ key }) => this.#entries.has(key));
      read = Math.max(read, hit?.tokens ?? 0);
      cached = prefix.tokens;
      written.push(prefix.key);
    }
    for (const key of written) this.#entries.add(key);
    return read * PRICE.read + (cached - read) * PRICE.write + (total - cached);
  }

  #marked(blocks: Block[], request: ChatRequest): number[] {
    if (this.#markers === "prefix only") return [blocks.findLastIndex(({ role }) => role === "system")];
    const marked = blocks.flatMap((block, at) => (block.cache_control ? at : []));
    if (request.cache_control) marked.push(blocks.length - 1);
    assert.ok(marked.length <= MAX_MARKERS, `A request has ${marked.length} cache markers.`);
    return marked;
  }
}

/** The prompt in the order that it is cached: tools, then each message's parts and calls. */
function blocksOf({ tools, messages }: ChatRequest): Block[] {
  const parts = messages.flatMap(({ role, content, tool_calls = [] }) => {
    const own = typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
    return [...own, ...tool_calls].map((part) => ({ ...part, role }));
  });
  return [...tools, ...parts];
}
