import { stopIfAborted } from "./abort.ts";
import { abandonCalls } from "./answer.ts";
import { Batch } from "./batch.ts";
import { Stop } from "./errors.ts";
import type { RunResult, StopReason } from "./events.ts";
import { type AssistantMessage, type Message, type ToolUse, tidy } from "./messages.ts";
import { usageOf } from "./meter.ts";
import type { ModelRequest, ModelResponse } from "./model.ts";
import type { Context, RunInput } from "./plugin.ts";
import { orStopped, resultOf } from "./result.ts";
import type { Tool } from "./tool.ts";

/** The innermost `run` operation. What to do next is read from the log, so resuming is running. */
export function loop(input: RunInput, ctx: Context): Promise<RunResult> {
  return orStopped(ctx, async () => {
    await receive(input, ctx);
    if (ctx.log.unanswered.size) await resumeCalls(ctx);
    for (;;) {
      const ending = endingOf(ctx.messages);
      if (ending) return resultOf(ctx, ending);
      stopIfAborted(ctx.signal);
      if (ctx.meter.turns >= ctx.options.maxTurns) return resultOf(ctx, "max_turns");
      await takeTurn(ctx);
    }
  });
}

export async function receive({ messages = [], prompt }: RunInput, ctx: Context): Promise<void> {
  if (prompt === undefined && !messages.length) return;
  await abandonCalls(ctx, () => "Denied: a new message arrived before this call was approved, so it was not started.");
  for (const message of messages) await ctx.append(message);
  if (prompt !== undefined) await ctx.append({ role: "user", content: tidy(prompt, "(empty)") });
}

async function resumeCalls(ctx: Context): Promise<void> {
  const batch = new Batch(await ctx.tools(), ctx);
  await batch.run().finally(() => batch.close());
}

async function takeTurn(ctx: Context): Promise<void> {
  const tools = await ctx.tools();
  const batch = new Batch(tools, ctx);
  const turn = ++ctx.meter.turns;
  let response: ModelResponse | undefined;
  ctx.emit({ type: "turn_start", turn });
  try {
    response = await ctx.model(requestFor(tools, ctx), { emit: batch.observe });
    const reply = replyOf(response, batch.accept(response), ctx);
    if (!reply.content && !reply.toolCalls) throw new Stop(reply.cutShort ?? "end_turn");
    await ctx.append(reply);
    await batch.run();
  } finally {
    batch.close();
    ctx.emit({ type: "turn_end", turn, usage: usageOf(response?.usage) });
  }
}

export function requestFor(tools: Tool[], { options, messages }: Context): ModelRequest {
  const { model, systemPrompt, systemPromptAppend, maxTokens, temperature, thinkingBudget } = options;
  const system = [systemPrompt, systemPromptAppend].flatMap((text) => (text?.trim() ? text.toWellFormed() : []));
  return { model, system, messages: [...messages], tools, maxTokens, temperature, thinkingBudget };
}

function replyOf(
  { text, finishReason, providerData }: ModelResponse,
  toolCalls: ToolUse[],
  ctx: Context,
): AssistantMessage {
  return {
    role: "assistant",
    content: text.trim() && text.toWellFormed(),
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(finishReason === "length" && { cutShort: "max_tokens" }),
    ...(finishReason === "content_filter" && { cutShort: finishReason }),
    ...(providerData !== undefined && { providerData, provider: ctx.options.provider.name }),
  };
}

/** Why the conversation needs no further turn, if so. A call that was refused has no say in terminating. */
function endingOf(messages: readonly Message[]): StopReason | undefined {
  const index = messages.findLastIndex((message) => message.role !== "tool");
  const last = messages[index];
  if (last?.role !== "assistant") return undefined;
  const results = messages.slice(index + 1).filter((message) => message.role === "tool");
  if (!results.length) return last.cutShort ?? "end_turn";
  const ran = results.filter((result) => result.terminate !== undefined || !result.isError);
  return ran.length && ran.every((result) => result.terminate) ? "tool_terminate" : undefined;
}
