import { ConfigError, ProviderError, Stop } from "../errors.ts";
import type { Message } from "../messages.ts";
import { DEFAULT_MAX_TOKENS, type ModelRequest, type ModelResponse } from "../model.ts";
import { type Context, type Plugin, rootOf } from "../plugin.ts";
import { estimateTokens } from "../tokens.ts";

/** By a request's last message: the size that the provider reported for it and its reply, and how to know it again. */
const reported = new WeakMap<Message, { first: Message | undefined; length: number; tokens: number }>();

/** Ends the run before a request that would pass `maxCostUsd` or the context window. */
export const budget: Plugin = {
  name: "budget",
  async model(request, next, ctx) {
    if (spent(ctx) >= (ctx.options.maxCostUsd ?? Number.POSITIVE_INFINITY)) throw new Stop("max_cost");
    try {
      const response = await next(fitted(request, ctx));
      if (ctx.options.contextWindow) remember(request, response);
      spent(ctx);
      return response;
    } catch (error) {
      if (!(error instanceof ProviderError && error.kind === "overflow")) throw error;
      throw Object.assign(new Stop("context_full"), { cause: error });
    }
  },
};

/** The run's cost so far. Throws if a cap is set that could never trip. */
function spent(ctx: Context): number {
  const { requests, usage } = rootOf(ctx).meter;
  if (ctx.options.maxCostUsd !== undefined && requests && usage.costUsd === undefined) {
    throw new ConfigError(
      'Option "maxCostUsd" cannot be enforced: the endpoint reports no cost. Use OpenRouter, or limit the run with "maxTurns".',
    );
  }
  return usage.costUsd ?? 0;
}

function fitted(request: ModelRequest, { options }: Context): ModelRequest {
  if (!options.contextWindow) return request;
  const size = sizeOf(request);
  if (size > options.contextWindow * options.contextSafetyMargin) throw new Stop("context_full");
  // Endpoints count the output cap against the window too. The margin's second half allows for a low estimate.
  const room = Math.max(1, Math.floor((options.contextWindow * (1 + options.contextSafetyMargin)) / 2 - size));
  return room < (request.maxTokens ?? DEFAULT_MAX_TOKENS) ? { ...request, maxTokens: room } : request;
}

/** The last reported size of this conversation, plus an estimate of what came after that reply. */
function sizeOf(request: ModelRequest): number {
  const { messages } = request;
  const anchor = messages.findLast((message, index) => {
    const known = reported.get(message);
    return known?.length === index + 1 && known.first === messages[0] && messages[index + 1]?.role === "assistant";
  });
  const known = anchor && reported.get(anchor);
  return known ? known.tokens + estimateTokens(messages.slice(known.length + 1)) : estimateTokens(request);
}

function remember({ messages, purpose }: ModelRequest, { usage }: ModelResponse): void {
  const last = messages.at(-1);
  if (!last || purpose || !usage?.inputTokens) return;
  reported.set(last, { first: messages[0], length: messages.length, tokens: usage.inputTokens + usage.outputTokens });
}
