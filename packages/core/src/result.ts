import { BinhoError, messageOf, Stop } from "./errors.ts";
import type { RunResult, StopReason } from "./events.ts";
import type { Log } from "./log.ts";
import type { Context } from "./plugin.ts";

const described = new WeakMap<BinhoError, Log>();

function resultSoFar({ messages, sessionId, meter }: Context): Omit<RunResult, "stopReason"> {
  const last = messages.findLast((message) => message.role !== "tool");
  const text = last?.role === "assistant" ? last.content : "";
  return { text, messages: [...messages], sessionId, pendingApprovals: [], usage: meter.usage };
}

export function resultOf(ctx: Context, stopReason: StopReason): RunResult {
  return { stopReason, ...resultSoFar(ctx) };
}

/** Turns a thrown `Stop` into a result, and likewise whatever an abort made the work throw. Other errors are typed. */
export async function orStopped(ctx: Context, work: () => Promise<RunResult>): Promise<RunResult> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Stop) return { ...resultOf(ctx, error.reason), pendingApprovals: error.pendingApprovals };
    if (ctx.signal.aborted) return resultOf(ctx, "aborted");
    throw withResult(error, ctx);
  }
}

/** The innermost context that an error passes knows the most, such as which session was opened. */
function withResult(cause: unknown, ctx: Context): BinhoError {
  const error = cause instanceof BinhoError ? cause : new BinhoError(messageOf(cause), { cause });
  if (described.get(error) === ctx.log) return error;
  described.set(error, ctx.log);
  // Not enumerable, so that logging the error does not print the whole conversation.
  return Object.defineProperty(error, "result", { value: resultSoFar(ctx), enumerable: false });
}
