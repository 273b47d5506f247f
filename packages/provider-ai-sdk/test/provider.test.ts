import { inspect } from "node:util";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { ConfigError, query, tool } from "@binho/core";
import { aiSdk } from "@binho/provider-ai-sdk";
import { collect } from "@binho/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backend, messagesApi, responsesApi } from "./backends.ts";

const CLAUDE = "claude-sonnet-4-5";
const DONE = { text: ["Done"] };
const look = tool({ name: "look", description: "Looks.", readOnly: true, execute: () => "Seen" });
const call = (id, json = "{}") => ({ id, name: "look", arguments: json });

async function setUp(replies, { model = CLAUDE, apiKey = "test-key", ...settings } = {}) {
  const isClaude = model.startsWith("claude");
  const server = await backend(isClaude ? messagesApi : responsesApi, replies);
  onTestFinished(server.close);
  const vendor = (isClaude ? createAnthropic : createOpenAI)({ baseURL: server.url, apiKey });
  const run = (options = {}, prompt = "Go") =>
    query({ prompt, options: { model, provider: aiSdk(vendor, settings), ...options } });
  return { vendor, run, sent: server.requests() };
}

/** A model that streams the given parts, for what no installed provider does. */
function modelOf(parts, fields = {}) {
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
  const all = [...parts, { type: "finish", finishReason: { unified: "stop" }, usage }];
  const doStream = vi.fn(async () => ({ stream: ReadableStream.from(all) }));
  return { specificationVersion: "v4", provider: "test", modelId: "m", supportedUrls: {}, doStream, ...fields };
}
const says = (delta) => ({ type: "text-delta", id: "0", delta });

describe("choosing the model", () => {
  test("a function serves fallbacks by id", async () => {
    const { run, sent } = await setUp([{ failure: { status: 404, message: "Gone" } }, DONE]);
    await run({ fallbackModels: ["claude-haiku-4-5"] }).result();
    expect(sent.map(({ model }) => model)).toEqual([CLAUDE, "claude-haiku-4-5"]);
  });

  test.each([
    { model: "other" },
    { fallbackModels: ["other"] },
    { agents: { helper: { description: "Helps.", prompt: "", model: "other" } } },
  ])("one model object refuses %j before any request", async (options) => {
    const { vendor, run, sent } = await setUp([DONE]);
    const provider = aiSdk(vendor(CLAUDE));
    await expect(run({ provider, ...options }).result()).rejects.toThrow(
      `one model "${CLAUDE}", so it cannot serve "other"`,
    );
    expect(sent).toEqual([]);
    expect((await run({ provider, model: `anthropic/${CLAUDE}` }).result()).text).toBe("Done");
  });

  test("what is not a supported model, or not an option, is refused by name", () => {
    expect(() => aiSdk("openai/gpt-5")).toThrow(ConfigError);
    expect(() => aiSdk(modelOf([], { specificationVersion: "v1" }))).toThrow("is v1");
    expect(() => aiSdk(modelOf([]), { cache: true })).toThrow('Unknown option "cache"');
  });
});

describe("the request", () => {
  test("cache markers follow the tools, the system prompt and the last two requests' ends", async () => {
    const { run, sent } = await setUp([{ toolCalls: [call("a")] }, { toolCalls: [call("b"), call("c")] }, DONE]);
    const events = await collect(run({ tools: [look], systemPrompt: "One", systemPromptAppend: "Two" }));
    const { tools, system, messages } = sent[2];
    const marked = [...tools, ...system, ...messages.flatMap(({ content }) => content)].filter(
      (block) => block.cache_control,
    );
    expect(marked.map((block) => block.name ?? block.text ?? block.tool_use_id)).toEqual(["look", "One", "a", "c"]);
    expect(events.filter(({ type }) => type === "warning")).toEqual([]);
  });

  test("caching can be turned off", async () => {
    const { run, sent } = await setUp([DONE], { enablePromptCaching: false });
    await run({ tools: [look], systemPrompt: "One" }).result();
    expect(JSON.stringify(sent)).not.toContain("cache_control");
  });

  test.each([
    [CLAUDE, 4000, { thinking: { type: "enabled", budget_tokens: 4000 }, max_tokens: 12_192 }],
    [CLAUDE, 10, { thinking: { budget_tokens: 1024 } }],
    [CLAUDE, 0, { thinking: { type: "disabled" }, max_tokens: 8192 }],
    ["claude-opus-4-6", "adaptive", { thinking: { type: "adaptive" } }],
    ["gpt-5", 1000, { reasoning: { effort: "low" } }],
    ["gpt-5", 30_000, { reasoning: { effort: "high" }, store: false, include: ["reasoning.encrypted_content"] }],
  ])("%s takes a thinking budget of %s", async (model, thinkingBudget, body) => {
    const { run, sent } = await setUp([DONE], { model });
    await run({ thinkingBudget }).result();
    expect(sent[0]).toMatchObject(body);
  });

  test("provider options are passed on, and win", async () => {
    const { run, sent } = await setUp([DONE], {
      model: "gpt-5",
      providerOptions: { openai: { reasoningEffort: "minimal", user: "u1" } },
    });
    await run({ thinkingBudget: 30_000 }).result();
    expect(sent[0]).toMatchObject({ reasoning: { effort: "minimal" }, user: "u1", store: false });
  });

  test("signed and redacted reasoning return in their places, and only to the model that wrote them", async () => {
    const reply = {
      thinking: { text: "Hm", signature: "S1" },
      text: ["So"],
      redacted: "R1",
      toolCalls: [call("a", '{"x": bad}')],
    };
    const { run, sent } = await setUp([reply, DONE, DONE]);
    const { messages } = await run({ tools: [look] }).result();
    expect(sent[1].messages[1].content).toMatchObject([
      { type: "thinking", thinking: "Hm", signature: "S1" },
      { type: "text", text: "So" },
      { type: "redacted_thinking", data: "R1" },
      { type: "tool_use", id: "a", input: {} },
    ]);
    await run({ tools: [look], messages, model: "claude-haiku-4-5" }).result();
    expect(sent[2].messages[1].content.map(({ type }) => type)).toEqual(["text", "tool_use"]);
  });

  test("a signature on a call returns on that call, even when core has mended its id", async () => {
    const providerMetadata = { google: { thoughtSignature: "S1" } };
    const model = modelOf([
      { type: "tool-call", toolCallId: "fn.look:1", toolName: "look", input: "{}", providerMetadata },
    ]);
    await query({ prompt: "Go", options: { model: "m", provider: aiSdk(model), tools: [look], maxTurns: 2 } }).result();
    const [, said, answered] = model.doStream.mock.calls[1][0].prompt;
    expect(said.content).toMatchObject([
      { toolCallId: answered.content[0].toolCallId, providerOptions: providerMetadata },
    ]);
  });

  test("an image URL is passed on, and a data URL is unpacked", async () => {
    const { run, sent } = await setUp([DONE]);
    await run(
      {},
      ["https://example.com/a.png", "data:image/png;base64,aGk="].map((url) => ({ type: "image", url })),
    ).result();
    expect(sent[0].messages[0].content.map(({ source }) => source)).toEqual([
      { type: "url", url: "https://example.com/a.png" },
      { type: "base64", media_type: "image/png", data: "aGk=" },
    ]);
  });

  test("an image URL that the model cannot fetch becomes a note, with a warning", async () => {
    const provider = aiSdk(modelOf([says("Done")]));
    const events = await collect(
      query({ prompt: [{ type: "image", url: "https://example.com/a.png" }], options: { model: "m", provider } }),
    );
    expect(events.find(({ type }) => type === "warning").message).toContain("cannot fetch this image URL");
    expect(events.at(-1).text).toBe("Done");
  });

  test("an ignored setting is reported once a run", async () => {
    const { run } = await setUp([{ toolCalls: [call("a")] }, DONE], { model: "gpt-5" });
    const events = await collect(run({ tools: [look], temperature: 0.5 }));
    expect(events.filter(({ type }) => type === "warning")).toMatchObject([
      { message: expect.stringContaining("temperature") },
    ]);
  });
});

describe("the reply", () => {
  test.each([CLAUDE, "gpt-5"])("a read-only call of %s starts before the reply ends", async (model) => {
    const { run } = await setUp([{ toolCalls: [call("a", '{"x":1}')], end: "stall" }], { model });
    const controller = new AbortController();
    const tools = [{ ...look, execute: () => controller.abort() }];
    expect((await run({ tools, signal: controller.signal }).result()).stopReason).toBe("aborted");
  });

  test("a call cut off before its first argument does not run with none", async () => {
    const { run } = await setUp([
      { toolCalls: [call("a", "")], finishReason: "length" },
      { toolCalls: [call("b", "")] },
      DONE,
    ]);
    const { messages } = await run({ tools: [look] }).result();
    expect([messages[2].content, messages[4].content]).toEqual([expect.stringContaining("cut off"), "Seen"]);
  });

  test("keep-alives count as bytes, and deltas as progress", async () => {
    const beats = [];
    const inner = aiSdk(
      modelOf([{ type: "raw" }, { type: "ping" }, { type: "tool-input-delta", id: "x", delta: "{" }, says("Hi")]),
    );
    const provider = {
      ...inner,
      model: (request, next, ctx) => inner.model(request, next, { ...ctx, heartbeat: (beat) => beats.push(beat) }),
    };
    await query({ prompt: "Go", options: { provider, model: "m" } }).result();
    expect(beats).toEqual([false, false, true, true, true]);
  });

  test("an endless reply is refused at the size limit", async () => {
    const provider = aiSdk(modelOf(Array(40).fill(says("x".repeat(1e6)))));
    await expect(query({ prompt: "Go", options: { model: "m", provider } }).result()).rejects.toThrow("over the limit");
  });
});

describe("errors", () => {
  const failureOf = async (failure, settings?) => {
    const { run } = await setUp([{ failure }], settings);
    return run({ maxRetries: 0 })
      .result()
      .catch((error) => error);
  };

  test.each([
    [
      { status: 529, message: "Overloaded" },
      { kind: "server", status: 529 },
    ],
    [{ status: 400, message: "Your credit balance is too low" }, { kind: "credit" }],
    [
      { status: 429, code: "insufficient_quota", message: "You exceeded your quota" },
      { kind: "credit", retryable: false },
    ],
    [{ status: 400, message: "Could not process image" }, { kind: "image" }],
    [{ status: 400, message: "prompt is too long: 210000 tokens" }, { stopReason: "context_full" }],
    [{ status: 429, message: "Wait", headers: { "retry-after-ms": "250", "retry-after": "1" } }, { retryAfterMs: 250 }],
    [
      { status: 503, message: "Wait", headers: { "retry-after": "Mon, 01 Jan 2001 00:00:00 GMT" } },
      { retryAfterMs: 0 },
    ],
    [{ status: 503, message: "Wait", headers: { "retry-after": "soon" } }, { retryAfterMs: undefined }],
  ])("%j becomes %j", async (failure, expected) => {
    expect(await failureOf(failure)).toMatchObject(expected);
  });

  test("neither the request nor a key travels with an error", async () => {
    const apiKey = "0123456789abcdef0123456789abcdef";
    const error = await failureOf({ status: 403, message: `${apiKey} may not use ${CLAUDE}` }, { apiKey });
    expect([error.message, error.cause]).toEqual([`${CLAUDE} failed (403): [hidden] may not use ${CLAUDE}`, undefined]);
    expect(inspect(await failureOf({}, { apiKey: `${apiKey}\nx` }))).not.toContain(apiKey);
  });

  test.each([
    [{ error: { code: "context_length_exceeded", message: "Too much" } }, { stopReason: "context_full" }],
    ["Something broke", { kind: "server", message: "m failed: Something broke" }],
  ])("%j inside the stream becomes %j", async (error, expected) => {
    const options = { model: "m", provider: aiSdk(modelOf([says("So"), { type: "error", error }])), maxRetries: 0 };
    expect(
      await query({ prompt: "Go", options })
        .result()
        .catch((thrown) => thrown),
    ).toMatchObject(expected);
  });

  test("a missing key is named", async () => {
    vi.stubEnv("ANTHROPIC_API_KEY", undefined);
    expect(await failureOf({}, { apiKey: null })).toMatchObject({
      kind: "auth",
      message: expect.stringContaining("key"),
    });
  });
});
