import * as v from "valibot";
import { type AssistantMessage, type Message, type ToolMessage, type ToolUse, tidy } from "./messages.ts";

const USABLE_ID = /^[\w-]{1,40}$/;

export const NO_OUTPUT = "(no output)";

export const contentSchema = v.union([
  v.string(),
  v.array(
    v.union([
      v.object({ type: v.literal("text"), text: v.string() }),
      v.object({ type: v.literal("image"), mediaType: v.string(), data: v.string() }),
      v.object({ type: v.literal("image"), url: v.string() }),
    ]),
  ),
]);

/** Checks the shape of a message that comes from outside. */
export const messageSchema: v.GenericSchema = v.variant("role", [
  v.object({ role: v.literal("user"), content: contentSchema }),
  v.object({
    role: v.literal("assistant"),
    content: v.string(),
    toolCalls: v.optional(v.array(v.object({ id: v.string(), name: v.string(), input: v.object({}) }))),
  }),
  v.object({ role: v.literal("tool"), toolCallId: v.string(), name: v.string(), content: contentSchema }),
]);

/** `id` if every endpoint accepts it and it is new, else the first free `call_N` from `first`. */
export function usableId(id: string, first: number, isTaken: (id: string) => boolean): string {
  let candidate = id;
  for (let n = first; !USABLE_ID.test(candidate) || isTaken(candidate); n++) candidate = `call_${n}`;
  return candidate;
}

/**
 * A history that every endpoint accepts: each call has a usable id and exactly one result, and nothing is blank.
 * Messages that were sound keep their identity.
 */
export function repairHistory(messages: readonly Message[]): Message[] {
  const ids = new Set<string>();
  return messages.flatMap((message, index): Message[] => {
    if (message.role === "tool") return [];
    if (message.role === "user") return [changed(message, { content: tidy(message.content, "(empty)") })];
    const results: ToolMessage[] = [];
    for (let next = messages[++index]; next?.role === "tool"; next = messages[++index]) results.push(next);
    return repairExchange(message, results, ids);
  });
}

function repairExchange(reply: AssistantMessage, results: ToolMessage[], ids: Set<string>): Message[] {
  const pairs = (reply.toolCalls ?? []).map((call) => {
    const id = usableId(call.id, ids.size + 1, (candidate) => ids.has(candidate));
    ids.add(id);
    const found = results.findIndex((result) => result.toolCallId === call.id);
    const [result = missingResult(call)] = found < 0 ? [] : results.splice(found, 1);
    return {
      call: changed(call, { id }),
      result: changed(result, { toolCallId: id, content: tidy(result.content, NO_OUTPUT) }),
    };
  });
  const content = reply.content.trim() && reply.content.toWellFormed();
  if (!content && !pairs.length) return [];
  const renamed = pairs.some(({ call }, index) => call !== reply.toolCalls?.[index]);
  const toolCalls = renamed ? pairs.map(({ call }) => call) : reply.toolCalls;
  return [changed(reply, { content, toolCalls }), ...pairs.map(({ result }) => result)];
}

function missingResult({ id, name }: ToolUse): ToolMessage {
  return {
    role: "tool",
    toolCallId: id,
    name,
    content: "Not run: this call was left without a result.",
    isError: true,
  };
}

function changed<T extends object>(original: T, changes: Partial<T>): T {
  const differing = Object.entries(changes).filter(([key, value]) => original[key as keyof T] !== value);
  return differing.length ? { ...original, ...Object.fromEntries(differing) } : original;
}
