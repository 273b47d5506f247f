import { toolResult } from "@binho/core";
import { describe, expect, test } from "vitest";
import { calls, delta, PNG, piece, play, playRouter, refusal, simple, spies, stream } from "./helpers.ts";

// The fake server refuses unpaired calls, blank or ill-formed text and arguments that do not parse.
const batch = (...names) => ({ toolCalls: names.map((name) => ({ name })) });
const results = (body) => body.messages.filter(({ role }) => role === "tool").map(({ content }) => content);
const roles = (body) => body.messages.map(({ role }) => role);

async function goOn(messages, options = {}) {
  const { result, bodies } = await play(["ok"], { prompt: "go on", messages, ...options });
  expect(result.text).toBe("ok");
  return bodies[0];
}

test("an interrupted batch has a true result for each call", async () => {
  const stop = new AbortController();
  const hang = () => new Promise(() => stop.abort());
  const tools = [simple("a", () => "real"), simple("b", hang), simple("c", () => "never")];
  const { result } = await play([batch("a", "b", "c")], { tools, signal: stop.signal });
  expect(results(await goOn(result.messages))).toEqual([
    "real",
    expect.stringMatching(/may have had effects/i),
    expect.stringMatching(/not started/i),
  ]);
});

test("denied and unanswered approvals have results before the next prompt", async () => {
  const tools = ["a", "b"].map((name) => simple(name, () => "ran", { needsApproval: true }));
  const { result } = await play([batch("a", "b")], { tools, approvalCallback: (name) => name === "b" && "defer" });
  const body = await goOn(result.messages);
  expect(roles(body)).toEqual(["user", "assistant", "tool", "tool", "user"]);
  expect(results(body)).toEqual([expect.stringMatching(/^Error: /), expect.stringMatching(/^Error: /)]);
});

test("a history cut between two results of a batch is still sent in pairs", async () => {
  const { result } = await play([batch("a", "b"), "done"], { tools: spies("a", "b").tools });
  expect(roles(await goOn(result.messages.slice(0, 3)))).toEqual(["user", "assistant", "tool", "tool", "user"]);
  expect(roles(await goOn(result.messages.slice(3)))).toEqual(["assistant", "user"]);
});

test("an abort before the first token leaves no empty turn", async () => {
  const stop = new AbortController();
  const { result } = await play([() => new Promise(() => stop.abort())], { signal: stop.signal });
  expect(roles(await goOn(result.messages))).toEqual(["user", "user"]);
});

test.each([play, playRouter])("blank text and an empty result are not sent (%#)", async (start) => {
  const { bodies, result } = await start([{ text: "\n\n", ...calls("a") }, "done"], { tools: [simple("a", () => "")] });
  expect(bodies[1].messages[1].content).toBeNull();
  expect(JSON.stringify(results(bodies[1]))).toContain("(no output)");
  expect(result.text).toBe("done");
});

test.each([
  ["a", '{"n": seven}', '{"n": seven}'],
  ["a", "[1]", "[1]"],
  ["functions.a", "{}", "functions.a"],
  ["", "{}", "no tool named"],
])("the call %s(%s) is quoted in its error and replayed as valid", async (name, input, quoted) => {
  const { bodies, result } = await play([calls(name, input), "done"], { tools: spies("a").tools });
  expect(bodies[1].messages[1].tool_calls[0].function.arguments).toBe("{}");
  expect(results(bodies[1])[0]).toContain(quoted);
  expect(result.text).toBe("done");
});

test("half a surrogate pair is sent nowhere, and text that looks like one is kept", async () => {
  const tools = [simple("a", () => "r\ud83d", { description: "d\ud83d", input: { type: "object" } })];
  const args = JSON.stringify({ half: "\ud83d", path: "C:\\udead\\\ud83d😀" });
  const reply = stream(delta({ reasoning_content: "t\ud83d" }), piece({ name: "a", args }));
  const { bodies, result } = await play([reply, "done"], { tools, prompt: "p\ud83d" });
  expect(result.text).toBe("done");
  const replayed = JSON.parse(bodies[1].messages[1].tool_calls[0].function.arguments);
  expect(replayed).toEqual({ half: "\ufffd", path: "C:\\udead\\\ufffd😀" });
});

describe("images", () => {
  const asUrl = { type: "image_url", image_url: { url: `data:image/png;base64,${PNG.data}` } };
  const tools = [simple("shot", () => toolResult({ content: [PNG] })), simple("a", () => "ok")];

  test("in a prompt go as data or by address", async () => {
    const { bodies } = await play(["ok"], { prompt: [PNG, { type: "image", url: "https://example.com/a.png" }] });
    expect(bodies[0].messages[0].content).toEqual([
      asUrl,
      { type: "image_url", image_url: { url: "https://example.com/a.png" } },
    ]);
  });

  test("in results follow the whole batch", async () => {
    const { bodies } = await play([batch("shot", "a"), "done"], { tools });
    expect(roles(bodies[1])).toEqual(["user", "assistant", "tool", "tool", "user"]);
    expect(bodies[1].messages[4].content).toEqual([{ type: "text", text: expect.stringContaining("shot") }, asUrl]);
  });

  test.each([
    [400, "Could not process image"],
    [404, "No endpoints found that support image input"],
    [500, "image input is not supported - hint: you may need to provide the mmproj"],
  ])("refused with %i become notes, for later turns too", async (status, message) => {
    const { requests, result } = await play([calls("shot"), refusal(status, { message }), calls("a"), "done"], {
      tools,
    });
    expect(requests.map(({ raw }) => raw.includes(PNG.data))).toEqual([false, true, false, false]);
    expect(result.text).toBe("done");
  });

  test.each(["model 'llama-vision' not found", "This model needs provisioned throughput"])(
    "are kept when the error is: %s",
    async (message) => {
      const { error } = await play([refusal(404, { message })], { model: "llama-vision", prompt: [PNG] });
      expect(error.kind).toBe("not_found");
      expect(error.result.messages[0].content).toEqual([PNG]);
    },
  );
});
