import { beforeEach, describe, expect, test } from "vitest";
import { calls, cleanEnvironment, delta, intercept, piece, play, playRouter, spies, stream } from "./helpers.ts";

beforeEach(cleanEnvironment);

const { tools } = spies("count");
const call = piece({ index: 0, id: "a", name: "count", args: "{}" });
const details = (...list) => list.map((detail) => delta({ reasoning_details: [detail] }));
const text = (value, rest = {}) => ({ type: "reasoning.text", text: value, ...rest });
const summary = (value) => ({ type: "reasoning.summary", summary: value });
const encrypted = { type: "reasoning.encrypted", data: "E1", id: "a", format: "google-gemini-v1" };
const replies = (body) => body.messages.filter(({ role }) => role === "assistant");

describe("reasoning details go back", () => {
  const [first, second] = [text("a", { index: 0, signature: "S1" }), text("b", { index: 1, signature: "S2" })];
  const hidden = text("", { index: 1, signature: "S2" });
  const signed = [text("abcd", { signature: "S1" })];
  test.each([
    ["merged and signed", [text("ab"), text("cd"), text(undefined, { signature: "S1" })], signed],
    ["with a signature that came bare", [text("ab"), text("cd"), { signature: "S1" }], signed],
    ["with a signature that came first", [text("ab", { signature: "S1" }), text("cd", { signature: "" })], signed],
    ["block by block", [first, second], [first, second]],
    ["with a block whose text is withheld", [first, hidden], [first, hidden]],
    ["in order", [summary("a"), summary("b"), encrypted, summary("c")], [summary("ab"), encrypted, summary("c")]],
    ["unless they lack a signature that is needed", [text("ab")], undefined],
    ["unsigned where none is needed", [text("ab", { format: "unknown" })], [text("ab", { format: "unknown" })]],
  ])("%s, even after a call with bad input", async (_, sent, expected) => {
    const bad = piece({ index: 0, id: "a", name: "count", args: '{"n": seven}' });
    const { bodies } = await playRouter([stream(...details(...sent), bad), "done"], { tools });
    expect(replies(bodies[1])[0].reasoning_details).toEqual(expected);
  });

  test("from saved messages, to the family that wrote them and no other", async () => {
    const { result } = await playRouter([stream(...details(first), call), "done"], { tools });
    const messages = JSON.parse(JSON.stringify(result.messages));
    const replayed = async (model) => replies((await playRouter(["ok"], { model, messages })).bodies[0])[0];
    expect((await replayed("anthropic/claude-opus-4.5")).reasoning_details).toEqual([first]);
    expect(await replayed("google/gemini-3-pro")).not.toHaveProperty("reasoning_details");
  });
});

test("reasoning that comes twice is shown once", async () => {
  const both = delta({ reasoning: "ab", reasoning_details: [text("ab")] });
  const { of } = await playRouter([stream(both, ...details(text("cd")), delta({ content: "hi" }))]);
  expect(of("thinking_delta").map((event) => event.delta)).toEqual(["ab", "cd"]);
});

test.each(["reasoning_content", "reasoning"])("each turn's own %s goes back in that field", async (field) => {
  const turn = (...pieces) => stream(...pieces.map((each) => delta({ [field]: each })), call);
  const { bodies } = await play([turn("h", "m"), turn("so"), "done"], { tools });
  const thoughts = replies(bodies[2]).map(({ role, content, tool_calls, ...rest }) => rest);
  expect(thoughts).toEqual([{ [field]: "hm" }, { [field]: "so" }]);
});

describe("the upstream that signed reasoning", () => {
  const signed = stream({ provider: "P1", ...delta({ reasoning_details: [encrypted] }) }, call);
  const model = "google/gemini-3-pro";

  test("is preferred until the user speaks again", async () => {
    const { bodies, result } = await playRouter([signed, calls("count"), "done"], { model, tools });
    expect(bodies.map((body) => body.provider)).toEqual([undefined, { order: ["P1"] }, { order: ["P1"] }]);
    expect((await playRouter(["ok"], { model, messages: result.messages })).bodies[0].provider).toBeUndefined();
  });

  test.each([
    [{ order: ["p2", "p1"] }, ["p1", "p2"]],
    [{ order: ["p2"], zdr: true }, ["P1", "p2"]],
    [{ order: ["p2"], allow_fallbacks: false }, ["p2"]],
  ])("keeps within the routing %j", async (providerRouting, order) => {
    const { bodies } = await playRouter([signed, "done"], { model, tools, provider: { providerRouting } });
    expect(bodies.map((body) => body.provider)).toEqual([providerRouting, { ...providerRouting, order }]);
  });
});

describe("Gemini's thought signature", () => {
  const gemini = { model: "gemini/gemini-3-pro", provider: { apiKey: "AIza-0123456789" }, tools };
  const extra_content = { google: { thought_signature: "T1" } };
  const [one, two] = [1, 2].map((n) => piece({ id: "", name: "count", args: `{"n":${n}}` }));
  const alone = delta({ tool_calls: [{ extra_content }] });
  const extras = (body) => replies(body)[0].tool_calls.map((each) => each.extra_content);

  test.each([
    ["after", [one, alone, two]],
    ["before", [alone, one, two]],
  ])("goes back on its call when it comes %s it", async (_, chunks) => {
    const { bodies } = await intercept([stream(...chunks), "done"], gemini);
    expect(extras(bodies[1])).toEqual([extra_content, undefined]);
  });

  test("has a stand-in on another model's calls", async () => {
    const { result } = await play([stream(one, two), "done"], { tools });
    const { bodies } = await intercept(["ok"], { ...gemini, messages: result.messages });
    expect(extras(bodies[0])).toEqual([
      { google: { thought_signature: "skip_thought_signature_validator" } },
      undefined,
    ]);
  });
});
