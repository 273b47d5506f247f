import { sleep } from "../abort.ts";
import { ProviderError } from "../errors.ts";
import type { Plugin } from "../plugin.ts";

const FIRST_DELAY_MS = 500;
const MAX_BACKOFF_MS = 30_000;
/** A server that asks for a longer wait is treated as down. */
const MAX_RETRY_AFTER_MS = 120_000;

/** The one retry policy: backoff on each model, then the next of `fallbackModels`. Made once for each agent. */
export function retry(): Plugin {
  // Kept across turns: a model that has failed for good would cost every later turn its backoff.
  let fallbacksUsed = 0;
  return {
    name: "retry",
    async model(request, next, ctx) {
      const { fallbackModels = [], maxRetries } = ctx.options;
      for (let attempt = 1, retries = 0; ; attempt++) {
        const model = fallbackModels[fallbacksUsed - 1] ?? request.model;
        try {
          const response = await next(model === request.model ? request : { ...request, model });
          return response.model ? response : { ...response, model };
        } catch (error) {
          if (!(error instanceof ProviderError) || ctx.signal.aborted || !ctx.canRetry()) throw error;
          const delayMs = error.retryAfterMs ?? backoff(retries);
          const fallback = fallbackModels[fallbacksUsed];
          if (error.retryable && retries < maxRetries && delayMs <= MAX_RETRY_AFTER_MS) {
            retries++;
            ctx.emit({ type: "retry", attempt, delayMs, reason: error.message });
            await sleep(delayMs, ctx.signal);
          } else if (fallback && !isCallersToMend(error)) {
            retries = 0;
            fallbacksUsed++;
            ctx.emit({
              type: "retry",
              attempt,
              delayMs: 0,
              reason: `Falling back from ${model} to ${fallback}: ${error.message}`,
            });
          } else {
            throw error;
          }
        }
      }
    },
  };
}

function backoff(retries: number): number {
  return Math.round(Math.min(FIRST_DELAY_MS * 2 ** retries, MAX_BACKOFF_MS) * (0.75 + Math.random() / 4));
}

/** Another model would only hide these, and the last two have remedies further out. */
function isCallersToMend({ kind }: ProviderError): boolean {
  return kind === "auth" || kind === "overflow" || kind === "image";
}
