import { ProviderError } from "@binho/core";

/** Far above real use: a reply of 128,000 tokens holds under a million characters, in under 100 MB of events. */
const LIMITS = {
  event: { max: 32_000_000, unit: "characters in one event" },
  lines: { max: 500_000, unit: "lines in one event" },
  arguments: { max: 16_000_000, unit: "characters in one tool call's arguments" },
  calls: { max: 2048, unit: "tool calls" },
  content: { max: 32_000_000, unit: "characters of text, reasoning and tool calls" },
  deltas: { max: 2_000_000, unit: "deltas" },
  stream: { max: 256_000_000, unit: "bytes of events" },
};

export const MAX_EVENT_CHARS: number = LIMITS.event.max;
/** The rest of an error's body is never read. */
export const MAX_ERROR_BYTES = 1_000_000;

/** Refuses a reply for good: another try would cost as much and end the same way. */
export function checkLimit(name: keyof typeof LIMITS, size: number): void {
  const { max, unit } = LIMITS[name];
  if (size <= max) return;
  const message = `The reply is over the limit of ${max.toLocaleString("en")} ${unit}. Set "maxTokens", or check the endpoint.`;
  throw new ProviderError({ kind: "server", retryable: false, message });
}
