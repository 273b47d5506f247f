import { stopIfAborted } from "../abort.ts";
import { countRequest, flagUncounted } from "../meter.ts";
import { type Context, lineage, type Plugin } from "../plugin.ts";

/** Counts every attempt once, toward its agent and each agent above. */
export const metering: Plugin = {
  name: "metering",
  async model(request, next, ctx) {
    stopIfAborted(ctx.signal);
    let replyBegan = false;
    const emit: Context["emit"] = (event) => {
      replyBegan ||= event.type !== "warning";
      ctx.emit(event);
    };
    try {
      const response = await next(request, { emit });
      for (const { meter } of lineage(ctx)) countRequest(meter, response?.usage);
      return response;
    } catch (error) {
      if (replyBegan || ctx.signal.aborted) for (const { meter } of lineage(ctx)) flagUncounted(meter);
      throw error;
    }
  },
};
