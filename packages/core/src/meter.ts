import type { ModelUsage } from "./model.ts";

export interface Usage {
  /** Includes `cachedTokens`. */
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
  /** Absent unless every finished request reported its cost. */
  costUsd?: number;
  /** Requests that may be billed but reported no usage, such as one aborted in mid-stream. Absent when none. */
  uncountedRequests?: number;
}

/** What one agent and its subagents have spent. Plain data. */
export interface Meter {
  /** This agent's own turns. */
  turns: number;
  /** Model calls that finished. */
  requests: number;
  /** Replaced on each change, so a reference is a snapshot. */
  usage: Usage;
}

export function createMeter(): Meter {
  return { turns: 0, requests: 0, usage: usageOf(undefined) };
}

export function usageOf(reported: ModelUsage | undefined): Usage {
  const { inputTokens = 0, outputTokens = 0, cachedTokens = 0, costUsd } = reported ?? {};
  return { inputTokens, outputTokens, cachedTokens, ...(costUsd !== undefined && { costUsd }) };
}

export function countRequest(meter: Meter, reported: ModelUsage | undefined): void {
  const { costUsd, ...before } = meter.usage;
  const added = usageOf(reported);
  const spent = meter.requests++ ? costUsd : 0;
  meter.usage = {
    ...before,
    inputTokens: before.inputTokens + added.inputTokens,
    outputTokens: before.outputTokens + added.outputTokens,
    cachedTokens: before.cachedTokens + added.cachedTokens,
    ...(spent !== undefined && added.costUsd !== undefined && { costUsd: spent + added.costUsd }),
  };
  if (!reported) flagUncounted(meter);
}

export function flagUncounted(meter: Meter): void {
  meter.usage = { ...meter.usage, uncountedRequests: (meter.usage.uncountedRequests ?? 0) + 1 };
}
