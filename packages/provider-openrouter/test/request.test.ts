import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import {
  CLAUDE,
  calls,
  cleanEnvironment,
  intercept,
  PNG,
  play,
  playRouter,
  ROUTER_KEY,
  refusal,
  simple,
  spies,
} from "./helpers.ts";

beforeEach(cleanEnvironment);

const { tools } = spies("a", "b");
const MARKER = ',"cache_control":{"type":"ephemeral"}';
const isMarked = (item) => JSON.stringify(item).includes(MARKER);
const sixTurns = () => [...Array(6).fill(calls("a")), "done"];

describe("prompt caching", () => {
  const options = { tools, systemPrompt: "Be brief. ".repeat(600), systemPromptAppend: "Today is Monday." };

  test("marks the last tool, the system prompt and the newest message", async () => {
    const { requests } = await playRouter(sixTurns(), options);
    expect(requests).toHaveLength(7);
    for (const { body, raw } of requests) {
      expect(body.tools.map(isMarked)).toEqual([false, true]);
      expect([0, 1, -1].map((at) => isMarked(body.messages.at(at)))).toEqual([true, false, true]);
      expect(raw.split(MARKER).length - 1).toBeLessThanOrEqual(4);
    }
  });

  test("reads all of the previous request from the cache, even past a large batch", async () => {
    const script = [{ toolCalls: Array(30).fill({ name: "a" }) }, ...sixTurns()];
    const { of } = await playRouter(script, { ...options, server: { pricing: { input: 3, output: 15 } } });
    const usages = of("turn_end").map(({ usage }) => usage);
    expect(usages).toHaveLength(8);
    expect(usages.slice(1).map((each) => each.cachedTokens)).toEqual(
      usages.slice(0, -1).map((each) => each.inputTokens),
    );
  });

  test("marks the text of a message that ends in an image", async () => {
    const { bodies } = await playRouter(["ok"], { prompt: [{ type: "text", text: "see" }, PNG] });
    expect(bodies[0].messages[0].content.map(isMarked)).toEqual([true, false]);
  });

  test("keeps the prefix byte for byte, a day later and with tools in another order", async () => {
    const first = await playRouter(sixTurns(), { ...options, sessionId: "s" });
    vi.setSystemTime(Date.now() + 86_400_000);
    onTestFinished(() => vi.useRealTimers());
    const messages = JSON.parse(JSON.stringify(first.result.messages));
    const later = await playRouter(["ok"], { ...options, sessionId: "s", messages, tools: tools.toReversed() });
    const raws = [...first.requests, ...later.requests].map(({ raw }) => raw.replaceAll(MARKER, "").slice(0, -2));
    expect(raws).toHaveLength(8);
    for (const [at, raw] of raws.slice(1).entries()) expect(raw.slice(0, raws[at].length)).toBe(raws[at]);
  });

  test.each([
    ["when turned off", { provider: { enablePromptCaching: false } }],
    ["for other models", { model: "openai/gpt-4o" }],
  ])("sends no marker %s", async (_, changes) => {
    const { requests, of } = await playRouter(["ok"], { ...options, ...changes });
    expect(requests[0].raw).not.toContain("cache_control");
    expect(of("warning")).toEqual([]);
  });

  test("warns once where the endpoint cannot cache", async () => {
    const provider = { apiKey: "sk-ant-0123456789" };
    const { requests, of } = await intercept(sixTurns(), { ...options, model: CLAUDE, provider });
    expect(of("warning").map(({ message }) => message)).toEqual([expect.stringContaining("Anthropic cannot cache")]);
    expect(requests[6].raw).not.toContain("cache_control");
  });
});

describe("the output cap, thinking and temperature", () => {
  const O3 = "openai/o3";
  const think = (thinkingBudget, rest = {}) => ({ thinkingBudget, temperature: 0.5, ...rest });
  const budget = (tokens, max_tokens) => ({ reasoning: { max_tokens: tokens }, max_tokens });
  const fieldsOf = async (model, apiKey, options) => {
    const { bodies, result } = await intercept(["ok"], { model, provider: { apiKey }, ...options });
    expect(result.text).toBe("ok");
    const { model: _, messages, tools, stream, stream_options, session_id, plugins, ...fields } = bodies[0];
    return fields;
  };

  test.each([
    [CLAUDE, think(undefined), { max_tokens: 8192, temperature: 0.5 }],
    [CLAUDE, think(0, { maxTokens: 100 }), { max_tokens: 100, temperature: 0.5 }],
    [CLAUDE, think(16_000, { maxTokens: 8000 }), budget(16_000, 24_000)],
    [CLAUDE, think(2000, { maxTokens: 3000 }), budget(2000, 3000)],
    [CLAUDE, think(8000), budget(8000, 16_192)],
    [CLAUDE, think(10, { maxTokens: 1024 }), budget(1024, 2048)],
    [CLAUDE, think(500_000, { maxTokens: 64_000 }), budget(119_808, 128_000)],
    [CLAUDE, think("adaptive"), { reasoning: { effort: "high" }, max_tokens: 24_576 }],
    [O3, think(2000), { reasoning: { effort: "low" }, max_tokens: 10_192 }],
    ["meta-llama/llama-4", think(16_000), { max_tokens: 8192, temperature: 0.5 }],
  ])("on OpenRouter: %s with %j", async (model, options, expected) => {
    expect(await fieldsOf(model, ROUTER_KEY, options)).toEqual(expected);
  });

  test.each([
    [CLAUDE, think(2000), { thinking: { type: "enabled", budget_tokens: 2000 }, max_tokens: 10_192 }],
    [CLAUDE, think("adaptive", { maxTokens: 500 }), { thinking: { type: "adaptive" }, max_tokens: 500 }],
    [O3, think(undefined, { maxTokens: 100 }), { max_completion_tokens: 100 }],
    [O3, think(8000), { reasoning_effort: "medium" }],
    ["openai/gpt-5", think("adaptive", { tools }), { reasoning_effort: "high" }],
    ["openai/gpt-5.4", think(20_000), { reasoning_effort: "high" }],
    ["openai/gpt-5.4", think(20_000, { tools }), { reasoning_effort: "none" }],
    ["openai/gpt-6", { tools }, { reasoning_effort: "none" }],
    ["openai/gpt-5-chat-latest", think(2000), { temperature: 0.5 }],
    ["openai/gpt-4o", think(2000, { maxTokens: 100 }), { max_completion_tokens: 100, temperature: 0.5 }],
    ["gemini/gemini-3-pro", think(2000), { temperature: 0.5 }],
    ["ollama/qwen3", think(2000, { maxTokens: 100 }), { max_tokens: 100, temperature: 0.5 }],
  ])("at the vendor: %s with %j", async (model, options, expected) => {
    expect(await fieldsOf(model, "0123456789", options)).toEqual(expected);
  });

  test("the default cap is affordable, and a credit error is not retried", async () => {
    const tooDear = refusal(402, { code: 402, message: "You can only afford 9000." });
    const thrifty = ({ body }) => (body.max_tokens <= 9000 ? "ok" : tooDear);
    expect((await playRouter(thrifty)).result.text).toBe("ok");
    const { error, requests } = await playRouter(thrifty, { maxTokens: 64_000, maxRetries: 3 });
    expect([error.kind, requests.length]).toEqual(["credit", 1]);
    expect(error.message).toMatch(/only afford 9000.*lower "maxTokens"/);
  });
});

test.each([
  [playRouter, "deepseek/deepseek-chat", ["one", "two"]],
  [playRouter, "qwen/qwen3.5-9b", ["one\n\ntwo"]],
  [play, "gpt-4o", ["one", "two"]],
  [play, "local", ["one\n\ntwo"]],
])("an appended system prompt is its own message where the model takes two (%#)", async (start, model, expected) => {
  const { bodies } = await start(["ok"], { model, systemPrompt: "one", systemPromptAppend: "two" });
  expect(bodies[0].messages.slice(0, -1)).toEqual(expected.map((content) => ({ role: "system", content })));
});

test("routing, the session and attribution go to OpenRouter alone", async () => {
  const attribution = { url: "https://example.com", title: "App", categories: ["a", "b"] };
  const provider = { providerRouting: { sort: "price" }, allowProviderFallback: false, attribution };
  const options = { provider, sessionId: "s".repeat(300) };
  const [routed] = (await playRouter(["ok"], options)).requests;
  expect(routed.body).toMatchObject({
    provider: { sort: "price", allow_fallbacks: false },
    session_id: "s".repeat(256),
    plugins: [{ id: "context-compression", enabled: false }],
  });
  expect(routed.headers).toMatchObject({
    "http-referer": "https://example.com",
    "x-openrouter-title": "App",
    "x-openrouter-categories": "a,b",
  });
  const [plain] = (await play(["ok"], options)).requests;
  expect(Object.keys(plain.body)).toEqual(["model", "stream", "stream_options", "messages"]);
  expect(plain.headers).not.toHaveProperty("http-referer");
});

describe("a tool's schema", () => {
  const text = { type: "string" };
  const sent = async (input, model = "openai/gpt-4o") => {
    const options = { model, provider: { apiKey: "0123456789" }, tools: [simple("a", () => "", { input })] };
    return (await intercept(["ok"], options)).bodies[0].tools[0].function.parameters;
  };

  test("is shown as one object when it is a union", async () => {
    const [a, b] = ["a", "b"].map((name) => ({ type: "object", properties: { kind: { const: name }, [name]: text } }));
    expect(await sent({ oneOf: [a, { $ref: "#/$defs/b" }], $defs: { b } })).toEqual({
      type: "object",
      properties: { kind: { anyOf: [{ const: "a" }, { const: "b" }] }, a: text, b: text },
      $defs: { b },
    });
  });

  test("is opened when it is a reference, even to itself", async () => {
    const node = { type: "object", properties: { text }, required: ["text"], allOf: [{ $ref: "#/$defs/node" }] };
    expect(await sent({ $ref: "#/$defs/node", $defs: { node } })).toEqual({
      type: "object",
      properties: { text },
      required: ["text"],
      $defs: { node },
    });
  });

  test("loses the keywords that Gemini refuses, but no property of the same name", async () => {
    const properties = { const: { const: "x" }, list: { type: ["array", "null"], items: { exclusiveMinimum: 0 } } };
    expect(await sent({ type: "object", properties, additionalProperties: false }, "gemini/gemini-3-pro")).toEqual({
      type: "object",
      properties: { const: { enum: ["x"] }, list: { type: "array", nullable: true, items: {} } },
    });
  });
});
