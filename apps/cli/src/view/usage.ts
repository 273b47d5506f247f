import type { Usage } from "binho";

function tokens(count: number): string {
  if (count < 1000) return String(count);
  return count < 999_950 ? `${(count / 1000).toFixed(1)}k` : `${(count / 1e6).toFixed(2)}M`;
}

function dollars(amount: number): string {
  return `$${amount.toFixed(amount < 1 ? 4 : 2)}`;
}

/** An unknown cost is left out. `spentBefore` is what earlier prompts of this process cost. */
export function usageLine({ inputTokens, outputTokens, cachedTokens, costUsd }: Usage, spentBefore: number): string {
  const cached = cachedTokens ? ` (${tokens(cachedTokens)} cached)` : "";
  const parts = [`${tokens(inputTokens)} tokens in${cached}`, `${tokens(outputTokens)} out`];
  if (costUsd !== undefined) parts.push(dollars(costUsd));
  if (costUsd !== undefined && spentBefore) parts.push(`${dollars(spentBefore + costUsd)} so far`);
  return parts.join(" · ");
}
