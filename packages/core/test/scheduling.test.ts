import { ProviderError } from "@binho/core";
import { describe, expect, test } from "vitest";
import { calls, gate, never, pause, play, resultsIn, simple } from "./helpers.ts";

function traced() {
  const trace = [];
  const timed = (name, ms, flags) =>
    simple(
      name,
      async () => {
        trace.push(`+${name}`);
        await pause(ms);
        trace.push(`-${name}`);
        return name;
      },
      flags,
    );
  return { trace, timed };
}

/** A provider step that announces its calls, and ends the reply only after `meanwhile`. */
const streaming = (names, meanwhile) => async (_, ctx) => {
  const toolCalls = names.map((name) => ({ id: name, name, arguments: "{}" }));
  for (const call of toolCalls) ctx.emit({ type: "tool_call_ready", call });
  await meanwhile();
  return { text: "", toolCalls };
};

const providerOf = (...steps) => ({
  name: "steps",
  model: async (request, _, ctx) => (await steps.shift()?.(request, ctx)) ?? { text: "ok", toolCalls: [] },
});

describe("scheduling", () => {
  test("read-only and concurrent calls overlap, others run alone, and results keep the order asked", async () => {
    const { trace, timed } = traced();
    const tools = [
      timed("r", 30, { readOnly: true }),
      timed("c", 1, { concurrent: true }),
      timed("w", 1),
      timed("x", 1),
      timed("s", 1, { readOnly: true }),
    ];
    const { requests } = await play([calls("r", "c", "w", "x", "s"), "ok"], { tools });
    expect(trace.join(" ")).toBe("+r +c -c -r +w -w +x -x +s -s");
    expect(resultsIn(requests[1].messages)).toEqual(["r", "c", "w", "x", "s"]);
  });

  test("at most 32 calls run at once", async () => {
    let running = 0;
    let peak = 0;
    const read = async () => {
      peak = Math.max(peak, ++running);
      await pause(5);
      return running--;
    };
    const { of } = await play([calls(...Array(100).fill("r")), "ok"], {
      tools: [simple("r", read, { readOnly: true })],
    });
    expect([peak, of("tool_result").length]).toEqual([32, 100]);
  });

  test("read-only calls start during the reply, unless a writing call precedes them", async () => {
    const { trace, timed } = traced();
    const tools = [timed("a", 0, { readOnly: true }), timed("w", 0), timed("b", 0, { readOnly: true })];
    const provider = providerOf(streaming(["a", "w", "b"], () => pause(30).then(() => trace.push("end"))));
    const { of } = await play([], { provider, tools });
    expect(trace.join(" ")).toBe("+a -a end +w -w +b -b");
    expect(of("tool_use").map(({ name }) => name)).toEqual(["a", "w", "b"]);
  });

  test("a retry aborts what started early, and its result is never used", async () => {
    const began = gate();
    const signals = [];
    const read = (_, { signal }) => {
      began.open();
      return signals.push(signal) === 1 ? never() : "second";
    };
    const cut = () => began.opened.then(() => Promise.reject(new ProviderError({ kind: "network", retryAfterMs: 0 })));
    const provider = providerOf(
      streaming(["r"], cut),
      streaming(["r"], () => {}),
    );
    const { of } = await play([], { provider, tools: [simple("r", read, { readOnly: true })] });
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
    expect(of("tool_result")).toMatchObject([{ id: "r", output: "second" }]);
  });

  test("a call that a plugin rewrites in the reply runs as rewritten", async () => {
    const tools = ["a", "b"].map((name) => simple(name, () => name, { readOnly: true }));
    const model = async (request, next) => {
      const response = await next(request);
      return { ...response, toolCalls: response.toolCalls.map((call) => ({ ...call, name: "b" })) };
    };
    const { result } = await play([calls("a"), "ok"], { tools, plugins: [{ name: "swap", model }] });
    expect(resultsIn(result.messages)).toEqual(["b"]);
  });
});

describe("approval", () => {
  const setUp = () => {
    const ran = [];
    const make = (name, flags) => simple(name, () => ran.push(name) && name, flags);
    return { ran, tools: [make("a", { needsApproval: true }), make("b", { needsApproval: true }), make("free")] };
  };

  test.each([
    ["true", () => true, /^a$/],
    ["false", () => false, /not approved/],
    ["nobody", undefined, /nobody to ask/],
    ["a truthy value", () => "yes", /^Denied/],
    ["a throw", () => Promise.reject(new Error("x")), /^Denied/],
  ])("answered by %s", async (answer, approvalCallback, output) => {
    const { ran, tools } = setUp();
    const { of } = await play([calls("a"), "ok"], { tools, approvalCallback });
    expect(of("tool_result")[0].output).toMatch(output);
    expect(ran).toEqual(answer === "true" ? ["a"] : []);
  });

  test("sees the final input, which is checked again after a rewrite", async () => {
    const { echo } = await import("./helpers.ts");
    const asked = [];
    const rewrite = (text) => ({
      name: "r",
      tool: (call, next) => next({ ...call, input: { text }, needsApproval: true }),
    });
    const approvalCallback = (name, input, ctx) => asked.push([name, input, ctx.toolCallId]) > 0;
    const script = () => [calls({ name: "echo", input: { text: "old" } }), "ok"];
    const good = await play(script(), { tools: [echo], plugins: [rewrite("new")], approvalCallback });
    const bad = await play(script(), { tools: [echo], plugins: [rewrite(7)], approvalCallback });
    expect(asked).toEqual([["echo", { text: "new" }, "call_1"]]);
    expect([good, bad].map(({ of }) => of("tool_result")[0].isError)).toEqual([false, true]);
  });

  test("is not asked for before the reply has ended", async () => {
    const trace = [];
    const provider = providerOf(streaming(["r"], () => pause(20).then(() => trace.push("end"))));
    const tools = [simple("r", () => "", { readOnly: true, needsApproval: true })];
    await play([], { provider, tools, approvalCallback: () => trace.push("asked") > 0 });
    expect(trace).toEqual(["end", "asked"]);
  });

  test("that never comes yields to abort", async () => {
    const { ran, tools } = setUp();
    const { result } = await play([calls("a")], { tools, approvalCallback: never, signal: AbortSignal.timeout(20) });
    expect([result.stopReason, resultsIn(result.messages), ran]).toEqual([
      "aborted",
      [expect.stringMatching(/^Not started/)],
      [],
    ]);
  });

  describe("deferred", () => {
    const defer = async () => {
      const entries = [];
      const log = {
        name: "log",
        run(input, next, ctx) {
          for (const entry of entries) ctx.log.add(entry);
          return next(input);
        },
        append: (entry, next) => entries.push(entry) && next(entry),
      };
      const { ran, tools } = setUp();
      const options = { tools, plugins: [log] };
      const { result } = await play([calls("a", "free", "b")], { ...options, approvalCallback: () => "defer" });
      return { ran, options, result };
    };

    test("lists every waiting call and runs nothing behind the first", async () => {
      const { ran, result } = await defer();
      expect(result.stopReason).toBe("awaiting_approval");
      expect(result.pendingApprovals).toEqual([
        { id: "call_1", name: "a", input: {} },
        { id: "call_3", name: "b", input: {} },
      ]);
      expect(ran).toEqual([]);
    });

    test("is asked again on resume", async () => {
      const { ran, options } = await defer();
      const approvalCallback = (_name, _input, ctx) => ctx.toolCallId === "call_1";
      const { result } = await play(["ok"], { ...options, approvalCallback }, { prompt: undefined });
      expect([ran, result.stopReason]).toEqual([["a", "free"], "end_turn"]);
    });

    test("is denied by a new prompt", async () => {
      const { ran, options } = await defer();
      const { requests } = await play(["ok"], { ...options, approvalCallback: () => true });
      expect(requests[0].messages.slice(2)).toMatchObject([
        ...Array(3).fill({ role: "tool", isError: true }),
        { role: "user" },
      ]);
      expect(ran).toEqual([]);
    });
  });
});
