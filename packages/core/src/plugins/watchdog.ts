import { after, cancellable, stopIfAborted, untilAborted } from "../abort.ts";
import { ProviderError } from "../errors.ts";
import type { Context, Plugin } from "../plugin.ts";

/** How many times `timeoutMs` a call may last on keep-alives alone. */
const PATIENCE = 3;

/** Fails a model call that has gone silent, and cuts off a provider that ignores its signal. */
export const watchdog: Plugin = {
  name: "watchdog",
  async model(request, next, ctx) {
    stopIfAborted(ctx.signal);
    const { timeoutMs } = ctx.options;
    const { signal, abort, release } = cancellable(ctx.signal);
    let lastBytes = Date.now();
    let lastProgress = lastBytes;
    let stall: string | undefined;
    let listening = true;

    // One timer that re-arms itself costs less than a reset for every delta.
    const check = (): void => {
      const silenceLeft = lastBytes + timeoutMs - Date.now();
      const patienceLeft = lastProgress + timeoutMs * PATIENCE - Date.now();
      if (silenceLeft > 0 && patienceLeft > 0) {
        cancelTimer = after(Math.min(silenceLeft, patienceLeft), check);
        return;
      }
      stall = silenceLeft > 0 ? `only keep-alives for ${timeoutMs * PATIENCE}` : `nothing for ${timeoutMs}`;
      abort();
    };
    let cancelTimer = after(timeoutMs, check);

    const heartbeat: Context["heartbeat"] = (progress) => {
      lastBytes = Date.now();
      if (progress) lastProgress = lastBytes;
    };
    const emit: Context["emit"] = (event) => {
      heartbeat(true);
      if (listening) ctx.emit(event);
    };

    try {
      return await untilAborted(next(request, { signal, emit, heartbeat }), signal);
    } catch (error) {
      if (!stall) throw error;
      throw new ProviderError({
        kind: "timeout",
        message: `${request.model} sent ${stall} ms. For a slow model, raise "timeoutMs".`,
      });
    } finally {
      listening = false;
      cancelTimer();
      release();
    }
  },
};
