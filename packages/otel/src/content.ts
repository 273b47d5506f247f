import { type AssistantMessage, type Message, type ModelResponse, textOf } from "@binho/core";
import type { Attributes } from "@opentelemetry/api";

const MAX_TEXT_CHARS = 10_000;
/** Each model call's span repeats the conversation, and collectors refuse large batches. */
const MAX_CONVERSATION_CHARS = 100_000;

export function clip(text: string): string {
  const over = text.length - MAX_TEXT_CHARS;
  return over > 0 ? `${text.slice(0, MAX_TEXT_CHARS).toWellFormed()}[${over} more characters]` : text;
}

export function systemInstructions(system: readonly string[]): Attributes {
  return system.length ? { "gen_ai.system_instructions": JSON.stringify(system.flatMap(textParts)) } : {};
}

/** The newest messages that fit, and always the last. */
export function inputMessages(messages: readonly Message[]): Attributes {
  const kept: string[] = [];
  let size = 0;
  for (const message of messages.toReversed()) {
    const json = JSON.stringify({ role: message.role, parts: partsOf(message) });
    size += json.length;
    if (kept.length && size > MAX_CONVERSATION_CHARS) break;
    kept.push(json);
  }
  return { "gen_ai.input.messages": `[${kept.reverse()}]` };
}

export function outputMessages(reply: AssistantMessage, finishReason: string): Attributes {
  const message = { role: reply.role, parts: partsOf(reply), finish_reason: finishReason };
  return { "gen_ai.output.messages": JSON.stringify([message]) };
}

export function replyOf({ text, toolCalls }: ModelResponse): AssistantMessage {
  const calls = toolCalls.map(({ id, name, arguments: written }) => {
    try {
      return { id, name, input: JSON.parse(written) };
    } catch {
      return { id, name, input: written };
    }
  });
  return { role: "assistant", content: text, toolCalls: calls };
}

function partsOf(message: Message): object[] {
  const text = textOf(message.content);
  if (message.role === "tool") return [{ type: "tool_call_response", id: message.toolCallId, response: clip(text) }];
  const calls = (message.role === "assistant" && message.toolCalls) || [];
  return [
    ...textParts(text),
    ...calls.map(({ id, name, input }) => {
      const json = JSON.stringify(input);
      return { type: "tool_call", id, name, arguments: json.length > MAX_TEXT_CHARS ? clip(json) : input };
    }),
  ];
}

function textParts(text: string): object[] {
  return text ? [{ type: "text", content: clip(text) }] : [];
}
