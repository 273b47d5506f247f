import {
  type Context,
  checkOptions,
  count,
  estimateTokens,
  type Log,
  type Message,
  type ModelRequest,
  type ModelResponse,
  messageOf,
  type Next,
  type Plugin,
  Stop,
} from "@binho/core";
import * as v from "valibot";
import { isRequest } from "./is-request.ts";
import { type Plan, planForHistory, planForWindow } from "./plan.ts";
import { type Ask, isFull, summarize } from "./summarize.ts";

export interface SummarizerOptions {
  /** How many of the user's messages, the new one included, a run starts with. What came before is summarised. */
  maxHistory?: number;
  /** Summarises when a request does not fit the window, instead of stopping with `context_full`. */
  compaction?: boolean;
}

type NextModel = Next<ModelRequest, ModelResponse>;

/** For one request. Each keeps less, which finds a window of unknown size. */
const MAX_COMPACTIONS = 3;
const MIN_OUTPUT_TOKENS = 2048;
const SUMMARY_PREFIX = "Summary of earlier conversation:";
const UNDER_WAY = "Work on the request that follows has begun, and is covered above. Go on from there.";

const optionsSchema = v.strictObject({ maxHistory: v.optional(count(1)), compaction: v.optional(v.boolean()) });

/** Replaces the older part of a conversation with a summary of it. */
export function summarizer(options: SummarizerOptions): Plugin {
  const { maxHistory, compaction } = checkOptions(optionsSchema, options, "summarizer()");
  /** The request that each agent's run began with. It stays live when the user adds to it in mid-run. */
  const prompts = new WeakMap<Log, Message | undefined>();
  return {
    name: "summarizer",
    async model(request, next, ctx) {
      if (request.purpose) return next(request);
      if (!prompts.has(ctx.log)) {
        prompts.set(ctx.log, ctx.messages.findLast(isRequest));
        const plan = maxHistory && planForHistory(maxHistory, ctx);
        request = (plan && (await fold(plan, request, next, ctx))) || request;
      }
      for (let compactions = 0; ; compactions++) {
        try {
          return await next(request);
        } catch (error) {
          if (!compaction || !isFull(error) || compactions === MAX_COMPACTIONS) throw error;
          const live = new Set([prompts.get(ctx.log), ctx.messages.findLast(isRequest)]);
          const plan = planForWindow(
            request,
            ctx.messages.filter((message) => live.has(message)),
            ctx,
          );
          const shorter = plan && (await fold(plan, request, next, ctx));
          if (!shorter) throw error;
          request = shorter;
        }
      }
    },
  };
}

/** Carries out a plan and gives the request to send now, or warns and leaves the history as it was. */
async function fold(
  plan: Plan,
  request: ModelRequest,
  next: NextModel,
  ctx: Context,
): Promise<ModelRequest | undefined> {
  const { trigger, older, kept } = plan;
  const keepHistory = (why: string): undefined => {
    ctx.emit({ type: "warning", message: `The history was kept, because summarising it failed: ${why}` });
  };
  let text: string;
  try {
    text = await summarize(older, plan, asker(request, next, ctx));
  } catch (error) {
    if (error instanceof Stop || ctx.signal.aborted) throw error;
    return keepHistory(messageOf(error));
  }
  const content = `${SUMMARY_PREFIX}\n${text}${kept.length ? `\n\n${UNDER_WAY}` : ""}`;
  // The state rides along, so that `result.messages` is enough to go on from.
  const messages: Message[] = [{ role: "user", source: "summary", content, state: { ...ctx.log.state } }, ...kept];
  if (trigger === "context_full" && estimateTokens(messages) >= estimateTokens(older)) {
    return keepHistory("the summary is no shorter than what it would replace");
  }
  await ctx.append({ role: "splice", start: 0, count: older.length, messages });
  const shorter = { ...request, messages: [...ctx.messages] };
  ctx.emit({
    type: "compaction",
    trigger,
    messagesSummarized: older.length - kept.length,
    tokensBefore: estimateTokens(request),
    tokensAfter: estimateTokens(shorter),
  });
  return shorter;
}

function asker({ model, maxTokens }: ModelRequest, next: NextModel, ctx: Context): Ask {
  // A summary's text and retries are no part of the turn.
  const emit: Context["emit"] = (event) => {
    if (event.type === "warning") ctx.emit(event);
  };
  const base = { purpose: "summary", model, tools: [], maxTokens: maxTokens && Math.max(maxTokens, MIN_OUTPUT_TOKENS) };
  return (system, content) => next({ ...base, system: [system], messages: [{ role: "user", content }] }, { emit });
}
