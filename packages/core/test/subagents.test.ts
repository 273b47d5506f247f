import { ProviderError } from "@binho/core";
import { describe, expect, test } from "vitest";
import { calls, echo, failure, gate, never, pause, play, resultsIn, simple } from "./helpers.ts";

const task = (subagent_type, prompt = "work") => ({
  name: "Task",
  input: { description: "a task", prompt, subagent_type },
});
const agent = (prompt, more = {}) => ({ description: `The ${prompt}`, prompt, ...more });
const using = (inputTokens, reply) => ({ ...reply, usage: { inputTokens, outputTokens: 0, costUsd: inputTokens } });

/** Each agent, known by its system prompt, follows its own list of replies. */
const byAgent = (scripts) => (request, ctx) => {
  const step = scripts[request.system[0] ?? "root"][request.messages.filter(({ role }) => role === "assistant").length];
  return typeof step === "function" ? step(request, ctx) : step;
};

describe("a subagent", () => {
  test("has its own context, prompt, model and tools, and reports its last message", async () => {
    const agents = { scout: agent("scout", { model: "small", tools: ["echo"] }) };
    const script = byAgent({ root: [calls(task("scout", "look")), "done"], scout: ["found it"] });
    const { requests, result } = await play(script, { agents, tools: ["Task", echo, simple("other", () => "")] });
    expect(requests[1]).toMatchObject({
      model: "small",
      system: ["scout"],
      messages: [{ role: "user", content: "look" }],
    });
    expect(requests[1].tools.map(({ name }) => name)).toEqual(["echo"]);
    expect(requests[0].tools.find(({ name }) => name === "Task").description).toContain("scout: The scout");
    expect([resultsIn(result.messages), result.text]).toEqual([["found it"], "done"]);
  });

  test("without a list has its parent's tools, less Task", async () => {
    const script = byAgent({ root: [calls(task("a")), "done"], a: ["ok"] });
    const { requests } = await play(script, { agents: { a: agent("a") }, tools: ["Task", echo] });
    expect(requests[1].tools.map(({ name }) => name)).toEqual(["echo"]);
  });

  test("may have a tool that its parent lacks", async () => {
    const script = byAgent({ root: [calls(task("a")), "done"], a: ["ok"] });
    const { requests } = await play(script, { agents: { a: agent("a", { tools: [echo] }) }, tools: ["Task"] });
    expect(requests.map(({ tools }) => tools.map(({ name }) => name))).toEqual([["Task"], ["echo"], ["Task"]]);
  });

  test("has its events forwarded between start and end, and its usage counted at each level", async () => {
    const agents = { child: agent("child", { tools: ["Task"] }), grandchild: agent("grandchild") };
    const script = byAgent({
      root: [using(10, calls(task("child"))), using(0, { text: "done" })],
      child: [using(20, calls(task("grandchild"))), using(0, { text: "ok" })],
      grandchild: [using(40, { text: "deep" })],
    });
    const { events, of, result } = await play(script, { agents });
    const [child, grandchild] = of("subagent_start");
    expect([child.parentAgentId, grandchild.parentAgentId]).toEqual([result.agentId, child.agentId]);
    expect(events.filter(({ agentId }) => agentId === grandchild.agentId).map(({ type }) => type)).toEqual([
      "subagent_start",
      "turn_start",
      "text_delta",
      "turn_end",
      "subagent_end",
    ]);
    expect([...of("subagent_end"), ...of("result")].map(({ usage }) => usage.inputTokens)).toEqual([40, 60, 70]);
  });

  test("spends from the run's cost cap", async () => {
    const script = byAgent({ root: [using(1, calls(task("a")))], a: Array(9).fill(using(2, calls("nothing"))) });
    const { result } = await play(script, { agents: { a: agent("a") }, maxCostUsd: 4 });
    expect([result.stopReason, result.usage.costUsd]).toEqual(["max_cost", 5]);
  });

  test("cannot dodge the cost cap on an endpoint that reports none", async () => {
    const script = byAgent({ root: [using(1, calls(task("a"))), using(1, { text: "done" })], a: ["free?"] });
    expect((await failure(script, { agents: { a: agent("a") }, maxCostUsd: 9 })).message).toContain("reports no cost");
  });

  test("is reached by abort, and ends before the result", async () => {
    const controller = new AbortController();
    const hang = () => {
      controller.abort();
      return never();
    };
    const script = byAgent({ root: [using(10, calls(task("a")))], a: [using(20, calls("nothing")), hang] });
    const { events, result } = await play(script, { agents: { a: agent("a") }, signal: controller.signal });
    expect(events.slice(-4)).toMatchObject([
      { type: "subagent_end", stopReason: "aborted" },
      { type: "tool_result" },
      {},
      {},
    ]);
    expect(result).toMatchObject({ stopReason: "aborted", usage: { inputTokens: 30, uncountedRequests: 1 } });
  });

  test.each([
    ["fails", new ProviderError({ kind: "credit", message: "no credit" }), "no credit"],
    ["is cut short", { text: "half", ...calls("nothing") }, "stopped before it finished (max_turns)"],
  ])("that %s is an error result", async (_, reply, output) => {
    const { of, result } = await play(byAgent({ root: [calls(task("a")), "done"], a: [reply] }), {
      agents: { a: agent("a", { maxTurns: 1 }) },
    });
    expect(of("tool_result").at(-1)).toMatchObject({
      name: "Task",
      isError: true,
      output: expect.stringContaining(output),
    });
    expect([of("subagent_end").length, result.stopReason]).toEqual([1, "end_turn"]);
  });

  test("asks the root's callback under its own id, and cannot defer", async () => {
    const asked = [];
    const tools = [simple("send", () => "sent", { needsApproval: true })];
    const script = byAgent({ root: [calls(task("a")), "done"], a: [calls("send"), "ok"] });
    const approvalCallback = (_name, _input, ctx) => asked.push(ctx.agentId) && "defer";
    const { of, result } = await play(script, { agents: { a: agent("a") }, tools, approvalCallback });
    expect(asked).toEqual([of("subagent_start")[0].agentId]);
    expect([of("tool_result")[0].output, result.stopReason]).toEqual([expect.stringMatching(/^Denied/), "end_turn"]);
  });
});

describe("limits", () => {
  test("ten run at once, and 200 in a run", async () => {
    const full = gate();
    let running = 0;
    let peak = 0;
    const work = async () => {
      peak = Math.max(peak, ++running);
      if (peak === 10) full.open();
      await full.opened.then(() => pause(0));
      return `${running--}`;
    };
    const { of } = await play(byAgent({ root: [calls(...Array(205).fill(task("a"))), "done"], a: [work] }), {
      agents: { a: agent("a") },
    });
    expect([peak, of("subagent_start").length]).toEqual([10, 200]);
    expect(of("tool_result").filter(({ isError }) => isError)).toHaveLength(5);
  });

  test("they nest three deep", async () => {
    const again = [calls(task("a")), "done"];
    const { of } = await play(byAgent({ root: again, a: again }), { agents: { a: agent("a", { tools: ["Task"] }) } });
    expect(of("subagent_start")).toHaveLength(3);
  });

  test("Task alone offers a general-purpose agent", async () => {
    const { of } = await play([calls(task()), "report", "done"], { tools: ["Task"] });
    expect(of("subagent_start")[0].agentType).toBe("general-purpose");
  });
});
