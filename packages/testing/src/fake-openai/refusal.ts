import { blocksOf, tokensOf } from "./billing.ts";
import type { FakeOptions, WireBody, WireMessage } from "./types.ts";

const TOOL_NAME = /^[\w-]{1,64}$/;
const CALL_ID = /^[\w-]{1,40}$/;
const MAX_TOOLS = 128;
const MAX_CACHE_MARKERS = 4;
const MIN_THINKING_BUDGET = 1024;

/** Why the strictest real endpoint would answer this request with a 400, if it would. */
export function refusalOf(body: WireBody, options: FakeOptions): string | undefined {
  const [first] = flaws(body, options);
  return first;
}

function* flaws(body: WireBody, { contextWindow }: FakeOptions): Generator<string> {
  if (typeof body.model !== "string" || !body.model) yield "model is required.";
  if (!Array.isArray(body.messages) || !body.messages.length) yield "messages must not be empty.";
  if (body.stream !== true) yield "This server only streams: set stream to true.";
  if (!isWellFormed(body)) yield "The body holds an ill-formed string: a surrogate without its pair.";
  yield* toolFlaws(body);
  yield* pairingFlaws(body.messages);
  for (const [index, message] of body.messages.entries()) {
    for (const flaw of messageFlaws(message)) yield `messages[${index}]: ${flaw}`;
  }

  const parts = body.messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  const markers = [body, ...(body.tools ?? []), ...parts].filter((holder) => holder.cache_control).length;
  if (markers > MAX_CACHE_MARKERS)
    yield `At most ${MAX_CACHE_MARKERS} blocks may have cache_control. Found ${markers}.`;

  const cap = body.max_completion_tokens ?? body.max_tokens;
  const budget = body.reasoning?.max_tokens ?? body.thinking?.budget_tokens;
  if (budget !== undefined) {
    if (body.reasoning?.effort) yield "reasoning takes either effort or max_tokens.";
    if (budget < MIN_THINKING_BUDGET) yield `The thinking budget must be at least ${MIN_THINKING_BUDGET}.`;
    if (budget >= (cap ?? 0)) yield "max_tokens must be greater than the thinking budget.";
  }

  if (contextWindow === undefined) return;
  const requested = tokensOf(blocksOf(body)) + (cap ?? 0);
  if (requested > contextWindow) {
    yield `This endpoint's maximum context length is ${contextWindow} tokens. However, you requested about ${requested} tokens.`;
  }
}

function* toolFlaws({ tools }: WireBody): Generator<string> {
  if (!tools) return;
  if (!tools.length) yield "tools: array too short.";
  if (tools.length > MAX_TOOLS) yield `tools: array too long. The maximum is ${MAX_TOOLS}.`;
  const names = new Set<string>();
  for (const { name, parameters } of tools.map((tool) => tool.function)) {
    if (!TOOL_NAME.test(name ?? "")) yield `The tool name "${name}" does not match ${TOOL_NAME.source}.`;
    if (names.has(name)) yield `Tool names must be unique: "${name}".`;
    names.add(name);
    if (parameters?.type !== "object") yield `The parameters of "${name}" must have type "object".`;
    const combiner = ["anyOf", "oneOf", "allOf"].find((keyword) => parameters?.[keyword]);
    if (combiner) yield `The parameters of "${name}" must not have ${combiner} at the top level.`;
  }
}

function* pairingFlaws(messages: WireMessage[]): Generator<string> {
  const seen = new Set<string>();
  const open = new Set<string | undefined>();
  for (const { role, tool_calls = [], tool_call_id } of [...messages, { role: "end" } as WireMessage]) {
    if (role !== "tool" && open.size)
      yield `These tool calls have no result right after them: ${[...open].join(", ")}.`;
    if (role === "tool" && !open.delete(tool_call_id)) yield `The tool result "${tool_call_id}" answers no open call.`;
    for (const { id } of tool_calls) {
      if (!CALL_ID.test(id ?? "")) yield `The tool call id "${id}" does not match ${CALL_ID.source}.`;
      if (seen.has(id)) yield `Tool call ids must be unique: "${id}".`;
      seen.add(id);
      open.add(id);
    }
  }
}

function* messageFlaws({ role, content, tool_calls }: WireMessage): Generator<string> {
  if (!["system", "developer", "user", "assistant", "tool"].includes(role)) yield `unknown role "${role}".`;
  if (tool_calls?.length === 0) yield "tool_calls: array too short.";
  for (const { name, arguments: text } of tool_calls?.map((call) => call.function) ?? []) {
    if (!TOOL_NAME.test(name ?? "")) yield `the tool name "${name}" does not match ${TOOL_NAME.source}.`;
    if (!isJsonObject(text)) yield `the arguments of "${name}" are not a valid JSON object.`;
  }
  if (tool_calls && (content === null || content === undefined)) return;
  const parts = typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
  if (!parts.length) yield "content must not be empty.";
  for (const part of parts) {
    if (part.type !== "text" && role !== "user") yield `a ${role} message takes only text.`;
    if (part.type !== "text" || part.text?.trim()) continue;
    yield "cache_control" in part ? "cache_control cannot be set on empty text." : "text must not be empty.";
  }
}

function isJsonObject(text: string): boolean {
  try {
    JSON.parse(text);
    return text.trimStart().startsWith("{");
  } catch {
    return false;
  }
}

function isWellFormed(value: unknown): boolean {
  if (typeof value === "string") return value.isWellFormed();
  return typeof value !== "object" || value === null || Object.values(value).every(isWellFormed);
}
