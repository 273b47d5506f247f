import { collect, fakeAgentBlit, scripted } from "@binho/testing";
import { Agent, IncompleteRunError, listSessions, ProviderError, textOf, tool } from "binho";
import { describe, expect, test } from "vitest";
import { call, closing, folder, resultsIn } from "./helpers.ts";

const HINT = "Use tools when they help answer accurately.";
const named = (name, flags = {}) => tool({ name, description: "", execute: () => name, ...flags });
const said = async (chunks) => (await collect(chunks)).join("");
const contents = (messages) => messages.map(({ content }) => textOf(content));
const parrot = ({ messages, purpose }) => (purpose ? "A summary." : `re: ${textOf(messages.at(-1).content)}`);
const transient = () => new ProviderError({ kind: "server", retryAfterMs: 0 });

function setUp(script, options = {}) {
  const provider = scripted(script);
  return { requests: provider.requests, agent: closing(new Agent({ model: "m", provider, ...options })) };
}

describe("a conversation", () => {
  test("carries on from run to run under one id", async () => {
    const { agent, requests } = setUp(parrot, { messages: [{ role: "user", content: "hello" }] });
    expect(await said(agent.run("one"))).toBe("re: one");
    const result = await agent.stream("two").result();
    expect(contents(requests[1].messages)).toEqual(["hello", "one", "re: one", "two"]);
    expect([result.agentId, result.sessionId]).toEqual([agent.agentId, agent.sessionId]);
  });

  test("does not interleave overlapping runs", async () => {
    const { agent } = setUp((request) => new Promise((resolve) => setTimeout(resolve, 10, parrot(request))));
    await Promise.all(["a", "b", "c"].map((message) => said(agent.run(message))));
    expect(contents(agent.messages)).toEqual(["a", "re: a", "b", "re: b", "c", "re: c"]);
  });

  test("keeps five earlier exchanges word for word by default", async () => {
    const { agent, requests } = setUp(parrot);
    for (let n = 1; n <= 9; n++) await said(agent.run(`m${n}`));
    const [summary, ...rest] = contents(requests.at(-1).messages);
    expect(summary).toContain("A summary.");
    expect(rest).not.toContain("m3");
    expect(rest).toEqual(expect.arrayContaining(["m5", "m9"]));
  });

  test("survives a failed run and one that was left early", async () => {
    const { agent, requests } = setUp([new Error("boom"), { text: "wait", ...call("slow") }, "fine"], {
      customTools: [tool({ name: "slow", description: "", execute: () => new Promise(() => {}) })],
    });
    await expect(said(agent.run("one"))).rejects.toThrow("boom");
    for await (const event of agent.stream("two")) if (event.type === "tool_use") break;
    expect(await said(agent.run("three"))).toBe("fine");
    expect(contents(requests[2].messages.filter(({ role }) => role === "user"))).toEqual(["one", "two", "three"]);
  });

  test("is saved, resumed and forked by session", async () => {
    const dir = folder();
    const first = setUp(parrot, { session: { dir }, messages: [{ role: "user", content: "hello" }] });
    for (const message of ["one", "two"]) await said(first.agent.run(message));
    const fork = setUp(parrot, { session: { dir, id: first.agent.sessionId, fork: true } });
    for (const message of ["x", "y"]) await said(fork.agent.run(message));
    const resumed = setUp(parrot, { session: { dir, id: first.agent.sessionId } });
    await said(resumed.agent.run("three"));
    const before = ["hello", "one", "re: one", "two", "re: two"];
    expect(contents(fork.requests[1].messages)).toEqual([...before, "x", "re: x", "y"]);
    expect(contents(resumed.requests[0].messages)).toEqual([...before, "three"]);
    expect((await listSessions({ dir })).map(({ id }) => id).sort()).toEqual(
      [first.agent.sessionId, fork.agent.sessionId].sort(),
    );
  });

  test("resumes a deferred call when streamed without a message", async () => {
    const answers = ["defer", true];
    const options = { customTools: [named("pay", { needsApproval: true })], approvalCallback: () => answers.shift() };
    const { agent } = setUp([call("pay"), "paid"], options);
    await expect(said(agent.run("pay"))).rejects.toMatchObject({ stopReason: "awaiting_approval" });
    expect(resultsIn((await agent.stream().result()).messages)).toEqual(["pay"]);
  });
});

describe("run", () => {
  test("yields the root agent's text alone", async () => {
    const task = call("Task", { description: "d", prompt: "p" });
    expect(await said(setUp([task, "inner", "outer"], { tools: ["Task"] }).agent.run("go"))).toBe("outer");
  });

  test("retries a turn only while it has yielded nothing", async () => {
    const { agent, requests } = setUp([transient(), { text: "Hel", error: transient() }, "never"], {
      fallbackModels: ["b"],
    });
    await expect(said(agent.run("go"))).rejects.toBeInstanceOf(ProviderError);
    expect(requests).toHaveLength(2);
  });

  test("throws after 25 rounds, with the result", async () => {
    const { agent, requests } = setUp(() => call("a"), { customTools: [named("a")] });
    const error = await said(agent.run("go")).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(IncompleteRunError);
    expect([error.stopReason, requests.length, error.result.messages.length]).toEqual(["max_turns", 25, 51]);
  });

  test("ends quietly on the caller's abort, which spares the next run", async () => {
    const { agent } = setUp([() => new Promise(() => {}), "ok"]);
    expect(await said(agent.run("one", { signal: AbortSignal.timeout(50) }))).toBe("");
    expect(await said(agent.run("two"))).toBe("ok");
  });

  test("denies a call that needs approval where nobody can be asked", async () => {
    const { agent } = setUp([call("pay"), "no"], { customTools: [named("pay", { needsApproval: true })] });
    await said(agent.run("go"));
    expect(resultsIn(agent.messages)[0]).toMatch(/^Denied/);
  });
});

test.each([
  [undefined, HINT],
  ["Be brief.", `Be brief.\n\n${HINT}`],
  [`${HINT} Be brief.`, `${HINT} Be brief.`],
])("the system prompt %j gets the tool hint once", async (systemPrompt, sent) => {
  const { agent, requests } = setUp(["ok"], { systemPrompt });
  await said(agent.run("go"));
  expect(requests[0].system).toEqual([sent]);
});

test("registerTool adds or replaces a tool for later runs", async () => {
  const { agent, requests } = setUp(parrot, { customTools: [named("a")] });
  await said(agent.run("one"));
  agent.registerTool(named("b"));
  agent.registerTool({ ...named("a"), description: "new" });
  await said(agent.run("two"));
  expect(requests.map(({ tools }) => tools.map(({ name, description }) => name + description))).toEqual([
    ["a"],
    ["anew", "b"],
  ]);
});

test("wrong options are refused at once", () => {
  expect(() => setUp([], { max_tool_rounds: 3 })).toThrow('Did you mean "maxToolRounds"?');
  expect(() => setUp([], { maxTurns: -1 })).toThrow('"maxTurns" must be');
});

test("close aborts the run, and closes each plugin once, not after each run", async () => {
  let closed = 0;
  const { agent } = setUp(["ok", () => new Promise(() => {})], {
    plugins: [{ name: "p", close: async () => void closed++ }],
  });
  await said(agent.run("one"));
  const hanging = agent.stream("two");
  await hanging.next();
  expect(closed).toBe(0);
  await agent.close();
  await agent.close();
  expect([(await hanging.result()).stopReason, closed]).toEqual(["aborted", 1]);
  await expect(said(agent.run("three"))).rejects.toThrow("closed");
});

describe("AgentBlit", () => {
  const withBlit = async (options = {}) => {
    const blit = closing(await fakeAgentBlit({ tools: [{ name: "remote", execute: () => "from afar" }] }));
    return {
      blit,
      ...setUp([call("remote"), "one", "two"], { agentblitApiKey: "k", agentblitUrl: blit.url, ...options }),
    };
  };

  test("gets one agent_init, each run's events and tracked ones, under the agent's ids", async () => {
    const { blit, agent } = await withBlit();
    agent.track("opened", { plan: "team" });
    await agent.flush();
    for (const message of ["a", "b"]) await said(agent.run(message));
    await agent.flush();
    expect(blit.events.map(({ type }) => type).join(" ")).toBe(
      "opened agent_init user_prompt llm_call tool_call llm_call user_prompt llm_call",
    );
    expect(new Set(blit.events.map((event) => event.agent_id + event.session_id))).toEqual(
      new Set([agent.agentId + agent.sessionId]),
    );
  });

  test("keeps its tools without telemetry", async () => {
    const { blit, agent } = await withBlit({ agentblitTelemetry: false });
    await said(agent.run("a"));
    await agent.close();
    expect([resultsIn(agent.messages)[0], blit.events]).toEqual([expect.stringContaining("from afar"), []]);
  });
});
