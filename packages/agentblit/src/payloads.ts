import {
  type Json,
  type Message,
  type ModelRequest,
  type ModelResponse,
  type ToolMessage,
  type ToolSpec,
  type ToolUse,
  textOf,
} from "@binho/core";
import { parseJson, wireCall } from "./contracts.ts";

// The `data` of each event, in the OpenAI shapes that AgentBlit's console reads.

export function toolList(tools: readonly ToolSpec[]): object[] {
  return tools.map(({ name, description, inputSchema: parameters }) => ({
    type: "function",
    function: { name, description, parameters },
  }));
}

/** Compact: no system prompt, no tools, and of the messages only the summary and the latest. */
export function llmCall({ model, messages, purpose }: ModelRequest, response: ModelResponse): object {
  const { text, toolCalls, finishReason = "stop", usage } = response;
  const shown = messages.filter(
    (message, index) => index === messages.length - 1 || (message.role === "user" && message.source === "summary"),
  );
  return {
    request: {
      model: (response.model ?? model).replace(/^[^/]*\//, ""),
      messages: shown.map(wireMessage),
      stream: true,
    },
    response: {
      finish_reason: toolCalls.length && finishReason === "stop" ? "tool_calls" : finishReason,
      content: text,
      tool_calls: toolCalls.map((call) => wireCall(call.id, call.name, call.arguments)),
      usage: usage && { prompt_tokens: usage.inputTokens, completion_tokens: usage.outputTokens, cost: usage.costUsd },
    },
    source: purpose === "summary" ? "memory_summarize" : purpose,
  };
}

export function toolCall({ id, name, input }: ToolUse, { content, isError }: ToolMessage): object {
  const text = textOf(content);
  const parsed = /^[[{]/.test(text) ? parseJson(text) : undefined;
  const response = isError ? { error: Object(parsed).error ?? text } : (parsed ?? { result: text });
  return { request: wireCall(id, name, JSON.stringify(input)), response };
}

function wireMessage(message: Message): Json {
  const { role, content } = message;
  return { role, content: textOf(content), ...(role === "tool" && { tool_call_id: message.toolCallId }) };
}
