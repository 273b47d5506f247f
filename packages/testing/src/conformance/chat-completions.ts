import type { Plugin } from "@binho/core";
import { fakeOpenAI } from "../fake-openai/server.ts";
import type { FakeReply } from "../fake-openai/types.ts";
import type { BackendReply, Harness } from "./harness.ts";

/** The harness for a provider that speaks chat completions. Signatures travel in OpenRouter's `reasoning_details`. */
export function chatCompletionsHarness(
  create: (connection: { baseURL: string; apiKey: string }) => Plugin,
  model = "test/model",
): Harness {
  return async (replies, apiKey) => {
    const server = await fakeOpenAI(replies.map(toStep), { apiKey });
    return {
      provider: create({ baseURL: server.url, apiKey }),
      model,
      requests: () => server.requests.map(({ body }) => body),
      idle: async () => server.requests.at(-1)?.closed,
      close: server.close,
    };
  };
}

function toStep({ failure, thinking, text = [], toolCalls = [], end, ...rest }: BackendReply): FakeReply {
  if (failure) {
    const { status, message, retryAfterMs } = failure;
    const headers = retryAfterMs ? { "retry-after": String(retryAfterMs / 1000) } : undefined;
    return { status, headers, body: { error: { code: status, message } } };
  }
  if (!thinking && end !== "error") {
    const calls = toolCalls.map(({ id, name, arguments: input }) => ({ id, name, input }));
    return { ...rest, text, toolCalls: calls, end, pieceSize: 4 };
  }
  const detail = { type: "reasoning.text", format: "anthropic-claude-v1", index: 0 };
  const deltas = [
    ...(thinking ? [{ reasoning: thinking.text, reasoning_details: [{ ...detail, text: thinking.text }] }] : []),
    ...(thinking ? [{ reasoning_details: [{ ...detail, signature: thinking.signature }] }] : []),
    ...text.map((content) => ({ content })),
    ...toolCalls.map(({ id, ...call }, index) => ({ tool_calls: [{ index, id, type: "function", function: call }] })),
  ];
  const ending =
    end === "error"
      ? [{ error: { code: 503, message: "Overloaded" } }]
      : [{ choices: [{ index: 0, delta: {}, finish_reason: "stop" }] }, "data: [DONE]\n\n"];
  return { chunks: [...deltas.map((delta) => ({ choices: [{ index: 0, delta }] })), ...ending] };
}
