import type { StopReason } from "../events.ts";
import { type Content, tidy } from "../messages.ts";
import type { Context, Plugin } from "../plugin.ts";

const CAN_GO_ON: StopReason[] = ["end_turn", "tool_terminate", "awaiting_approval"];

export interface Steering {
  /** Queues a message, unless it is too late. */
  offer(message: Content): boolean;
  /** Outside the caller's plugins, so that they all see the message in the request. */
  outer: Plugin;
  /** Inside them, so that a run with a message waiting does not look finished to them. */
  inner: Plugin;
}

/** Lets messages join a run that is under way. */
export function steering(waiting: Content[] = []): Steering {
  let open = true;

  async function deliver(ctx: Context): Promise<void> {
    for (const content of waiting.splice(0)) await ctx.append({ role: "user", content: tidy(content, "(empty)") });
  }

  return {
    offer: (message) => open && waiting.push(message) > 0,
    outer: {
      name: "steering",
      async model(request, next, ctx) {
        if (ctx.parent || request.purpose || !waiting.length) return next(request);
        await deliver(ctx);
        return next({ ...request, messages: [...ctx.messages] });
      },
    },
    inner: {
      name: "steering",
      async run(input, next, ctx) {
        if (ctx.parent) return next(input);
        open = true;
        try {
          let result = await next(input);
          while (waiting.length && CAN_GO_ON.includes(result.stopReason))
            result = await next({ prompt: waiting.shift() });
          open = false;
          // A run that was cut short still keeps what it was sent, for whoever continues it.
          await deliver(ctx);
          return { ...result, messages: [...ctx.messages] };
        } finally {
          open = false;
          if (!ctx.log.unanswered.size) await deliver(ctx);
        }
      },
    },
  };
}
