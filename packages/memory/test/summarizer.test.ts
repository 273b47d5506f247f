import { estimateTokens, ProviderError, query, toolResult } from "@binho/core";
import { session, summarizer } from "@binho/memory";
import { scripted } from "@binho/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calls, contents, expectValid, run, tempDir, toolOf } from "./helpers.ts";

const PREFIX = "Summary of earlier conversation:\n";
const TASK = "Count the  ships, word for word.";
const compaction = () => [summarizer({ compaction: true })];
const filler = (tokens) => "abc ".repeat(tokens);

/** A model that enforces its window and the pairing of calls. `turn` gives its nth reply. */
function model(window, turn, { summary = () => "gist", tokensOf = estimateTokens } = {}) {
  const turns = [];
  const summaries = [];
  const refused = [];
  const provider = scripted((request, ctx) => {
    const inputTokens = tokensOf(request);
    if (inputTokens > window) return refused.push(request) && new ProviderError({ kind: "overflow" });
    expectValid(request.messages);
    const reply = request.purpose ? summary(summaries.push(request), request) : turn(turns.push(request), ctx);
    if (reply instanceof Error) return reply;
    const room = Math.min(window - inputTokens, request.maxTokens ?? window);
    if (request.purpose && estimateTokens(reply.text ?? reply) > room) return { text: "The", finishReason: "length" };
    return { usage: { inputTokens, outputTokens: 5 }, ...(typeof reply === "string" ? { text: reply } : reply) };
  });
  return { provider, turns, summaries, refused };
}

const reads =
  (count, perTurn = 1) =>
  (n) =>
    n <= count ? calls(...Array(perTurn).fill("read")) : "done";
const read = (tokens) => [toolOf("read", (_input, ctx) => `<${ctx.toolCallId}> ${filler(tokens)}`, { readOnly: true })];
const textIn = (requests) => requests.flatMap(contents).join("\n");

describe("maxHistory", () => {
  async function chat(prompts, maxHistory, options) {
    const plugins = [summarizer({ maxHistory })];
    let result = { messages: [] };
    for (const prompt of prompts) result = await run(prompt, plugins, { ...options, messages: result.messages });
    return result;
  }

  test("keeps whole exchanges, and folds only what is new into the last summary", async () => {
    const { provider, summaries } = model(1e6, (n) => (n % 2 ? calls("read", "read") : "ok"), {
      summary: (n) => `gist ${n}`,
    });
    const result = await chat(["alpha", "beta", "gamma", "delta"], 2, { provider, tools: read(1) });
    const requests = result.messages.filter(({ role }) => role === "user");
    expect(contents({ messages: requests })).toEqual([`${PREFIX}gist 2`, "gamma", "delta"]);
    expect(result.messages).toHaveLength(11);
    expect(summaries).toHaveLength(2);
    expect(textIn([summaries[1]])).toMatch(/gist 1.*beta.*<call_3>.*<call_4>/s);
    expect(textIn([summaries[1]])).not.toMatch(/alpha|gamma/);
  });

  test("counts the summary's cost, and keeps its text out of the events", async () => {
    const usage = { inputTokens: 10, outputTokens: 1, costUsd: 0.25 };
    const provider = scripted(({ purpose }) => ({ text: purpose ?? "ok", thinking: purpose, usage }));
    const result = await chat([filler(100), "beta"], 1, { provider });
    expect(result.usage).toMatchObject({ inputTokens: 20, costUsd: 0.5 });
    expect([...result.events("text_delta"), ...result.events("thinking_delta")]).toMatchObject([{ delta: "ok" }]);
    const [event] = result.events("compaction");
    expect(event).toMatchObject({ trigger: "max_history", messagesSummarized: 2 });
    expect(event.tokensAfter).toBeLessThan(event.tokensBefore);
  });

  test("does not count what plugins wrote, and carries state past the cut", async () => {
    const messages = [
      { role: "user", content: "alpha", state: { cwd: "/src" } },
      { role: "user", content: "beta" },
      { role: "user", content: "note", source: "hook" },
    ];
    const result = await run("gamma", [summarizer({ maxHistory: 2 })], { messages });
    expect(contents(result)).toEqual([`${PREFIX}ok`, "beta", "note", "gamma", "ok"]);
    expect(result.messages[0].state).toEqual({ cwd: "/src" });
  });

  test("keeps the history and answers when the summary fails, without trying on every turn", async () => {
    const { provider, summaries } = model(1e6, (n) => (n === 2 ? calls("read") : "ok"), {
      summary: () => new Error("down"),
    });
    const result = await chat(["alpha", "beta"], 1, { provider, tools: read(1) });
    expect(result).toMatchObject({ stopReason: "end_turn", messages: { length: 6 } });
    expect(result.events("warning")).toMatchObject([{ message: expect.stringMatching(/history was kept.*down/) }]);
    expect(summaries).toHaveLength(1);
  });

  test("alone does not compact a run that overflows", async () => {
    const { provider } = model(8000, reads(5));
    const result = await run(TASK, [summarizer({ maxHistory: 5 })], { provider, tools: read(3000) });
    expect(result.stopReason).toBe("context_full");
  });
});

describe.each([
  ["a known window", (contextWindow) => ({ contextWindow })],
  ["an unknown window", () => ({})],
])("compaction in %s", (_name, windowOption) => {
  test("keeps a tool loop going, with the request and the newest result word for word", async () => {
    const { provider, turns } = model(8000, reads(5));
    const result = await run(TASK, compaction(), { provider, tools: read(3000), ...windowOption(8000) });
    expect(result).toMatchObject({ stopReason: "end_turn", text: "done" });
    expect(result.events("compaction").length).toBeGreaterThan(1);
    for (const [n, request] of turns.entries()) {
      expect(contents(request).filter((content) => content === TASK)).toHaveLength(1);
      expect(request.messages.at(-1).content).toBe(n ? `<call_${n}> ${filler(3000)}` : TASK);
    }
  });

  test.each([
    ["one batch", 5, 3000],
    ["one result", 1, 45_000],
  ])("summarises in pieces when %s is larger than the window", async (_what, perTurn, tokens) => {
    const { provider, summaries } = model(8000, reads(1, perTurn), { summary: (n) => `gist ${n}` });
    const result = await run(TASK, compaction(), { provider, tools: read(tokens), ...windowOption(8000) });
    expect(contents(result)).toEqual([expect.stringContaining(`${PREFIX}gist ${summaries.length}`), TASK, "done"]);
    expect(textIn([summaries[1]])).toContain("gist 1");
    const transcript = summaries.map((request) => textIn([request]).match(/<transcript>\n(.*)\n<\/transcript>/s)[1]);
    expect(transcript.join("").match(/abc/g)).toHaveLength(perTurn * tokens);
  });

  test("starts from a history that is over the window", async () => {
    const messages = Array.from({ length: 24 }, (_, n) => ({
      role: n % 2 ? "assistant" : "user",
      content: filler(400),
    }));
    const { provider } = model(8000, reads(0));
    const result = await run(TASK, compaction(), { provider, messages, ...windowOption(8000) });
    expect(contents(result).slice(-3)).toEqual([filler(400), TASK, "done"]);
  });

  test.each([3000, 5000, 7000, 7700, 15_000])("leaves room for a full-length summary of %i tokens", async (tokens) => {
    const summary = (_n, { system }) => filler(Math.round(Number(system[0].match(/(\d+) words/)[1]) * 1.4));
    const { provider } = model(8000, reads(4), { summary });
    const result = await run(TASK, compaction(), { provider, tools: read(tokens), ...windowOption(8000) });
    expect(result.text).toBe("done");
  });

  test("shrinks a summary that was written for a larger window", async () => {
    const messages = [
      { role: "user", source: "summary", content: PREFIX + filler(1500) },
      { role: "assistant", content: filler(500) },
    ];
    const { provider } = model(1200, reads(0));
    expect((await run(TASK, compaction(), { provider, messages, ...windowOption(1200) })).text).toBe("done");
  });

  test("works for a model that counts three times the estimate", async () => {
    const { provider } = model(8000, reads(20), { tokensOf: (request) => 3 * estimateTokens(request) });
    expect((await run(TASK, compaction(), { provider, tools: read(700), ...windowOption(8000) })).text).toBe("done");
  });

  test.each([
    ["the system prompt", TASK, filler(9000)],
    ["the request", filler(9000), undefined],
  ])("stops without a summary when %s alone does not fit", async (_what, prompt, systemPrompt) => {
    const { provider, summaries } = model(8000, reads(0));
    const result = await run(prompt, compaction(), { provider, systemPrompt, ...windowOption(8000) });
    expect(result).toMatchObject({ stopReason: "context_full", messages: [{ content: prompt }] });
    expect(summaries).toEqual([]);
  });

  test.each([
    ["is empty", ""],
    ["fails", new ProviderError({ kind: "server" })],
    ["is cut off", { text: "The user wa", finishReason: "length" }],
  ])("keeps the history and stops when the summary %s", async (_what, reply) => {
    const { provider } = model(8000, reads(5), { summary: () => reply });
    const result = await run(TASK, compaction(), { provider, tools: read(3000), ...windowOption(8000) });
    expect(result).toMatchObject({ stopReason: "context_full", messages: { 0: { content: TASK }, length: 7 } });
    expect(result.events("warning")).toHaveLength(1);
    expect(result.events("compaction")).toEqual([]);
  });

  test("never parts a call from its result, whatever the sizes, and resumes the same", async () => {
    const batches = fc.array(fc.array(fc.integer({ min: 0, max: 2500 }), { minLength: 1, maxLength: 4 }), {
      minLength: 4,
    });
    const property = fc.asyncProperty(batches, async (sizes) => {
      const batch = (n) => ({ toolCalls: sizes[n - 1].map((size) => ({ name: "read", input: { size } })) });
      const { provider } = model(3000, (n) => (n <= sizes.length ? batch(n) : "done"));
      const tools = [toolOf("read", ({ size }) => "😀".repeat(size / 2), { readOnly: true })];
      const saved = session({ id: "s", dir: tempDir() });
      const result = await run(TASK, [saved, ...compaction()], { provider, tools, ...windowOption(3000) });
      expect(result.text).toBe("done");
      expect((await run(undefined, [saved])).messages).toEqual(result.messages);
    });
    await fc.assert(property, { seed: 3, numRuns: 25 });
  });
});

test("a run of 1,000 turns stays inside a 32k window", async () => {
  const { provider, turns, summaries, refused } = model(32_000, reads(999), { summary: () => filler(1000) });
  const result = await run(TASK, compaction(), { provider, tools: read(500), contextWindow: 32_000, maxTurns: 1000 });
  expect(result).toMatchObject({ stopReason: "end_turn", text: "done" });
  expect(refused).toEqual([]);
  expect(turns).toHaveLength(1000);
  expect(turns.every((request) => contents(request).includes(TASK))).toBe(true);
  expect(summaries.length).toBeLessThan(60);
  expect(result.usage.inputTokens).toBe(provider.requests.reduce((sum, request) => sum + estimateTokens(request), 0));
}, 120_000);

test("an output cap as large as the window does not make it compact on every turn", async () => {
  const { provider } = model(8000, reads(10));
  const result = await run(TASK, compaction(), { provider, tools: read(1000), contextWindow: 8000, maxTokens: 8000 });
  expect(result.text).toBe("done");
  expect(result.events("compaction")).toHaveLength(1);
  for (const request of provider.requests)
    expect(estimateTokens(request) + request.maxTokens).toBeLessThanOrEqual(8000);
});

test("a summary that frees nothing is dropped, and not asked for again", async () => {
  const messages = [{ role: "user", content: filler(300) }];
  const { provider, summaries } = model(8000, reads(0), { summary: () => filler(400) });
  const result = await run(TASK, compaction(), { provider, messages, systemPrompt: filler(7900) });
  expect(contents(result)).toEqual([filler(300), TASK]);
  expect(result.events("warning")).toMatchObject([{ message: expect.stringContaining("no shorter") }]);
  expect(summaries).toHaveLength(1);
});

test("gives up on a model that refuses every request as too long", async () => {
  const messages = [{ role: "user", content: filler(50_000) }];
  const { provider } = model(0, reads(0));
  const result = await run(TASK, compaction(), { provider, messages });
  expect(result).toMatchObject({ stopReason: "context_full", messages: { length: 2 } });
  expect(provider.requests.length).toBeLessThan(15);
});

test("a message sent in mid-run does not displace the request that began it", async () => {
  const { provider } = model(8000, (n) => {
    if (n === 1) running.send("And the boats.");
    return reads(6)(n);
  });
  const running = query({ prompt: TASK, options: { model: "m", provider, tools: read(3000), plugins: compaction() } });
  expect(contents(await running.result()).slice(1, 3)).toEqual([TASK, "And the boats."]);
});

test("a subagent compacts its own conversation, and its state survives", async () => {
  const task = { toolCalls: [{ name: "Task", input: { description: "d", prompt: TASK } }] };
  const child = (n, ctx) => (n < 7 ? calls("read") : `saw ${ctx.messages[0].state.seen}`);
  const { provider } = model(8000, (n, ctx) => (ctx.parent ? child(n, ctx) : n === 1 ? task : "done"));
  const tools = ["Task", toolOf("read", () => toolResult({ content: filler(3000), state: { seen: "it" } }))];
  const result = await run("Delegate.", compaction(), { provider, tools });
  expect(contents(result)).toEqual(["Delegate.", "", "saw it", "done"]);
  expect(result.events("compaction")[0].parentAgentId).toBe(result.agentId);
});

test("an abort during a summary ends the run as aborted, with its history", async () => {
  const controller = new AbortController();
  const { provider } = model(8000, reads(5), { summary: () => controller.abort() ?? "gist" });
  const result = await run(TASK, compaction(), { provider, tools: read(3000), signal: controller.signal });
  expect(result).toMatchObject({ stopReason: "aborted", messages: { length: 7 } });
  expect(result.events("warning")).toEqual([]);
});

test("bad options are refused by name", () => {
  expect(() => summarizer({ maxHistory: 0 })).toThrow(/"maxHistory" must be a whole number of at least 1/);
  expect(() => summarizer({ compaction: "yes" })).toThrow(/"compaction" must be boolean/);
});
