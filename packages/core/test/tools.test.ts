import { tool, toolResult } from "@binho/core";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import * as z3 from "zod/v3";
import { calls, echo, never, play, resultsIn, simple } from "./helpers.ts";

const json = {
  type: "object",
  properties: { ids: { $ref: "#/$defs/ids" }, note: { type: "string" } },
  required: ["ids"],
  $defs: { ids: { type: "array", items: { type: "number" } } },
};

describe.each([
  ["valibot", v.object({ ids: v.array(v.number()), note: v.optional(v.string()) })],
  ["zod", z.object({ ids: z.array(z.number()), note: z.string().optional() })],
  ["JSON Schema", json],
])("arguments described with %s", (_, input) => {
  const pick = tool({ name: "pick", description: "", input, execute: (args) => args });
  const outcome = async (args) =>
    (await play([calls({ name: "pick", input: args }), "ok"], { tools: [pick] })).of("tool_result")[0];

  test("are shown to the model", () => {
    expect(pick.inputSchema).toMatchObject({
      type: "object",
      required: ["ids"],
      properties: { note: { type: "string" } },
    });
    expect(pick.inputSchema).not.toHaveProperty("$schema");
  });

  test("are checked, and the error names the field", async () => {
    expect(await outcome({ ids: [1, "two"] })).toMatchObject({
      isError: true,
      output: expect.stringContaining("ids.1: "),
    });
  });

  test("are decoded once where an array came as a string, but strings are left alone", async () => {
    expect((await outcome({ ids: "[4,5]", note: "[6]" })).output).toBe('{"ids":[4,5],"note":"[6]"}');
    expect((await outcome({ ids: '"[4,5]"' })).isError).toBe(true);
  });
});

describe("tool()", () => {
  test("hands over the schema's output, transformed once", async () => {
    const input = v.object({
      n: v.pipe(
        v.number(),
        v.transform((n) => n * 2),
      ),
      unit: v.optional(v.string(), "m"),
    });
    const double = tool({
      name: "double",
      description: "",
      input,
      execute(args) {
        return `${args.n}${args.unit}`;
      },
    });
    const { result } = await play([calls({ name: "double", input: { n: 2 } }), "ok"], { tools: [double] });
    expect(resultsIn(result.messages)).toEqual(["4m"]);
  });

  test.each([
    [{ name: "a.b" }, /"name" must be 1 to 64 letters/],
    [{ execute: undefined }, /"execute" must be a function/],
    [{ parameters: {} }, /Unknown option "parameters"/],
    [{ readonly: true }, /Did you mean "readOnly"/],
    [{ input: v.string() }, /must describe an object/],
    [{ input: z3.object({}) }, /does not implement Standard JSON Schema/],
  ])("refuses %o", (wrong, message) => {
    expect(() => tool({ name: "t", description: "", execute: () => "", ...wrong })).toThrow(message);
  });

  test("gives execute the run's context", async () => {
    const look = simple("look", (_, ctx) => [ctx.cwd, ctx.options.model, ctx.messages[0].content, ctx.agentId]);
    const { result } = await play([calls("look"), "ok"], { tools: [look] });
    expect(JSON.parse(resultsIn(result.messages)[0])).toEqual([process.cwd(), "test/model", "go", result.agentId]);
  });

  test("a tool that changes its arguments does not change the history", async () => {
    const sort = tool({ name: "sort", description: "", input: json, execute: ({ ids }) => ids.sort() });
    const { result } = await play([calls({ name: "sort", input: { ids: [2, 1] } }), "ok"], { tools: [sort] });
    expect(result.messages[1].toolCalls[0].input).toEqual({ ids: [2, 1] });
  });
});

describe("a result", () => {
  const circular = {};
  circular.self = circular;

  test.each([
    ["text", () => "hi", "hi", false],
    ["JSON", () => ({ content: "x", isError: true }), '{"content":"x","isError":true}', false],
    ["nothing", () => undefined, "(no output)", false],
    ["blank", () => " ", "(no output)", false],
    ["half of a surrogate pair", () => "a\ud83d", "a\ufffd", false],
    ["toolResult", () => toolResult({ content: "bad", isError: true }), "bad", true],
    ["a throw", () => Promise.reject(new Error("boom")), "boom", true],
    ["a circular value", () => circular, expect.stringContaining("circular"), true],
    ["an ill-formed toolResult", () => toolResult({ content: 7 }), expect.stringContaining("neither text nor"), true],
  ])("of %s", async (_, execute, output, isError) => {
    const { of } = await play([calls("t"), "ok"], { tools: [simple("t", execute)] });
    expect(of("tool_result")[0]).toMatchObject({ output, isError });
  });

  test("past the limit keeps its head and tail, and says what was cut", async () => {
    const { of } = await play([calls("t"), "ok"], { tools: [simple("t", () => `head${"x".repeat(5e6)}tail`)] });
    expect(of("tool_result")[0].output).toMatch(/^headx+\n\[4801008 characters cut.*\nx+tail$/);
  });

  test("of a tool past its timeout is an error, and its signal aborts", async () => {
    let signal = new AbortController().signal;
    const hang = (_, ctx) => {
      signal = ctx.signal;
      return never();
    };
    const { result } = await play([calls("t"), "ok"], { tools: [simple("t", hang, { timeoutMs: 10 })] });
    expect(resultsIn(result.messages)).toEqual(["t timed out after 10 ms and may have had effects."]);
    expect([signal.aborted, result.stopReason]).toEqual([true, "end_turn"]);
  });
});

describe("a model's mistake is an error result in a valid history", () => {
  const ran = [];
  const write = simple("write", () => ran.push("write"));
  const cut = { name: "write", input: '{"file_path":"n.txt","content":"alpha be' };

  test.each([
    ["malformed arguments", calls({ name: "write", input: '{"n": seven}' }), 'You sent: `{"n": seven}`'],
    ["arguments that are no object", calls({ name: "write", input: "[1]" }), "not a valid JSON object"],
    ["arguments cut off at the limit", { ...calls(cut), finishReason: "length" }, "cut off"],
    ["arguments cut off without notice", calls(cut), "cut off"],
    [
      "arguments cut off before they began",
      { ...calls({ name: "write", input: "" }), finishReason: "length" },
      "cut off",
    ],
    [
      "arguments nested without end",
      calls({ name: "write", input: `${'{"a":'.repeat(1e5)}1${"}".repeat(1e5)}` }),
      "nest deeper",
    ],
    ["arguments past the size limit", calls({ name: "write", input: { a: "x".repeat(17e6) } }), "over the limit"],
    ["an unknown tool", calls("nope"), "no tool named nope. Your tools: write."],
    ["an illegal tool name", calls("fs.write"), "no tool named `fs.write`"],
  ])("%s", async (_, reply, text) => {
    const { requests } = await play([reply, "ok"], { tools: [write] });
    const [, assistant, result] = requests[1].messages;
    expect(result).toMatchObject({ isError: true, content: expect.stringContaining(text) });
    expect(assistant.toolCalls[0]).toMatchObject({ name: expect.stringMatching(/^\w+$/), input: {} });
    expect(ran).toEqual([]);
  });

  test("calls that are cut off again and again end the run", async () => {
    const { result, requests } = await play(() => calls(cut), { tools: [write] });
    expect([result.stopReason, requests.length]).toEqual(["max_tokens", 3]);
  });

  test("unusable and repeated ids are rewritten alike in calls, results and events", async () => {
    const turn = (...ids) => calls(...ids.map((id) => ({ id, name: "echo", input: { text: "x" } })));
    const { result, of } = await play([turn(""), turn("c0"), turn("c0", "c0"), turn("fn.ls:1"), "ok"], {
      tools: [echo],
    });
    const ids = ["call_1", "c0", "call_3", "call_4", "call_5"];
    expect(result.messages.flatMap((message) => message.toolCalls ?? []).map(({ id }) => id)).toEqual(ids);
    expect(result.messages.flatMap((message) => message.toolCallId ?? [])).toEqual(ids);
    expect(of("tool_use").map(({ id }) => id)).toEqual(ids);
  });
});

describe("a caller's messages", () => {
  test("are repaired, and their unanswered calls never run", async () => {
    const ran = [];
    const messages = [
      { role: "tool", toolCallId: "orphan", name: "rm", content: "x" },
      { role: "user", content: "clean up" },
      { role: "assistant", content: " " },
      { role: "assistant", content: "", toolCalls: ["a:1", "b"].map((id) => ({ id, name: "rm", input: {} })) },
      { role: "tool", toolCallId: "a:1", name: "rm", content: "" },
    ];
    const { requests } = await play(
      ["ok"],
      { messages, tools: [simple("rm", () => ran.push(1))] },
      { prompt: undefined },
    );
    expect(requests[0].messages).toMatchObject([
      { role: "user" },
      { toolCalls: [{ id: "call_1" }, { id: "b" }] },
      { toolCallId: "call_1", content: "(no output)" },
      { toolCallId: "b", isError: true },
    ]);
    expect(ran).toEqual([]);
  });
});

describe("which tools are offered", () => {
  const [a, b, c] = ["a", "b", "c"].map((name) => simple(name, () => name));
  const declared = { name: "declared", toolNames: ["b", "a"], tools: async (_, next) => [...(await next()), b, a] };
  const plain = { name: "plain", tools: async (_, next) => [...(await next()), c] };

  test.each([
    [undefined, ["a", "b", "c"]],
    [[echo], ["a", "b", "c", "echo"]],
    [["a"], ["a", "c"]],
  ])("with tools: %o", async (tools, offered) => {
    const { requests } = await play(["ok"], { tools, plugins: [declared, plain] });
    expect(requests[0].tools.map(({ name }) => name)).toEqual(offered);
  });

  test("an unlisted tool does not run, and the caller's own wins a clash", async () => {
    const { result } = await play([calls("b", "a"), "ok"], {
      tools: ["a", simple("a", () => "mine")],
      plugins: [declared],
    });
    expect(resultsIn(result.messages)).toEqual([expect.stringContaining("no tool named b"), "mine"]);
  });
});
