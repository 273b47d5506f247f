import type { SharedV4ProviderOptions } from "@ai-sdk/provider";

/** Merges options, or metadata, within each provider's name. The last wins. */
export function mergeOptions(...all: (SharedV4ProviderOptions | undefined)[]): SharedV4ProviderOptions {
  const merged: SharedV4ProviderOptions = {};
  for (const [name, options] of all.flatMap((byName) => Object.entries(byName ?? {}))) {
    merged[name] = { ...merged[name], ...options };
  }
  return merged;
}
