import { type Context, estimateTokens, type Message, type ModelRequest } from "@binho/core";
import { isRequest } from "./is-request.ts";
import type { Limits } from "./summarize.ts";

/** Shares of the room that the system prompt, the tools and the live request leave. */
const RECENT_SHARE = 0.25;
const NEWEST_SHARE = 0.6;
const SUMMARY_SHARE = 0.25;
/** What a summary request leaves for the summary so far and the reply, up to half of the window. */
const RESERVED_TOKENS = 10_000;

/** What a summary is to replace. */
export interface Plan extends Limits {
  trigger: "max_history" | "context_full";
  /** The first messages of the conversation, in whole exchanges. */
  older: Message[];
  /** Those among them that stay, word for word, after the summary. */
  kept: Message[];
}

/** Leaves the last `maxHistory` of the user's messages, each with all that answers it. */
export function planForHistory(maxHistory: number, ctx: Context): Plan | undefined {
  const starts = ctx.messages.flatMap((message, index) => (isRequest(message) ? index : []));
  if (starts.length <= maxHistory) return undefined;
  const older = ctx.messages.slice(0, starts.at(-maxHistory));
  return { trigger: "max_history", older, kept: [], ...limitsFor(limitOf(ctx)) };
}

/** Leaves the `live` requests and the newest exchanges that fit, with room to go on. No plan, if none could help. */
export function planForWindow(refused: ModelRequest, live: Message[], ctx: Context): Plan | undefined {
  const { messages } = ctx;
  // The window may be unknown, or the estimate low. Either way, this much was too much.
  const limit = Math.min(limitOf(ctx), estimateTokens(refused));
  const room = limit - estimateTokens({ ...refused, messages: live });
  let cut = messages.length;
  let tokens = 0;
  for (const [index, message] of [...messages.entries()].reverse()) {
    if (!live.includes(message)) tokens += estimateTokens([message]);
    if (tokens > room * (cut === messages.length ? NEWEST_SHARE : RECENT_SHARE)) break;
    if (message.role !== "tool") cut = index;
  }
  const firstNew = messages.findIndex((message) => !live.includes(message) && !isSummary(message));
  if (room <= 0 || firstNew < 0) return undefined;
  // When only the last summary lies before the cut, the newest exchanges have to go as well.
  const older = messages.slice(0, firstNew < cut ? cut : undefined);
  const kept = older.filter((message) => live.includes(message));
  return { trigger: "context_full", older, kept, ...limitsFor(limit, room) };
}

function limitsFor(limit: number, room = limit): Limits {
  return { pieceTokens: Math.max(limit / 2, limit - RESERVED_TOKENS), summaryTokens: room * SUMMARY_SHARE };
}

function limitOf({ options }: Context): number {
  return (options.contextWindow ?? Number.POSITIVE_INFINITY) * options.contextSafetyMargin;
}

function isSummary(message: Message): boolean {
  return message.role === "user" && message.source === "summary";
}
