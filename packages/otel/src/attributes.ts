import type { Context, ModelRequest, ModelResponse, ModelUsage, Usage } from "@binho/core";
import type { Attributes } from "@opentelemetry/api";

/** The conventions' names for vendors that a model's name spells otherwise. */
const PROVIDER_NAMES = new Map([
  ["gemini", "gcp.gemini"],
  ["google", "gcp.gemini"],
  ["mistralai", "mistral_ai"],
  ["x-ai", "x_ai"],
]);

function modelAttributes(model: string, ctx: Context): Attributes {
  const vendor = /^([^/]+)\//.exec(model)?.[1] ?? ctx.options.provider.name;
  return { "gen_ai.request.model": model, "gen_ai.provider.name": PROVIDER_NAMES.get(vendor) ?? vendor };
}

export function agentAttributes(ctx: Context): Attributes {
  return {
    ...modelAttributes(ctx.options.model, ctx),
    "gen_ai.agent.id": ctx.agentId,
    "gen_ai.agent.name": ctx.agentType,
  };
}

export function requestAttributes({ model, maxTokens, temperature, purpose }: ModelRequest, ctx: Context): Attributes {
  return {
    ...modelAttributes(model, ctx),
    "gen_ai.request.max_tokens": maxTokens,
    "gen_ai.request.temperature": temperature,
    "binho.purpose": purpose,
  };
}

export function usageAttributes(usage: ModelUsage | undefined): Attributes {
  return {
    "gen_ai.usage.input_tokens": usage?.inputTokens,
    "gen_ai.usage.output_tokens": usage?.outputTokens,
    "gen_ai.usage.cache_read.input_tokens": usage?.cachedTokens,
    "binho.cost_usd": usage?.costUsd,
  };
}

/** An outer plugin can run one agent twice, and its meter keeps counting. */
export function usageSince(before: Usage, now: Usage): ModelUsage {
  return {
    inputTokens: now.inputTokens - before.inputTokens,
    outputTokens: now.outputTokens - before.outputTokens,
    cachedTokens: now.cachedTokens - before.cachedTokens,
    costUsd: now.costUsd === undefined ? undefined : now.costUsd - (before.costUsd ?? 0),
  };
}

export function finishReasonOf({ finishReason = "stop", toolCalls }: ModelResponse): string {
  return finishReason === "stop" && toolCalls.length ? "tool_call" : finishReason;
}
