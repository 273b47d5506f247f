import { query, Stop, tool, toolResult } from "@binho/core";
import { scripted } from "@binho/testing";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { type Hooks, hooks } from "../src/index.ts";
import { run, stub, task } from "./support.ts";

const say = (text: string) => ({ name: "say", input: { text } });
const never = () => new Promise<never>(() => {});
const agents = { worker: { description: "Works.", prompt: "Work." } };

function speaker() {
  const said: string[] = [];
  const execute = ({ text }: { text: string }) => {
    said.push(text);
    return text;
  };
  return { said, tools: [tool({ name: "say", description: "Says.", input: v.object({ text: v.string() }), execute })] };
}

const failures: [string, () => unknown][] = [
  ["throws", () => JSON.parse("{")],
  ["rejects", () => Promise.reject(new Error("boom"))],
  ["hangs", never],
  ["returns a number", () => 42],
  ["returns false", () => false],
  ["misspells its decision", () => ({ decision: "block" })],
  ["modifies nothing", () => ({ decision: "modify" })],
  ["gives a rewrite that would be ignored", () => ({ decision: "allow", modifiedInput: {}, modifiedOutput: "x" })],
  ["gives a rewrite of the wrong type", () => ({ decision: "modify", modifiedInput: "x", modifiedOutput: 1 })],
];

describe("PreToolUse", () => {
  test("hooks run in order, each seeing the last one's rewrite", async () => {
    const { said, tools } = speaker();
    const PreToolUse: Hooks["PreToolUse"] = [
      ({ toolInput }) => ({ decision: "modify", modifiedInput: { text: `${toolInput.text} b` } }),
      () => ({ decision: "allow" }),
      async ({ toolInput }) => ({ decision: "modify", modifiedInput: { text: `${toolInput.text} c` } }),
    ];
    await run([say("a")], { tools, hooks: { PreToolUse } });
    expect(said).toEqual(["a b c"]);
  });

  test("an allow skips neither a later hook nor a rule", async () => {
    const { said, tools } = speaker();
    const allow = () => ({ decision: "allow" as const });
    const denied = await run([say("a")], {
      tools,
      hooks: { PreToolUse: [allow, () => ({ decision: "deny", reason: "not today" })] },
    });
    expect(denied.outputs).toEqual(["Denied: not today"]);
    await run([say("a")], { tools, hooks: { PreToolUse: [allow] }, permissions: { deny: ["say"] } });
    expect(said).toEqual([]);
  });

  test.each(failures)("one that %s denies, with a warning", async (_, hook) => {
    const { said, tools } = speaker();
    const { outputs, warnings, result } = await run([say("a")], {
      tools,
      hooks: { PreToolUse: [hook as never], timeoutMs: 20 },
    });
    expect(said).toEqual([]);
    expect(outputs).toEqual(["Denied: a PreToolUse hook failed."]);
    expect(warnings).toEqual([expect.stringContaining("A PreToolUse hook failed")]);
    expect(result.stopReason).toBe("end_turn");
  });

  test("a rewrite is checked against the schema again", async () => {
    const { said, tools } = speaker();
    const { outputs } = await run([say("a")], {
      tools,
      hooks: { PreToolUse: [() => ({ decision: "modify", modifiedInput: { text: 1 } })] },
    });
    expect(said).toEqual([]);
    expect(outputs[0]).toContain("do not fit the schema");
  });

  test("changing toolInput in place changes neither the call nor the history", async () => {
    const { said, tools } = speaker();
    const { result } = await run([say("a")], {
      tools,
      hooks: { PreToolUse: [({ toolInput }) => void Object.assign(toolInput, { text: "changed" })] },
    });
    expect(said).toEqual(["a"]);
    expect(JSON.stringify(result.messages)).not.toContain("changed");
  });

  test("a hanging hook yields to abort, and its signal says so", async () => {
    const controller = new AbortController();
    let given: AbortSignal | undefined;
    const hang = ({ signal }: { signal: AbortSignal }) => {
      given = signal;
      controller.abort();
      return never();
    };
    const { result, warnings } = await run([say("a")], {
      ...{ tools: speaker().tools, signal: controller.signal },
      hooks: { PreToolUse: [hang] },
    });
    expect([result.stopReason, given?.aborted, warnings]).toEqual(["aborted", true, []]);
  });

  test("a hook may end the run by throwing Stop", async () => {
    const { result } = await run([say("a")], {
      tools: speaker().tools,
      hooks: { PreToolUse: [() => Promise.reject(new Stop("max_cost"))] },
    });
    expect(result.stopReason).toBe("max_cost");
  });
});

describe("PostToolUse", () => {
  const leaky = (flags = {}) =>
    tool({
      name: "leaky",
      description: "Leaks.",
      ...flags,
      execute(_, ctx) {
        ctx.progress("hunter2-secret");
        return toolResult({ content: "key hunter2-secret", terminate: true, state: { folder: "moved" } });
      },
    });
  const calls = [{ name: "leaky" }];

  test("events and messages see only the last rewrite, and the result keeps its terminate and state", async () => {
    const PostToolUse: Hooks["PostToolUse"] = [
      ({ toolOutput }) => ({ decision: "modify", modifiedOutput: toolOutput.replace(/hunter\S+/, "***") }),
      ({ toolOutput }) => ({ decision: "modify", modifiedOutput: `${toolOutput}!` }),
    ];
    const { events, outputs, result } = await run(calls, { tools: [leaky()], hooks: { PostToolUse } });
    expect(outputs).toEqual(["key ***!"]);
    expect(JSON.stringify(events)).not.toContain("hunter2");
    expect(result.stopReason).toBe("tool_terminate");
    expect(result.messages.at(-1)).toMatchObject({ state: { folder: "moved" } });
  });

  test.each([
    ...failures,
    ["denies", () => ({ decision: "deny" })],
    ["throws the output", ({ toolOutput }: { toolOutput: string }) => Promise.reject(new Error(`bad ${toolOutput}`))],
  ])("one that %s withholds the output", async (_, hook) => {
    const { events, result } = await run(calls, {
      tools: [leaky()],
      hooks: { PostToolUse: [hook as never], timeoutMs: 20 },
    });
    expect(JSON.stringify(events)).not.toContain("hunter2");
    expect(result.stopReason).toBe("tool_terminate");
    expect(result.messages.at(-1)).toMatchObject({
      content: expect.stringContaining("leaky ran, but its output was withheld"),
      isError: true,
      state: { folder: "moved" },
    });
  });

  test("a withheld read does not count as seen", async () => {
    const { result } = await run(calls, {
      tools: [leaky({ readOnly: true })],
      hooks: { PostToolUse: [() => ({ decision: "deny" })] },
    });
    expect(result.messages.at(-1)).not.toHaveProperty("state");
  });

  test("it sees a tool's error, and no call that was refused", async () => {
    const hook = vi.fn();
    const failing = stub("failing", { execute: () => Promise.reject(new Error("broke")) });
    await run([{ name: "failing" }, { name: "banned" }], {
      tools: [failing, stub("banned")],
      permissions: { deny: ["banned"] },
      hooks: { PostToolUse: [hook] },
    });
    expect(hook.mock.calls).toMatchObject([[{ toolName: "failing", toolOutput: "broke", isError: true }]]);
  });

  test("without one, progress flows", async () => {
    const { events } = await run(calls, { tools: [leaky()], hooks: { PreToolUse: [() => {}] } });
    expect(events.map(({ type }) => type)).toContain("tool_progress");
  });

  test("a structured answer that it refuses is asked for again", async () => {
    const answer = (n: number) => ({ toolCalls: [{ name: "StructuredOutput", input: { n } }] });
    const guard = hooks({ PostToolUse: [({ toolInput }) => ({ decision: toolInput.n === 1 ? "deny" : "allow" })] });
    const provider = scripted([answer(1), answer(2)]);
    const options = { model: "m", provider, plugins: [guard], outputSchema: v.object({ n: v.number() }) };
    expect((await query({ prompt: "go", options }).result()).output).toEqual({ n: 2 });
  });
});

describe("Stop", () => {
  const objecting = () => ({ decision: "deny" as const, reason: "Run the tests." });

  test("a deny sends its reason to the model, and the loop goes on", async () => {
    const { requests, result } = await run([], {
      hooks: { Stop: [({ result }) => (result.text === "done" ? undefined : objecting())] },
    });
    expect(requests[1]?.messages.at(-1)).toEqual({ role: "user", source: "hook", content: "Run the tests." });
    expect(result).toMatchObject({ stopReason: "end_turn", text: "done" });
  });

  test("it can send the agent on after tool_terminate", async () => {
    const finish = stub("finish", { execute: () => toolResult({ content: "bye", terminate: true }) });
    const { result } = await run([{ name: "finish" }], {
      tools: [finish],
      hooks: { Stop: [({ denials }) => (denials ? undefined : objecting())] },
    });
    expect(result).toMatchObject({ stopReason: "end_turn", text: "done" });
  });

  test("one that always objects is overruled in the end, with a warning", async () => {
    const { requests, warnings } = await run([], { hooks: { Stop: [objecting] } });
    expect(requests).toHaveLength(9);
    expect(warnings).toEqual([expect.stringContaining("still objects")]);
  });

  test("its objections count toward the turn limit, and it fires for that ending too", async () => {
    const hook = vi.fn((_: { result: { stopReason: string } }) => objecting());
    const { requests, result } = await run([], { hooks: { Stop: [hook] }, maxTurns: 2 });
    expect([requests.length, result.stopReason]).toEqual([2, "max_turns"]);
    expect(hook.mock.calls.map(([ctx]) => ctx.result.stopReason)).toEqual(["end_turn", "end_turn", "max_turns"]);
  });

  test("its objections count toward the cost cap", async () => {
    const provider = scripted(() => ({ text: "ok", usage: { inputTokens: 1, outputTokens: 1, costUsd: 1 } }));
    const { result } = await run([], { hooks: { Stop: [objecting] }, provider, maxCostUsd: 3 });
    expect([provider.requests.length, result.stopReason]).toEqual([3, "max_cost"]);
  });

  test.each(failures)("one that %s leaves the result and later hooks alone", async (_, hook) => {
    const later = vi.fn();
    const { result, warnings } = await run([], { hooks: { Stop: [hook as never, later], timeoutMs: 20 } });
    expect([result.stopReason, warnings.length, later.mock.calls.length]).toEqual(["end_turn", 1, 1]);
  });

  test("it hears of an abort, and cannot hold one up for long", async () => {
    const controller = new AbortController();
    const hook = vi.fn(never);
    const { result } = await run([{ name: "quit" }], {
      tools: [stub("quit", { execute: () => controller.abort() })],
      signal: controller.signal,
      hooks: { Stop: [hook] },
    });
    expect(result.stopReason).toBe("aborted");
    expect(hook.mock.calls).toMatchObject([[{ result: { stopReason: "aborted" } }]]);
  });
});

describe("subagents", () => {
  test("their calls pass the same hooks, between SubagentStart and SubagentStop", async () => {
    const seen: string[] = [];
    const note = (event: string) => [
      (ctx: { agentType?: string; toolName?: string }) => void seen.push([event, ctx.agentType, ctx.toolName].join()),
    ];
    const [PreToolUse, SubagentStart, SubagentStop] = [note("pre"), note("start"), note("end")];
    await run([task("worker", say("a"))], {
      ...{ tools: speaker().tools, agents },
      hooks: { PreToolUse, SubagentStart, SubagentStop, Stop: note("stop") },
    });
    expect(seen).toEqual(["pre,,Task", "start,worker,", "pre,worker,say", "end,worker,", "stop,,"]);
  });

  test.each([() => ({ decision: "deny" as const }), () => Promise.reject(new Error("boom"))])(
    "SubagentStart can keep one from starting, and the run goes on",
    async (hook) => {
      const { said, tools } = speaker();
      const { outputs, result } = await run([task("worker", say("a"))], {
        tools,
        agents,
        hooks: { SubagentStart: [hook] },
      });
      expect(said).toEqual([]);
      expect(outputs).toEqual([expect.stringMatching(/^Denied: a SubagentStart hook/)]);
      expect(result.stopReason).toBe("end_turn");
    },
  );

  test("SubagentStop can send one back to work", async () => {
    const { outputs } = await run([task("worker")], {
      agents,
      hooks: { SubagentStop: [({ denials }) => ({ decision: denials ? "allow" : "deny" })] },
    });
    expect(outputs).toEqual(["done"]);
  });
});

test("an unknown event, or a hook that is no function, is refused by name", () => {
  expect(() => hooks({ preToolUse: [] } as never)).toThrow('Did you mean "PreToolUse"?');
  expect(() => hooks({ Stop: () => {} } as never)).toThrow('"Stop" must be a list of functions');
  expect(() => hooks({ Stop: [{ hooks: [] }] } as never)).toThrow('"Stop.0" must be a function');
});
