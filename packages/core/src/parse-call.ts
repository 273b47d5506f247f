import type { Json, JsonObject, ToolUse } from "./messages.ts";
import type { RawToolCall } from "./model.ts";
import { TOOL_NAME } from "./portable-name.ts";

const MAX_ARGUMENT_CHARS = 16_000_000;
const MAX_DEPTH = 64;
const QUOTED_CHARS = 300;

/**
 * Reads a call as the model wrote it. Arguments are never repaired: half of a Write is worse than none.
 * `atLimit` says that the reply hit the output cap during this call.
 */
export function parseCall(id: string, raw: RawToolCall, atLimit: boolean): ToolUse {
  const name = TOOL_NAME.test(raw.name) ? raw.name : "unknown_tool";
  const refuse = (problem: ToolUse["problem"]): ToolUse => ({ id, name, input: {}, problem });
  if (name !== raw.name) return refuse({ text: `Not run: there is no tool named ${quote(raw.name)}.` });
  if (raw.arguments.length > MAX_ARGUMENT_CHARS) {
    return refuse({ text: `Not run: the arguments are over the limit of ${MAX_ARGUMENT_CHARS} characters.` });
  }
  const text = raw.arguments.trim();
  const input = text || atLimit ? parseObject(text) : {};
  if (input && !nestsBeyond(input, MAX_DEPTH)) return { id, name, input };
  if (input) return refuse({ text: `Not run: the arguments nest deeper than the limit of ${MAX_DEPTH} levels.` });
  if (!atLimit && (!text.startsWith("{") || text.endsWith("}"))) {
    return refuse({ text: `Not run: the arguments are not a valid JSON object. You sent: ${quote(text)}` });
  }
  const advice = "Send the call again, and split long content over several smaller calls.";
  return refuse({
    text: `Not run: the arguments were cut off before their end. ${advice} You sent: ${quote(text)}`,
    cutOff: true,
  });
}

function parseObject(text: string): JsonObject | undefined {
  try {
    const value: Json = JSON.parse(text);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function nestsBeyond(value: Json, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => nestsBeyond(item, depth - 1));
}

function quote(text: string): string {
  return `\`${text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text}\``.toWellFormed();
}
