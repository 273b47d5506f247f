import type { Content, Message } from "./messages.ts";
import type { ModelRequest } from "./model.ts";

const TOKENS_PER_IMAGE = 1600;
const TOKENS_PER_MESSAGE = 4;

/** A rough count for any model: four ASCII characters to a token, and a token for each other character. */
export function estimateTokens(value: string | readonly Message[] | ModelRequest): number {
  if (typeof value === "string") {
    const other = value.replace(/[\0-\x7f]+/g, "").length;
    return Math.ceil((value.length - other) / 4) + other;
  }
  if (!("model" in value)) return value.reduce((sum, message) => sum + messageTokens(message), 0);
  const tools = value.tools.map(({ name, description, inputSchema }) =>
    JSON.stringify({ name, description, inputSchema }),
  );
  return estimateTokens([...value.system, ...tools].join("")) + estimateTokens(value.messages);
}

function messageTokens(message: Message): number {
  const calls = message.role === "assistant" && message.toolCalls ? JSON.stringify(message.toolCalls) : "";
  return TOKENS_PER_MESSAGE + contentTokens(message.content) + estimateTokens(calls);
}

function contentTokens(content: Content): number {
  if (typeof content === "string") return estimateTokens(content);
  return content.reduce((sum, part) => sum + (part.type === "text" ? estimateTokens(part.text) : TOKENS_PER_IMAGE), 0);
}
