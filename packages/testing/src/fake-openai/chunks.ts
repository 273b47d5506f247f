import type { Bill } from "./billing.ts";
import type { FakeReply } from "./types.ts";

export interface Delta {
  content?: string;
  reasoning?: string;
  tool_calls?: object[];
}

/** What the model says, as the deltas of OpenRouter's stream. */
export function deltasOf({ text = [], thinking, toolCalls = [], pieceSize }: FakeReply, newId: () => string): Delta[] {
  const calls = toolCalls.flatMap(({ name, input = {}, id = newId() }, index) => [
    { index, id, type: "function", function: { name, arguments: "" } },
    ...split(typeof input === "string" ? input : JSON.stringify(input), pieceSize).map((piece) => ({
      index,
      function: { arguments: piece },
    })),
  ]);
  return [
    ...(thinking ? [{ reasoning: thinking }] : []),
    ...[text].flat().map((content) => ({ content })),
    ...calls.map((call) => ({ tool_calls: [call] })),
  ];
}

export function chunksOf(reply: FakeReply, deltas: Delta[], bill: Bill, model: string): (object | string)[] {
  const envelope = { id: "gen-fake", object: "chat.completion.chunk", created: 0, model };
  const chunk = (delta: object, finish_reason: string | null = null): object => ({
    ...envelope,
    choices: [{ index: 0, delta, finish_reason }],
  });
  const said = deltas.map((delta, index) => chunk(index ? delta : { role: "assistant", ...delta }));
  if (reply.end) return said;
  const usage = {
    prompt_tokens: bill.inputTokens,
    completion_tokens: bill.outputTokens,
    total_tokens: bill.inputTokens + bill.outputTokens,
    prompt_tokens_details: { cached_tokens: bill.cachedTokens ?? 0, cache_write_tokens: bill.cacheWriteTokens },
    cost: bill.costUsd,
  };
  const finishReason = reply.finishReason ?? (reply.toolCalls?.length ? "tool_calls" : "stop");
  return [...said, chunk({}, finishReason), { ...envelope, choices: [], usage }, "data: [DONE]\n\n"];
}

function split(text: string, size = text.length || 1): string[] {
  return Array.from({ length: Math.ceil(text.length / size) }, (_, at) => text.slice(at * size, (at + 1) * size));
}
