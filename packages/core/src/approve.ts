import { stopIfAborted, untilAborted } from "./abort.ts";
import { messageOf, Stop } from "./errors.ts";
import type { Context, ToolCall } from "./plugin.ts";

/** Asks `approvalCallback`. Resolves to the denial that the model reads, or to nothing when the call may run. */
export async function approve({ id, name, input }: ToolCall, ctx: Context): Promise<string | undefined> {
  const { approvalCallback } = ctx.options;
  if (!approvalCallback) return `Denied: ${name} needs approval, and there is nobody to ask.`;
  // Nobody is asked about a call that a retry may yet take back.
  await untilAborted(ctx.replyEnded, ctx.signal);
  let answer: unknown;
  try {
    answer = await untilAborted(approvalCallback(name, input, { ...ctx, toolCallId: id }), ctx.signal);
    if (typeof answer !== "boolean" && answer !== "defer") throw new Error('it must return true, false or "defer"');
  } catch (error) {
    stopIfAborted(ctx.signal);
    if (error instanceof Stop) throw error;
    ctx.emit({ type: "warning", message: `approvalCallback failed, so ${name} was denied: ${messageOf(error)}` });
    return `Denied: asking for approval of ${name} failed.`;
  }
  if (answer === true) return undefined;
  if (answer === false) return `Denied: this ${name} call was not approved. Do not repeat it.`;
  if (ctx.parent) return `Denied: ${name} needs an approval that a subagent cannot wait for.`;
  throw new Stop("awaiting_approval", [{ id, name, input }]);
}
