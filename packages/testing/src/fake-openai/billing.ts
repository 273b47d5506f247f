import type { ModelUsage } from "@binho/core";
import type { FakeOptions, WireBody, WirePart } from "./types.ts";

const IMAGE_TOKENS = 1600;
/** How many blocks before a marker Anthropic searches for an earlier entry. */
const LOOKBACK = 20;
const READ_PRICE = 0.1;
const TTLS = { "5m": { ms: 300_000, writePrice: 1.25 }, "1h": { ms: 3_600_000, writePrice: 2 } };

/** The unit of caching: a tool, a part of a message, or a call. */
interface Block {
  json: string;
  tokens: number;
  marker?: WirePart["cache_control"];
}

export type Bill = ModelUsage & { cacheWriteTokens?: number };

/** A request's blocks in the order that Anthropic caches them: tools, then messages. */
export function blocksOf({ tools = [], messages, cache_control }: WireBody): Block[] {
  const inMessages = messages.flatMap(({ role, content, tool_calls = [], tool_call_id }) => {
    const parts = typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
    return [...parts, ...tool_calls].map((part) => ({ role, tool_call_id, ...part }));
  });
  return [...tools, ...inMessages].map((item, index, all) => {
    const { cache_control: marker, ...rest } = item as WirePart;
    const json = JSON.stringify(rest);
    const automatic = index === all.length - 1 ? (cache_control as Block["marker"]) : undefined;
    return { json, tokens: rest.image_url ? IMAGE_TOKENS : Math.ceil(json.length / 4), marker: marker ?? automatic };
  });
}

export function tokensOf(blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + block.tokens, 0);
}

/** Prices requests one after another, remembering the prefixes that their markers cached. */
export function biller(pricing: NonNullable<FakeOptions["pricing"]>): (body: WireBody, outputTokens: number) => Bill {
  const expiries = new Map<string, number>();
  return (body, outputTokens) => {
    const hash = process.getBuiltinModule("node:crypto").createHash("sha256").update(body.model);
    let inputTokens = 0;
    const prefixes = blocksOf(body).map(({ json, tokens, marker }) => {
      inputTokens += tokens;
      return { key: hash.update(json).copy().digest("base64"), tokens: inputTokens, marker };
    });
    const now = Date.now();
    const written = new Map<string, number>();
    let cachedTokens = 0;
    let coveredTokens = 0;
    let ttl = TTLS["5m"];
    for (const [index, { key, tokens, marker }] of prefixes.entries()) {
      if (!marker || tokens < smallestCached(body.model)) continue;
      ttl = TTLS[marker.ttl === "1h" ? "1h" : "5m"];
      const nearby = prefixes.slice(Math.max(0, index - LOOKBACK), index + 1);
      const hit = nearby.findLast((prefix) => (expiries.get(prefix.key) ?? 0) > now);
      cachedTokens = Math.max(cachedTokens, hit?.tokens ?? 0);
      coveredTokens = tokens;
      written.set(hit?.key ?? key, now + ttl.ms).set(key, now + ttl.ms);
    }
    for (const [key, expiry] of written) expiries.set(key, expiry);
    const cacheWriteTokens = coveredTokens - cachedTokens;
    const weighted = inputTokens - coveredTokens + cachedTokens * READ_PRICE + cacheWriteTokens * ttl.writePrice;
    const costUsd = (weighted * pricing.input + outputTokens * pricing.output) / 1e6;
    return { inputTokens, outputTokens, cachedTokens, cacheWriteTokens, costUsd };
  };
}

function smallestCached(model: string): number {
  if (!/anthropic|claude/.test(model)) return Number.POSITIVE_INFINITY;
  return /opus-4[.-][5-8]|haiku-4[.-]5/.test(model) ? 4096 : 1024;
}
