import { type Context, estimateTokens, type Message, type ModelRequest } from "@binho/core";
import { isRequest } from "./is-request.ts";
import { isSummary, type Limits } from "./summarize.ts";

/** Shares of the room that the system prompt, the tools and the live request leave. */
const RECENT_SHARE = 0.25;
const NEWEST_SHARE = 0.6;
const SUMMARY_SHARE = 0.25;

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
  const limit = limitOf(ctx);
  return { trigger: "max_history", older, kept: [], pieceTokens: limit / 2, summaryTokens: limit * SUMMARY_SHARE };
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
  const older = messages.slice(0, cut);
  const kept = older.filter((message) => live.includes(message));
  if (room <= 0 || older.every((message) => kept.includes(message) || isSummary(message))) return undefined;
  return { trigger: "context_full", older, kept, pieceTokens: limit * 0.7, summaryTokens: room * SUMMARY_SHARE };
}

function limitOf({ options }: Context): number {
  return (options.contextWindow ?? Number.POSITIVE_INFINITY) * options.contextSafetyMargin;
}
