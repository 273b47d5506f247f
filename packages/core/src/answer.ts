import { NO_OUTPUT } from "./history.ts";
import { type Content, type ToolUse, textOf, tidy } from "./messages.ts";
import type { Context } from "./plugin.ts";
import type { ToolResult } from "./tool.ts";

const MAX_RESULT_CHARS = 200_000;

export const MAY_HAVE_RUN: ToolResult = {
  content: "Interrupted: this call had started and may have had effects. Check before you repeat it.",
  isError: true,
};

/** Logs a call's result, in a form that every endpoint accepts, and tells the consumer. */
export async function answer({ id, name }: ToolUse, result: ToolResult, ctx: Context): Promise<void> {
  const { isError = false, terminate, state } = result;
  const content = tidy(bounded(result.content), NO_OUTPUT);
  await ctx.append({
    role: "tool",
    toolCallId: id,
    name,
    content,
    isError,
    ...(terminate !== undefined && { terminate }),
    ...(state && { state }),
  });
  ctx.emit({ type: "tool_result", id, name, output: textOf(content), isError });
}

/** Answers the calls that will get no result of their own. `why` is for those that never began. */
export async function abandonCalls(ctx: Context, why: (call: ToolUse) => string): Promise<void> {
  for (const call of [...ctx.log.unanswered.values()]) {
    await answer(call, ctx.log.started.has(call.id) ? MAY_HAVE_RUN : { content: why(call), isError: true }, ctx);
  }
}

export function bounded(content: Content): Content {
  const text = textOf(content);
  if (text.length <= MAX_RESULT_CHARS) return content;
  // Leaves room for the note, so that what was cut once is not cut again.
  const half = MAX_RESULT_CHARS / 2 - 500;
  const note = `[${text.length - 2 * half} characters cut here: a result may hold ${MAX_RESULT_CHARS}. Ask for less.]`;
  // Joined, so that the slices are copied and the whole text can be freed.
  const kept = [text.slice(0, half), note, text.slice(-half)].join("\n");
  if (typeof content === "string") return kept;
  return [{ type: "text", text: kept }, ...content.filter((part) => part.type === "image")];
}
