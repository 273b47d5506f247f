import { setImmediate as tick } from "node:timers/promises";
import { ProviderError, query, tool } from "@binho/core";
import { otel } from "@binho/otel";
import { scripted } from "@binho/testing";
import { context, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { afterEach, beforeEach, expect, test } from "vitest";

let exporter: InMemorySpanExporter;
let tracerProvider: BasicTracerProvider;
beforeEach(() => {
  exporter = new InMemorySpanExporter();
  tracerProvider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
});
afterEach(() => {
  context.disable();
  trace.disable();
});

const CHAT = "chat anthropic/test";
const tracer = () => tracerProvider.getTracer("test");
const spans = (name) => exporter.getFinishedSpans().filter((span) => !name || span.name === name);
const calls = (...toolCalls) => ({ toolCalls });
const define = (name, execute, flags) => tool({ name, description: "A tool.", input: {}, execute, ...flags });
const look = define("look", () => tick("private result"), { readOnly: true });
const fail = define("fail", () => Promise.reject(new Error("private failure")));

function run(script, { recordContent, prompt = "private prompt", ...options } = {}) {
  const plugins = [otel({ tracer: tracer(), recordContent })];
  const provider = scripted(script);
  const settings = { model: "anthropic/test", provider, plugins, tools: [look, fail], ...options };
  return query({ prompt, options: settings }).result();
}

/** Each span with its ancestors, sorted. */
function paths() {
  const pathOf = (span) => {
    if (!span.parentSpanContext) return span.name;
    const parent = spans().find((other) => other.spanContext().spanId === span.parentSpanContext.spanId);
    return `${pathOf(parent)} > ${span.name}`;
  };
  return spans().map(pathOf).sort();
}

test("a run, its model calls and its tool calls carry the conventions' attributes", async () => {
  const usage = { inputTokens: 100, outputTokens: 7, cachedTokens: 60, costUsd: 0.25 };
  const script = [
    { ...calls({ name: "look", id: "c1" }), usage },
    { text: "Done.", usage },
  ];
  const { sessionId, agentId } = await run(script, { maxTokens: 50, temperature: 0 });
  const common = { "gen_ai.conversation.id": sessionId };
  const model = { ...common, "gen_ai.provider.name": "anthropic", "gen_ai.request.model": "anthropic/test" };
  const spent = (times) => ({
    "gen_ai.usage.input_tokens": 100 * times,
    "gen_ai.usage.output_tokens": 7 * times,
    "gen_ai.usage.cache_read.input_tokens": 60 * times,
    "binho.cost_usd": 0.25 * times,
  });
  expect(spans("invoke_agent")[0].attributes).toEqual({
    ...model,
    ...spent(2),
    "gen_ai.operation.name": "invoke_agent",
    "gen_ai.agent.id": agentId,
    "binho.stop_reason": "end_turn",
  });
  expect(spans(CHAT)[0].attributes).toEqual({
    ...model,
    ...spent(1),
    "gen_ai.operation.name": "chat",
    "gen_ai.request.max_tokens": 50,
    "gen_ai.request.temperature": 0,
    "gen_ai.response.model": "anthropic/test",
    "gen_ai.response.finish_reasons": ["tool_call"],
    "gen_ai.response.time_to_first_chunk": expect.any(Number),
  });
  expect(spans("execute_tool look")[0].attributes).toEqual({
    ...common,
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": "look",
    "gen_ai.tool.call.id": "c1",
    "gen_ai.tool.type": "function",
  });
  expect(spans().filter((span) => span.kind === SpanKind.CLIENT)).toEqual(spans(CHAT));
  expect(spans().map((span) => span.status.code)).toEqual(Array(4).fill(SpanStatusCode.UNSET));
});

test("parallel subagents nest under their own Task calls, with no context manager", async () => {
  const agents = { a: { description: "A.", prompt: "A." }, b: { description: "B.", prompt: "B." } };
  const task = (id) => ({ id, name: "Task", input: { description: "Look", prompt: "Look.", subagent_type: id } });
  const script = ({ messages }, ctx) =>
    messages.length > 1 ? "Done." : ctx.parent ? calls({ name: "look" }) : calls(task("a"), task("b"));
  await run(script, { agents });
  const under = (type) => `invoke_agent > execute_tool Task > invoke_agent ${type}`;
  expect(paths().filter((path) => path.endsWith("look"))).toEqual(
    [..."ab"].map((type) => `${under(type)} > execute_tool look`),
  );
  expect(paths().filter((path) => path === `${under("a")} > ${CHAT}`)).toHaveLength(2);
  for (const call of spans("execute_tool Task")) {
    const [child] = spans(`invoke_agent ${call.attributes["gen_ai.tool.call.id"]}`);
    expect(child.parentSpanContext.spanId).toBe(call.spanContext().spanId);
  }
});

test("concurrent queries that share the plugin get a trace each", async () => {
  const plugins = [otel({ tracer: tracer() })];
  await Promise.all([1, 2].map(() => run([calls({ name: "look" }), "Done."], { plugins })));
  const sessionsByTrace = spans().map(
    (span) => `${span.spanContext().traceId} ${span.attributes["gen_ai.conversation.id"]}`,
  );
  expect([spans().length, new Set(sessionsByTrace).size]).toEqual([8, 2]);
});

test("with the global provider, a run joins the caller's span and a tool's spans join the tool's", async () => {
  const plugins = [otel()];
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  trace.setGlobalTracerProvider(tracerProvider);
  const db = define("db", () => tick().then(() => tracer().startSpan("select").end()), { readOnly: true });
  await tracer().startActiveSpan("request", async (span) => {
    await run([calls({ name: "db" }), "Done."], { plugins, tools: [db] });
    span.end();
  });
  expect(paths()).toContain("request > invoke_agent > execute_tool db > select");
});

test("without an SDK a run is unchanged", async () => {
  const result = await run([calls({ name: "look" }), "Done."], { plugins: [otel({ recordContent: true })] });
  expect([result.text, spans()]).toEqual(["Done.", []]);
});

const troubled = [
  new ProviderError({ kind: "server", message: "private reason", retryAfterMs: 1 }),
  { text: "private reply", ...calls({ name: "look", id: "c1", input: { q: "private input" } }, { name: "fail" }) },
  new ProviderError({ kind: "auth", status: 401, message: "private refusal" }),
];

test("failures and retries are recorded, and no content with them", async () => {
  await expect(run(troubled, { systemPrompt: "private system" })).rejects.toThrow("private refusal");
  const failed = spans().filter((span) => span.status.code === SpanStatusCode.ERROR);
  expect(failed.map((span) => [span.name, span.attributes["error.type"]])).toEqual([
    ["execute_tool fail", "tool_error"],
    [CHAT, "auth"],
    ["invoke_agent", "auth"],
  ]);
  expect(spans(CHAT)[0].events).toMatchObject([{ name: "binho.retry", attributes: { "binho.retry.attempt": 1 } }]);
  expect(spans("invoke_agent")[0].attributes["gen_ai.usage.input_tokens"]).toBe(10);
  const exported = spans().map(({ name, attributes, events, status }) => [name, attributes, events, status]);
  expect(JSON.stringify(exported)).not.toContain("private");
});

test("recordContent adds messages, arguments, results and the texts of errors", async () => {
  await expect(run(troubled, { systemPrompt: "private system", recordContent: true })).rejects.toThrow();
  const [first, second] = spans(CHAT);
  const text = (content) => ({ type: "text", content });
  const parts = [
    text("private reply"),
    { type: "tool_call", id: "c1", name: "look", arguments: { q: "private input" } },
    expect.objectContaining({ name: "fail" }),
  ];
  expect(JSON.parse(first.attributes["gen_ai.system_instructions"])).toEqual([text("private system")]);
  expect(JSON.parse(first.attributes["gen_ai.output.messages"])).toEqual([
    { role: "assistant", parts, finish_reason: "tool_call" },
  ]);
  expect(JSON.parse(second.attributes["gen_ai.input.messages"]).slice(0, 3)).toEqual([
    { role: "user", parts: [text("private prompt")] },
    { role: "assistant", parts },
    { role: "tool", parts: [{ type: "tool_call_response", id: "c1", response: "private result" }] },
  ]);
  expect(spans("execute_tool look")[0].attributes).toMatchObject({
    "gen_ai.tool.call.arguments": '{"q":"private input"}',
    "gen_ai.tool.call.result": "private result",
  });
  expect(spans("execute_tool fail")[0].status.message).toBe("private failure");
  expect(second.events).toMatchObject([{ name: "exception", attributes: { "exception.message": "private refusal" } }]);
});

test("recorded content is bounded, stays valid JSON and keeps the newest messages", async () => {
  const long = "x".repeat(50_000);
  const messages = Array.from({ length: 40 }, (_, n) => ({ role: n % 2 ? "assistant" : "user", content: long }));
  const prompt = [{ type: "image", mediaType: "image/png", data: long }];
  await run(["Done."], { recordContent: true, messages, prompt });
  const recorded = spans(CHAT)[0].attributes["gen_ai.input.messages"];
  expect(recorded.length).toBeLessThan(101_000);
  expect(JSON.parse(recorded).at(-1).parts).toEqual([{ type: "text", content: "[image]" }]);
  expect(recorded).toContain("[40000 more characters]");
});

test.each(["execute_tool hang", CHAT])("an abort during %s ends and marks the open spans", async (name) => {
  const controller = new AbortController();
  const hang = () => new Promise(() => controller.abort());
  await run([name === CHAT ? hang : calls({ name: "hang" })], {
    tools: [define("hang", hang)],
    signal: controller.signal,
  });
  const aborted = spans().filter((span) => span.attributes["error.type"] === "aborted");
  expect(aborted.map((span) => span.name)).toEqual([name, "invoke_agent"]);
});

test("waiting for approval is a stop, not an error", async () => {
  const tools = [define("pay", () => "Paid.", { needsApproval: true })];
  await run([calls({ name: "pay" })], { tools, approvalCallback: () => "defer" });
  for (const name of ["execute_tool pay", "invoke_agent"]) {
    const [{ attributes, status }] = spans(name);
    expect([attributes["binho.stop_reason"], status.code]).toEqual(["awaiting_approval", SpanStatusCode.UNSET]);
  }
});

test("an agent that is run twice reports each token once, and a warning once", async () => {
  const twice = { name: "twice", run: (input, next) => next(input).then(() => next({ prompt: "Again." })) };
  const warn = (_, ctx) => {
    ctx.emit({ type: "warning", message: "private warning" });
    return "Two.";
  };
  await run(["One.", warn], { plugins: [twice, otel({ tracer: tracer() })] });
  const agents = spans("invoke_agent");
  expect(agents.map((span) => span.attributes["gen_ai.usage.input_tokens"])).toEqual([10, 10]);
  expect(agents.flatMap((span) => span.events.map((event) => [event.name, event.attributes]))).toEqual([
    ["binho.warning", {}],
  ]);
});

test("wrong options are refused by name", () => {
  expect(() => otel({ recordcontent: true })).toThrow('Did you mean "recordContent"?');
  expect(() => otel({ tracer: tracerProvider })).toThrow('"tracer" must be a Tracer');
});
