import assert from "node:assert/strict";
import { type ImagePart, type ModelResponse, tool, toolResult } from "@binho/core";
import type { BackendFailure, BackendReply, Harness } from "./harness.ts";
import { API_KEY, PATIENCE_MS, Trial } from "./trial.ts";

interface Check {
  replies: BackendReply[];
  verify(trial: Trial): Promise<void>;
}

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const IMAGE: ImagePart = { type: "image", mediaType: "image/png", data: PNG };
const DONE = { text: ["Done."] };
const PORTO = { id: "call_porto", name: "weather", arguments: '{"city":"Porto"}' };
const BRAGA = { id: "call_braga", name: "weather", arguments: '{"city":"Braga"}' };

const weather = tool({
  name: "weather",
  description: "tool-description",
  input: { type: "object", properties: { city: { type: "string", description: "field-description" } } },
  execute: ({ city }) => toolResult({ content: `result-of-${city}`, isError: city === "Braga" }),
});

function refusal(failure: BackendFailure, retryable = false): Check {
  return {
    replies: [{ failure }, DONE],
    async verify(trial) {
      const error = await trial.failure();
      assert.equal(trial.backend.requests().length, 1, "Core owns retries: a provider sends each request once.");
      const { kind, retryAfterMs } = failure;
      assert.deepEqual(
        { kind: error.kind, retryable: error.retryable, retryAfterMs: error.retryAfterMs },
        { kind, retryable, retryAfterMs },
      );
    },
  };
}

function brokenStream(end: "cut" | "error"): Check {
  return {
    replies: [{ text: ["Half of an ans"], end }],
    verify: async (trial) => assert((await trial.failure()).retryable, "A broken stream must be retryable."),
  };
}

function finishing(finishReason: ModelResponse["finishReason"]): Check {
  return {
    replies: [{ text: ["So far"], finishReason }],
    async verify(trial) {
      const response = await trial.response();
      assert.deepEqual([response.text, response.finishReason], ["So far", finishReason]);
    },
  };
}

function assertReadyInOrder({ events }: Trial, { toolCalls }: ModelResponse): number {
  const ready = events.flatMap((event) => (event.type === "tool_call_ready" ? [event.call] : []));
  assert.deepEqual(
    ready,
    toolCalls.slice(0, ready.length),
    "tool_call_ready must carry whole calls, in the reply's order.",
  );
  return ready.length;
}

export const checks = {
  text: {
    replies: [{ text: ["Olá, ", "世界 🌍", "\n\n", "  indented"] }],
    async verify(trial) {
      const { text, toolCalls, finishReason = "stop" } = await trial.response();
      assert.deepEqual([text, toolCalls, finishReason], ["Olá, 世界 🌍\n\n  indented", [], "stop"]);
      assert.equal(trial.deltas("text_delta"), text, "The text_delta events must add up to the text.");
    },
  },

  streaming: {
    replies: [{ text: ["First"], end: "stall" }],
    async verify(trial) {
      const controller = new AbortController();
      trial.onEvent = ({ type }) => type === "text_delta" && controller.abort();
      const run = trial.run({ signal: controller.signal });
      await trial.soon(run, "No text_delta came while the reply was under way.").finally(() => controller.abort());
      assert.equal(trial.deltas("text_delta"), "First");
    },
  },

  abort: {
    replies: [{ text: ["First"], end: "stall" }],
    async verify(trial) {
      const controller = new AbortController();
      const run = trial.run({ signal: controller.signal });
      const poll = setInterval(() => trial.backend.requests().length && controller.abort(), 50);
      await trial.soon(run, "The backend got no request.").finally(() => clearInterval(poll));
      const [outcome] = await trial.soon(
        Promise.allSettled(trial.answers),
        "The call went on after ctx.signal aborted.",
      );
      assert.equal(outcome?.status, "rejected", "An aborted call must reject, not pass half a reply as whole.");
      await trial.soon(trial.backend.idle(), "The connection stayed open after ctx.signal aborted.");
    },
  },

  request: {
    replies: [DONE],
    async verify(trial) {
      const settings = { systemPrompt: "system-one", systemPromptAppend: "system-two", maxTokens: 4321 };
      await trial.run({ ...settings, tools: [weather] }, "the-prompt");
      trial.assertSent("system-one", "system-two");
      for (const text of ["the-prompt", "weather", "tool-description", "field-description", "4321"])
        trial.assertSent(text);
    },
  },

  temperature: {
    replies: [DONE],
    async verify(trial) {
      await trial.run({ temperature: 0.37 });
      trial.assertSent("0.37");
    },
  },

  "tool calls": {
    replies: [{ text: ["Looking."], toolCalls: [PORTO, BRAGA] }],
    async verify(trial) {
      const response = await trial.response();
      assert.deepEqual([response.text, response.toolCalls], ["Looking.", [PORTO, BRAGA]]);
      assertReadyInOrder(trial, response);
    },
  },

  "malformed arguments": {
    replies: [{ toolCalls: [{ ...PORTO, arguments: '{"city": Porto}' }] }],
    async verify(trial) {
      const { toolCalls } = await trial.response();
      assert.equal(toolCalls[0]?.arguments, '{"city": Porto}', "Arguments reach core as the model wrote them.");
    },
  },

  "cut-off arguments": {
    replies: [{ toolCalls: [PORTO, { ...BRAGA, arguments: '{"city":"Bra' }], finishReason: "length" }],
    async verify(trial) {
      const response = await trial.response();
      assert.deepEqual([response.toolCalls[1]?.arguments, response.finishReason], ['{"city":"Bra', "length"]);
      assert(assertReadyInOrder(trial, response) < 2, "A call that was cut off is not ready.");
    },
  },

  history: {
    replies: [{ text: ["said-first"], toolCalls: [PORTO, BRAGA] }, { text: ["said-second"] }, DONE],
    async verify(trial) {
      const { messages } = await trial.run({ tools: [weather] }, "asked-first");
      const saved = JSON.stringify(messages);
      const again = JSON.parse(saved);
      await trial.run({ tools: [weather], messages: again }, "asked-second");
      const results = ["result-of-Porto", "result-of-Braga"];
      trial.assertSent("asked-first", "said-first", "Porto", "Braga", ...results, "said-second", "asked-second");
      assert.equal(JSON.stringify(again), saved, "A provider must not change the messages it is given.");
    },
  },

  usage: {
    replies: [{ ...DONE, usage: { inputTokens: 1000, outputTokens: 70 } }],
    async verify(trial) {
      const { usage } = await trial.response();
      assert.deepEqual([usage?.inputTokens, usage?.outputTokens], [1000, 70]);
      assert.notEqual(usage?.costUsd, 0, "An unknown cost is undefined, not 0.");
    },
  },

  "cached usage": {
    replies: [{ ...DONE, usage: { inputTokens: 1000, outputTokens: 70, cachedTokens: 900 } }],
    async verify(trial) {
      const { usage } = await trial.response();
      assert.deepEqual([usage?.inputTokens, usage?.cachedTokens], [1000, 900], "inputTokens includes cachedTokens.");
    },
  },

  "output limit": finishing("length"),
  "content filter": finishing("content_filter"),

  reasoning: {
    replies: [{ thinking: { text: "the-thought", signature: "the-signature" }, toolCalls: [PORTO] }, DONE],
    async verify(trial) {
      const { messages } = await trial.run({ tools: [weather], maxTurns: 1 });
      assert.equal(trial.deltas("thinking_delta"), "the-thought");
      assert.equal(trial.deltas("text_delta"), "", "Reasoning is not text.");
      // As after a restart, when only what was saved is left.
      await trial.run({ tools: [weather], messages: JSON.parse(JSON.stringify(messages)) });
      trial.assertSent("the-signature");
    },
  },

  images: {
    replies: [DONE],
    async verify(trial) {
      await trial.run({}, [{ type: "text", text: "the-question" }, IMAGE]);
      for (const text of ["the-question", PNG]) trial.assertSent(text);
    },
  },

  "images in results": {
    replies: [{ toolCalls: [PORTO, BRAGA] }, DONE],
    async verify(trial) {
      const execute = (): unknown => toolResult({ content: [{ type: "text", text: "the-caption" }, IMAGE] });
      await trial.run({ tools: [tool({ name: "weather", description: "Shows a map.", execute })] });
      for (const text of ["the-caption", PNG]) trial.assertSent(text, text);
      assert(!trial.sent().includes(`${PNG}\\"`), "The image was sent inside a string of JSON, as text.");
    },
  },

  "concurrent calls": {
    replies: [{ text: [..."aaaa"] }, { text: [..."bbbb"] }],
    async verify(trial) {
      const results = await Promise.all([trial.run(), trial.run()]);
      assert.deepEqual(results.map(({ text }) => text).sort(), ["aaaa", "bbbb"]);
    },
  },

  "cut stream": brokenStream("cut"),
  "error in the stream": brokenStream("error"),

  "unreachable backend": {
    replies: [],
    async verify(trial) {
      await trial.backend.close();
      assert.equal((await trial.failure()).kind, "network");
    },
  },

  "rate limit": refusal({ kind: "rate_limit", status: 429, message: "Rate limit reached.", retryAfterMs: 7000 }, true),
  "server error": refusal({ kind: "server", status: 500, message: "Internal server error." }, true),
  "bad key": refusal({ kind: "auth", status: 401, message: `Incorrect API key provided: ${API_KEY}` }),
  "no credit": refusal({ kind: "credit", status: 402, message: "Insufficient credits." }),
  "unknown model": refusal({ kind: "not_found", status: 404, message: "The model does not exist." }),
  "bad request": refusal({
    kind: "invalid_request",
    status: 400,
    message: `Unknown field in the request of ${API_KEY}`,
  }),
  overflow: refusal({ kind: "overflow", status: 400, message: "This model's maximum context length is 8192 tokens." }),
} satisfies Record<string, Check>;

export type CheckName = keyof typeof checks;

export async function runCheck(name: CheckName, harness: Harness, patienceMs = PATIENCE_MS): Promise<void> {
  const { replies, verify }: Check = checks[name];
  const backend = await harness(structuredClone(replies), API_KEY);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= backend.close());
  try {
    await verify(new Trial({ ...backend, close }, patienceMs));
  } finally {
    await close();
    await backend.provider.close?.();
  }
}
