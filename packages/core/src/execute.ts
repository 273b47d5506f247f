import * as v from "valibot";
import { after, cancellable, stopIfAborted, untilAborted } from "./abort.ts";
import { approve } from "./approve.ts";
import { messageOf, Stop } from "./errors.ts";
import { contentSchema } from "./history.ts";
import type { Context, ToolCall } from "./plugin.ts";
import { type ToolResult, toToolResult } from "./tool.ts";

export function invalidInput(name: string, error: unknown): ToolResult {
  return { content: `Not run: the arguments do not fit the schema of ${name}.\n${messageOf(error)}`, isError: true };
}

/** The innermost `tool` operation. No plugin can come between what is checked and approved here and what runs. */
export async function execute(call: ToolCall, ctx: Context): Promise<ToolResult> {
  let parsed: unknown;
  try {
    parsed = await call.tool.parse(call.input);
  } catch (error) {
    return invalidInput(call.name, error);
  }
  const denial = call.needsApproval || call.tool.needsApproval ? await approve(call, ctx) : undefined;
  if (denial) return { content: denial, isError: true };
  if (ctx.held) throw new Stop("awaiting_approval");
  stopIfAborted(ctx.signal);
  if (!call.tool.readOnly) await ctx.append({ role: "started", toolCallId: call.id });
  const result = await runTool(call, parsed, ctx);
  return { ...result, terminate: result.terminate ?? false };
}

async function runTool({ id, name, tool }: ToolCall, parsed: unknown, ctx: Context): Promise<ToolResult> {
  const { signal, abort, release } = cancellable(ctx.signal);
  const cancelTimeout = after(tool.timeoutMs, abort);
  let running = true;
  const progress = (delta: string): void => {
    if (running) ctx.emit({ type: "tool_progress", id, delta });
  };
  try {
    stopIfAborted(signal);
    const work = tool.execute(parsed, { ...ctx, signal, toolCallId: id, progress });
    const result = toToolResult(await (tool.awaitOnAbort ? work : untilAborted(work, signal)));
    if (v.is(contentSchema, result.content)) return result;
    return {
      content: `${name} ran, but the content of its toolResult() is neither text nor a list of parts.`,
      isError: true,
    };
  } catch (error) {
    stopIfAborted(ctx.signal);
    if (!signal.aborted && error instanceof Stop) throw error;
    const timedOut = `${name} timed out after ${tool.timeoutMs} ms${tool.readOnly ? "" : " and may have had effects"}.`;
    return { content: signal.aborted ? timedOut : messageOf(error), isError: true };
  } finally {
    running = false;
    cancelTimeout();
    release();
  }
}
