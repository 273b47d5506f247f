import { BinhoError, ProviderError, query, Stop, toolResult } from "@binho/core";
import { collect, scripted } from "@binho/testing";
import { describe, expect, test } from "vitest";
import { calls, echo, failure, gate, never, pause, play, resultsIn, simple, start } from "./helpers.ts";

const sayHi = calls({ name: "echo", input: { text: "hi" } });

describe("a run", () => {
  test("streams plain JSON events in order and ends in one result", async () => {
    const { events, result } = await play([{ thinking: "hm", ...sayHi }, { text: ["Do", "ne"] }], { tools: [echo] });
    expect(events.map(({ type }) => type)).toEqual([
      ...["turn_start", "thinking_delta", "tool_use", "tool_result", "turn_end"],
      ...["turn_start", "text_delta", "text_delta", "turn_end", "result"],
    ]);
    expect(JSON.parse(JSON.stringify(events))).toStrictEqual(events);
    expect(new Set(events.map(({ agentId }) => agentId)).size).toBe(1);
    expect(events[2]).toMatchObject({ id: "call_1", name: "echo", arguments: { text: "hi" } });
    expect(events[3]).toMatchObject({ id: "call_1", output: "hi", isError: false });
    expect(result).toMatchObject({ stopReason: "end_turn", text: "Done", pendingApprovals: [] });
    expect(result.usage).toStrictEqual({ inputTokens: 20, outputTokens: 10, cachedTokens: 0 });
  });

  test("lets per-call values override options", async () => {
    const options = {
      systemPrompt: "base",
      systemPromptAppend: "old",
      maxTokens: 5,
      thinkingBudget: 1,
      maxTurns: 9,
      tools: [echo],
    };
    const overrides = { systemPromptAppend: "new", maxTokens: 6, thinkingBudget: "adaptive", maxTurns: 1 };
    const { requests, result } = await play([sayHi], options, overrides);
    expect(requests[0]).toMatchObject({ system: ["base", "new"], maxTokens: 6, thinkingBudget: "adaptive" });
    expect(result.stopReason).toBe("max_turns");
  });

  test("continues from an earlier result's messages", async () => {
    const first = await play([sayHi, "one"], { tools: [echo] });
    const { requests } = await play(["two"], { messages: first.result.messages });
    expect(requests[0].messages).toEqual([...first.result.messages, { role: "user", content: "go" }]);
  });

  test("does not pass off an earlier answer as this run's text", async () => {
    const first = await play(["one"]);
    const error = await failure([new Error("boom")], { messages: first.result.messages });
    expect(error.result.text).toBe("");
  });

  test("throws a typed error that carries the result so far", async () => {
    const cause = new TypeError("bug in a provider");
    const error = await failure([sayHi, cause], { tools: [echo] });
    expect(error).toBeInstanceOf(BinhoError);
    expect(error.cause).toBe(cause);
    expect(error.result.usage.inputTokens).toBe(10);
    expect(resultsIn(error.result.messages)).toEqual(["hi"]);
  });

  test("sends images in a prompt", async () => {
    const prompt = [
      { type: "text", text: "what is this?" },
      { type: "image", mediaType: "image/png", data: "AAAA" },
    ];
    expect((await play(["a dot"], {}, { prompt })).requests[0].messages[0].content).toEqual(prompt);
  });
});

describe("stop reasons", () => {
  const submit = simple("submit", () => toolResult({ content: "ok", terminate: true }));
  const broken = simple("broken", () => Promise.reject(new Error("no")));
  const guarded = simple("guarded", () => "ran", { needsApproval: true });

  test("max_turns after 100 model calls by default", async () => {
    const { result, requests, of } = await play(() => sayHi, { tools: [echo] });
    expect([result.stopReason, requests.length, of("turn_start").length]).toEqual(["max_turns", 100, 100]);
  });

  test.each([
    ["every call asks", ["submit", "submit"], "tool_terminate"],
    ["the other call was denied", ["submit", "guarded"], "tool_terminate"],
    ["the other call ran", ["submit", { name: "echo", input: { text: "x" } }], "end_turn"],
    ["the other call ran and failed", ["submit", "broken"], "end_turn"],
  ])("when %s to terminate", async (_, batch, stopReason) => {
    const { result } = await play([calls(...batch), "more"], { tools: [submit, echo, broken, guarded] });
    expect(result.stopReason).toBe(stopReason);
  });

  test.each([
    [{ text: "half", finishReason: "length" }, "max_tokens", 2],
    [{ finishReason: "length" }, "max_tokens", 1],
    [{ finishReason: "content_filter" }, "content_filter", 1],
    [{ text: "I wi", ...calls("submit"), finishReason: "content_filter" }, "content_filter", 2],
  ])("a reply of %j ends as %s", async (reply, stopReason, messages) => {
    const { result } = await play([reply], { tools: [submit] });
    expect([result.stopReason, result.messages.length]).toEqual([stopReason, messages]);
  });

  test("a plugin ends the run by throwing Stop", async () => {
    const plugins = [{ name: "cap", tool: () => Promise.reject(new Stop("max_cost")) }];
    const { result } = await play([calls("submit", "submit")], { tools: [submit], plugins });
    expect(result.stopReason).toBe("max_cost");
    expect(resultsIn(result.messages)).toEqual([
      expect.stringMatching(/^Not started/),
      expect.stringMatching(/^Not started/),
    ]);
  });
});

describe("abort", () => {
  test("answers every call: the finished, the interrupted and the not started", async () => {
    const controller = new AbortController();
    const ran = [];
    const tools = [
      simple("a", () => "real"),
      simple("b", () => {
        controller.abort();
        return never();
      }),
      simple("c", () => ran.push("c")),
    ];
    const { result } = await play([calls("a", "b", "c")], { tools, signal: controller.signal });
    const next = await play(["ok"], { tools, messages: result.messages });
    expect(result.stopReason).toBe("aborted");
    expect(resultsIn(next.requests[0].messages)).toEqual([
      "real",
      expect.stringContaining("may have had effects"),
      expect.stringContaining("Not started"),
    ]);
    expect(ran).toEqual([]);
  });

  test("before the first token leaves no empty reply, even if the provider ignores it", async () => {
    const controller = new AbortController();
    const hang = () => {
      controller.abort();
      return never();
    };
    const { result } = await play([hang], { signal: controller.signal });
    expect(result.messages).toEqual([{ role: "user", content: "go" }]);
    expect(result).toMatchObject({ stopReason: "aborted", usage: { uncountedRequests: 1 } });
  });

  test("before the start sends nothing", async () => {
    const { result, requests } = await play([], { signal: AbortSignal.abort() });
    expect([result.stopReason, requests.length]).toEqual(["aborted", 0]);
  });

  test("by leaving the loop aborts tools and closes plugins before the loop is left", async () => {
    const seen = [];
    const slow = simple("slow", (_, ctx) => {
      ctx.signal.addEventListener("abort", () => seen.push("aborted"));
      ctx.progress("working");
      return never();
    });
    const plugins = [{ name: "p", close: () => pause(5).then(() => void seen.push("closed")) }];
    const { run } = start([calls("slow")], { tools: [slow], plugins });
    for await (const event of run) if (event.type === "tool_progress") break;
    expect(seen).toEqual(["aborted", "closed"]);
    expect((await run.result()).stopReason).toBe("aborted");
  });

  test("leaves no listener on a signal that many runs share", async () => {
    const { getEventListeners } = await import("node:events");
    const { signal } = new AbortController();
    const held = gate();
    const runs = Array.from({ length: 50 }, () => start([() => held.opened.then(() => "ok")], { signal }).run.result());
    await pause(5);
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
    held.open();
    await Promise.all(runs);
    expect(getEventListeners(signal, "abort")).toHaveLength(0);
  });
});

describe("a slow consumer", () => {
  test("holds the run back, and loses no text", async () => {
    const { run, provider } = start(() => ({ text: Array(3000).fill("x"), ...sayHi }), { tools: [echo], maxTurns: 3 });
    await run.next();
    await pause(30);
    expect(provider.requests).toHaveLength(1);
    const deltas = (await collect(run)).filter(({ type }) => type === "text_delta");
    expect(deltas.map(({ delta }) => delta).join("")).toBe("x".repeat(9000));
  });

  test("can still await the result", async () => {
    const { run } = start(() => ({ text: Array(3000).fill("x"), ...sayHi }), { tools: [echo], maxTurns: 3 });
    await run.next();
    await pause(5);
    expect((await run.result()).stopReason).toBe("max_turns");
  });

  test("is not sent progress without bound", async () => {
    const chatty = simple("chatty", (_, ctx) => {
      for (let i = 0; i < 1000; i++) ctx.progress("x".repeat(100_000));
    });
    const { of } = await play([calls("chatty"), "ok"], { tools: [chatty] });
    expect(of("tool_progress").length).toBeGreaterThan(0);
    expect(of("tool_progress").length).toBeLessThan(20);
  });
});

describe("send", () => {
  test("joins the conversation at the next turn, after the results", async () => {
    const nudge = simple("nudge", () => run.send("use metric"));
    const { run, provider } = start([calls("nudge"), "ok"], { tools: [nudge] });
    await run.result();
    expect(provider.requests[1].messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "user"]);
    expect(provider.requests[1].messages[3].content).toBe("use metric");
  });

  test("during the last reply earns another turn", async () => {
    const first = () => {
      run.send("and?");
      run.send("well?");
      return "one";
    };
    const { run } = start([first, "two"]);
    const { messages, text } = await run.result();
    expect(messages.map(({ content }) => content)).toEqual(["go", "one", "and?", "well?", "two"]);
    expect(text).toBe("two");
  });

  test("is kept when the run is cut short, and refused once it has ended", async () => {
    const nudge = simple("nudge", () => run.send("later"));
    const { run } = start([calls("nudge")], { tools: [nudge], maxTurns: 1 });
    expect((await run.result()).messages.at(-1)).toEqual({ role: "user", content: "later" });
    expect(() => run.send("too late")).toThrow(/has ended/);
  });
});

describe("plugins", () => {
  test("wrap all five operations, the first outermost", async () => {
    const trace = [];
    const tracer = (name) => {
      const wrap = (operation) => (input, next) => {
        trace.push(`${name}.${operation}`);
        return next(input);
      };
      return { name, ...Object.fromEntries(["run", "tools", "model", "tool", "append"].map((op) => [op, wrap(op)])) };
    };
    await play([sayHi], { tools: [echo], maxTurns: 1, plugins: [tracer("a"), false, undefined, tracer("b")] });
    expect(trace.filter((step) => step.startsWith("a.")).toSorted()).toEqual(
      ["append", "append", "append", "model", "run", "tool", "tools"].map((op) => `a.${op}`),
    );
    expect(trace.map((step) => step[0]).join("")).toBe("ab".repeat(7));
  });

  test("patch the context for everything inside", async () => {
    const plugins = [{ name: "cd", run: (input, next) => next(input, { cwd: "/elsewhere", sessionId: "s1" }) }];
    const tools = [simple("pwd", (_, ctx) => ctx.cwd)];
    const error = await failure([calls("pwd"), new ProviderError({ kind: "auth" })], { tools, plugins });
    expect([resultsIn(error.result.messages), error.result.sessionId]).toEqual([["/elsewhere"], "s1"]);
  });

  test("that fail to close cost a warning, not the result", async () => {
    const { of, result } = await play(["ok"], {
      plugins: [{ name: "p", close: () => Promise.reject(new Error("stuck")) }],
    });
    expect([of("warning")[0].message, result.stopReason]).toEqual([
      'The plugin "p" failed to close: stuck',
      "end_turn",
    ]);
  });

  test("a provider sees only the providerData that it wrote", async () => {
    const first = await play([{ text: "one", providerData: { signature: "S" } }]);
    const same = await play(["two"], { messages: first.result.messages });
    const other = { ...scripted(["two"]), name: "other" };
    await query({ prompt: "go", options: { model: "m", provider: other, messages: first.result.messages } }).result();
    expect(same.requests[0].messages[1].providerData).toEqual({ signature: "S" });
    expect(other.requests[0].messages[1].providerData).toBeUndefined();
  });

  test("a provider that returns the wrong shape is named", async () => {
    const error = await failure([], { provider: { name: "mine", model: async () => ({ content: "hi" }) } });
    expect(error.message).toMatch(/"mine" returned no ModelResponse\. At text/);
  });
});
