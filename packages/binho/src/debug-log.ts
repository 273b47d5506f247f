import { inspect } from "node:util";
import { type Context, messageOf, type Plugin, textOf } from "@binho/core";

/** `inspect` escapes control characters, so a model's or a tool's text cannot drive the terminal. */
function log({ agentType }: Context, label: string, details: object): void {
  const text = inspect(
    { ...(agentType && { agent: agentType }), ...details },
    { depth: 6, compact: true, breakLength: Infinity, maxStringLength: 2000 },
  );
  process.stderr.write(`[binho] ${label} ${text}\n`);
}

/** Logs requests, tool calls and results to stderr. */
export const debugLog: Plugin = {
  name: "debug",
  async model(request, next, ctx) {
    const { model, purpose = "turn", messages, tools } = request;
    const latest = textOf(messages.at(-1)?.content ?? "");
    log(ctx, "request", { model, purpose, messages: messages.length, tools: tools.map(({ name }) => name), latest });
    const began = Date.now();
    const emit: Context["emit"] = (event) => {
      if (event.type === "retry") log(ctx, "retry", { delayMs: event.delayMs, reason: event.reason });
      ctx.emit(event);
    };
    try {
      const response = await next(request, { emit });
      const { text, toolCalls, finishReason, usage } = response;
      log(ctx, "response", {
        ms: Date.now() - began,
        finishReason,
        usage,
        text,
        calls: toolCalls.map(({ name }) => name),
      });
      return response;
    } catch (error) {
      log(ctx, "no response", { ms: Date.now() - began, reason: messageOf(error) });
      throw error;
    }
  },
  async tool(call, next, ctx) {
    const { id, name, input } = call;
    log(ctx, "tool call", { id, name, input });
    const result = await next(call);
    log(ctx, "tool result", { id, name, isError: result.isError ?? false, output: textOf(result.content) });
    return result;
  },
};
