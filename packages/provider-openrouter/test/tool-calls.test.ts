import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { calls, DONE, delta, fake, piece, play, run, simple, spies, stream } from "./helpers.ts";

const N3 = '{"n":3}';
const N4 = '{"n":4}';
const ONE = [["count", { n: 3 }]];
const TWO = [...ONE, ["count", { n: 4 }]];
const count = (args, rest = {}) => ({ name: "count", args, ...rest });

describe("calls run with what the model wrote", () => {
  test.each([
    ["no index, name last", [{ id: "k1", args: '{"n":' }, count("3}", { id: "k1" })], ONE],
    ["name after the whole arguments", [{ index: 0, args: N3 }, count("", { index: 0, id: "a" })], ONE],
    ["no id or index on later pieces", [count("", { id: "a" }), { args: '{"n"' }, { args: ":3}" }], ONE],
    ["null fields", [count(null, { id: "a", index: 0 }), { id: null, index: null, name: null, args: N3 }], ONE],
    ["name in every piece", [count('{"n"', { index: 0 }), count(":3}", { index: 0 }), count("", { index: 0 })], ONE],
    ["name in pieces", [{ index: 0, name: "co" }, { index: 0, name: "unt" }, { args: N3 }], ONE],
    ["a new id for each piece", [count('{"n"', { index: 0, id: "a" }), { index: 0, id: "b", args: ":3}" }], ONE],
    ["arguments as an object", [count({ n: 3 })], ONE],
    ["a finished call repeated", [count(N3, { id: "a" }), count(`${N3}\n`, { id: "a" })], ONE],
    ["{} ahead of the arguments", [count("{}", { index: 0, id: "a" }), { index: 0, args: N3 }], ONE],
    ["{} ahead of the call itself", [count("{}", { id: "a" }), count(N3, { id: "a" })], ONE],
    ["an empty piece after the last call", [count(N3, { index: 0 }), { index: 1, args: "" }], ONE],
    ["index 0 for every call", [count(N3, { index: 0, id: "a" }), count(N4, { index: 0, id: "b" })], TWO],
    ["one id for every call", [count(N3, { index: 0, id: "a" }), count(N4, { index: 1, id: "a" })], TWO],
    ["one id and index for every call", [count(N3, { index: 0, id: "a" }), count(N4, { index: 0, id: "a" })], TWO],
    ["no id or index at all", [count(N3, { id: "" }), count(N4, { id: "" })], TWO],
    ["indexes with gaps", [count(N3, { index: 1 }), count(N4, { index: 7 })], TWO],
    [
      "a later index first",
      [count("", { index: 1 }), count("", { index: 0 }), { index: 1, args: N4 }, { index: 0, args: N3 }],
      TWO,
    ],
    ["no arguments", [count(undefined, { id: "a" })], [["count", {}]]],
  ])("%s", async (_, pieces, expected) => {
    const { ran, tools } = spies("count");
    const { result, of } = await play([stream(...pieces.map(piece)), "done"], { tools });
    expect(ran).toEqual(expected);
    expect(of("tool_use")).toHaveLength(expected.length);
    expect(result.text).toBe("done");
  });

  test("however their pieces are cut and interleaved", async () => {
    const text = fc.string({ unit: fc.constantFrom("{", "}", "[", '"', "\\", "a", "é", "😀", "\n") });
    const inputs = fc.array(fc.record({ text, list: fc.array(text, { maxLength: 2 }) }), {
      minLength: 1,
      maxLength: 4,
    });
    const keys = fc.constantFrom(["index"], ["id"], ["id", "index"]);
    let chunks = [];
    const { url } = await fake(({ body }) => (body.messages.length > 1 ? "done" : stream(...chunks)));
    const property = fc.asyncProperty(inputs, keys, fc.gen(), async (written, labels, pick) => {
      const label = (at) => Object.fromEntries(labels.map((key) => [key, key === "id" ? `c${at}` : at]));
      const open = written.map((input, at) => ({ at, rest: JSON.stringify(input) }));
      chunks = open.map(({ at }) => piece(count("", label(at))));
      while (open.length) {
        const which = pick(fc.nat, open.length - 1);
        const size = pick(fc.nat, 8) + 1;
        const { at, rest } = open[which];
        chunks.push(piece({ ...label(at), args: rest.slice(0, size) }));
        open.splice(which, 1, ...(rest.length > size ? [{ at, rest: rest.slice(size) }] : []));
      }
      const { ran, tools } = spies("count");
      await run({ baseURL: url }, { tools });
      expect(ran).toEqual(written.map((input) => ["count", input]));
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
  });
});

test("a read-only call starts while the reply is still open", async () => {
  const stop = new AbortController();
  const tools = [simple("look", () => stop.abort(), { readOnly: true })];
  const reply = { chunks: [piece({ index: 0, id: "a", name: "look", args: N3 })], end: "stall" };
  const { result, requests } = await play([reply], { tools, signal: stop.signal });
  expect(result.stopReason).toBe("aborted");
  await requests[0].closed;
});

test("empty, repeated and odd ids are rewritten in call and result alike", async () => {
  const script = ["", "c0", "c0", "fn.ls:1", "x".repeat(41)].map((id) => calls("count", {}, id));
  const { bodies, result } = await play([...script, "done"], { tools: spies("count").tools });
  const { messages } = bodies.at(-1);
  const asked = messages.flatMap((message) => message.tool_calls?.[0].id ?? []);
  expect(asked).toEqual(["call_1", "c0", "call_3", "call_4", "call_5"]);
  expect(messages.flatMap((message) => message.tool_call_id ?? [])).toEqual(asked);
  expect(result.text).toBe("done");
});

test.each(["length", "stop"])("arguments cut off with %s never run, and repeats end the run", async (finishReason) => {
  const { ran, tools } = spies("Write");
  const cutOff = { ...calls("Write", '{"file_path":"n.txt","content":"alpha be'), finishReason };
  const { result, bodies } = await play(() => cutOff, { tools });
  expect(ran).toEqual([]);
  expect(bodies[1].messages.at(-1).content).toContain("cut off");
  expect([result.stopReason, bodies.length]).toEqual(["max_tokens", 3]);
});

test("a call cut off before its arguments does not run without them", async () => {
  const { ran, tools } = spies("count");
  const { bodies } = await play([{ chunks: [piece(count("")), delta({}, "length"), DONE] }, "done"], { tools });
  expect(ran).toEqual([]);
  expect(bodies[1].messages.at(-1).content).toContain("cut off");
});

test("a list sent as JSON text is decoded, and a text field is left alone", async () => {
  const input = v.object({ ids: v.array(v.number()), note: v.string() });
  const tools = [simple("take", (given) => given, { input })];
  const { of } = await play([calls("take", { ids: "[4,5]", note: "[6]" }), "done"], { tools });
  expect(JSON.parse(of("tool_result")[0].output)).toEqual({ ids: [4, 5], note: "[6]" });
});

test("the calls decide whether the loop goes on, not the finish reason", async () => {
  const { ran, tools } = spies("count");
  const script = [
    { ...calls("count", { n: 3 }), finishReason: "stop" },
    { text: "done", finishReason: "tool_calls" },
  ];
  const { result } = await play(script, { tools });
  expect(ran).toEqual(ONE);
  expect(result).toMatchObject({ stopReason: "end_turn", text: "done" });
});

test("with no finish reason, whole arguments are accepted and cut ones are asked for again", async () => {
  const { ran, tools } = spies("count");
  const script = ['{"n":', N3].map((args) => ({ chunks: [piece(count(args)), DONE] }));
  const { of, bodies } = await play([...script, "done"], { tools, maxRetries: 1 });
  expect(ran).toEqual(ONE);
  expect(of("retry")).toHaveLength(1);
  expect(bodies[1]).toEqual(bodies[0]);
});

test("a whole call in a stream that then breaks does not run", async () => {
  const { ran, tools } = spies("count");
  const { error } = await play([{ ...calls("count", { n: 3 }), end: "cut" }], { tools });
  expect([error.kind, ran]).toEqual(["network", []]);
});
