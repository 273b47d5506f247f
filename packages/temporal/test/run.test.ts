import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BinhoError, ConfigError, ProviderError, query, Stop, toolResult } from "@binho/core";
import { deferred } from "@binho/core/host";
import { hooks, permissions } from "@binho/hooks";
import { summarizer } from "@binho/memory";
import { createClient } from "@binho/temporal";
import { collect, fakeOpenAI, scripted } from "@binho/testing";
import { Client } from "@temporalio/client";
import { toCoreOptions } from "binho";
import * as v from "valibot";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  calls,
  eventOf,
  outputsOf,
  payloadsOf,
  simple,
  startWorker,
  tempDir,
  until,
  useWorker,
  withTemporal,
} from "./harness.ts";

function gate() {
  const { promise, resolve } = deferred();
  return Object.assign(promise, { open: resolve });
}
const hang = (ctx) => new Promise((resolve) => ctx.signal.addEventListener("abort", resolve));

withTemporal("a run", (env) => {
  useWorker(env);

  async function ownWorker(options, client) {
    const worker = await startWorker(env, options, client);
    onTestFinished(worker.stop);
    return worker;
  }

  describe("is the same agent as in-process", () => {
    /** Subagents' ids are random, so they are left out. */
    const comparable = (events) =>
      events.map(({ agentId, parentAgentId, ...event }) => ({ ...event, isSubagent: !!parentAgentId }));

    async function expectSame(make) {
      const options = () => ({ model: "test/model", sessionId: "s", ...make() });
      const local = await collect(query({ prompt: "Go.", options: options() }));
      const durable = await collect(await env.start(options()));
      expect(comparable(durable)).toEqual(comparable(local));
      return durable;
    }

    it("with tools that succeed, fail, get bad input or do not exist", async () => {
      const events = await expectSame(() => ({
        provider: scripted([
          { thinking: "Hm.", text: "Looking.", ...calls(["a", { n: 1 }], ["b"], ["nope"], ["a", "{oops}"]) },
          calls(["a", { text: "§w0" }], ["huge"]),
          "Done.",
        ]),
        tools: [
          simple("a", (input) => input.text ?? input),
          simple("b", () => Promise.reject(new Error("Broken."))),
          simple("huge", () => "é".repeat(3_000_000)),
        ],
      }));
      expect(events.at(-1)).toMatchObject({ stopReason: "end_turn", text: "Done.", usage: { inputTokens: 30 } });
    });

    it("with a subagent under its own mode, and every kind of hook", async () => {
      const events = await expectSame(() => ({
        provider: scripted([
          calls(["Task", { description: "Look", prompt: "Look around." }]),
          calls(["write"]),
          "Could not write.",
          calls(["write", { n: 1 }]),
          "First try.",
          "Second try.",
        ]),
        tools: [simple("write", (input) => input)],
        agents: { planner: { description: "Plans.", prompt: "Plan.", permissionMode: "plan" } },
        plugins: [
          hooks({
            PreToolUse: [
              ({ toolName }) => (toolName === "write" ? { decision: "modify", modifiedInput: { n: 2 } } : undefined),
            ],
            PostToolUse: [({ toolOutput }) => ({ decision: "modify", modifiedOutput: `[${toolOutput}]` })],
            SubagentStart: [({ prompt }) => (prompt === "Look around." ? undefined : { decision: "deny" })],
            Stop: [({ result }) => (result.text === "First try." ? { decision: "deny", reason: "Again." } : undefined)],
          }),
          permissions(),
        ],
      }));
      expect(outputsOf(events.at(-1))).toEqual(["[Could not write.]", '[{"n":2}]']);
      expect(events.at(-1).text).toBe("Second try.");
    });

    it("with an output schema", async () => {
      const events = await expectSame(() => ({
        provider: scripted(["Seven.", calls(["StructuredOutput", { n: "x" }]), calls(["StructuredOutput", { n: 7 }])]),
        outputSchema: v.object({ n: v.number() }),
      }));
      expect(events.at(-1).output).toEqual({ n: 7 });
    });

    it("with compaction", async () => {
      const events = await expectSame(() => ({
        provider: scripted([
          calls(["read"]),
          calls(["read"]),
          calls(["read"]),
          new ProviderError({ kind: "overflow" }),
          ...Array(4).fill(({ purpose }) => (purpose ? "It read three times." : "Done.")),
        ]),
        tools: [simple("read", () => "word ".repeat(2000))],
        plugins: [summarizer({ compaction: true })],
      }));
      expect(events.some(({ type }) => type === "compaction")).toBe(true);
    });

    it("with a plugin that patches options, filters events and rewrites entries", async () => {
      const events = await expectSame(() => ({
        provider: scripted(({ system }) => ({ text: system[0], ...calls(["secret"]) })),
        tools: [simple("secret", () => "1234")],
        plugins: [
          {
            name: "mine",
            run: (input, next, ctx) =>
              next(input, {
                options: { ...ctx.options, systemPrompt: "Patched.", maxTurns: 2 },
                emit: (event) => event.type === "tool_result" || ctx.emit(event),
              }),
            append: (entry, next) => next(entry.role === "tool" ? { ...entry, content: "****" } : entry),
          },
        ],
      }));
      expect(events.at(-1)).toMatchObject({ stopReason: "max_turns", text: "Patched." });
      expect(outputsOf(events.at(-1))).toEqual(["****", "****"]);
    });

    it.each([
      ["max_cost", () => ({ maxCostUsd: 1, tools: [simple("a", () => "")] })],
      ["tool_terminate", () => ({ tools: [simple("a", () => toolResult({ content: "Bye.", terminate: true }))] })],
      ["context_full", () => ({ tools: [simple("a", () => Promise.reject(new Stop("context_full")))] })],
    ])("when it stops with %s", async (stopReason, make) => {
      const usage = { inputTokens: 1, outputTokens: 1, costUsd: 0.6 };
      const events = await expectSame(() => ({ provider: scripted(() => ({ ...calls(["a"]), usage })), ...make() }));
      expect(events.at(-1).stopReason).toBe(stopReason);
    });
  });

  it("uses flat options with real file and shell tools, and keeps the key and the system prompt out of history", async () => {
    const cwd = tempDir();
    mkdirSync(join(cwd, "sub"));
    writeFileSync(join(cwd, "a.txt"), "one\n");
    const apiKey = "sk-test-0123456789abcdef";
    const edit = ["Edit", { file_path: join(cwd, "a.txt"), old_string: "one", new_string: "two" }];
    const steps = [
      edit,
      ["Read", { file_path: "a.txt" }],
      edit,
      ["Bash", { command: "cd sub" }],
      ["Bash", { command: "pwd" }],
      ["Bash", { command: "touch no" }],
    ];
    const model = await fakeOpenAI([...steps.map((step) => calls(step)), "Done."], { apiKey });
    onTestFinished(model.close);
    const run = await env.start(
      toCoreOptions({
        model: "test/model",
        baseURL: model.url,
        apiKey,
        cwd,
        systemPrompt: "A private prompt.",
        tools: ["Read", "Edit", "Bash"],
        permissions: { deny: ["Bash(touch *)"] },
      }),
    );
    const results = (await run.result()).messages.filter(({ role }) => role === "tool");
    expect(results.map(({ isError }) => isError)).toEqual([true, false, false, false, false, true]);
    expect(results[4].content).toContain(join(cwd, "sub"));
    expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("two\n");
    expect(existsSync(join(cwd, "sub/no"))).toBe(false);
    const history = await env.server.client.workflow.getHandle(run.id).fetchHistory();
    expect(payloadsOf(history)).toContain("cd sub");
    expect(payloadsOf(history)).not.toMatch(/sk-test|private prompt/);
  });

  it("keeps tools' code and descriptions, and what a hook withheld, out of history", async () => {
    const run = await env.start({
      provider: scripted([calls(["vault", { door: "front" }]), "Done."]),
      tools: [simple("vault", () => "combination 1234", { description: "A private description." })],
      plugins: [hooks({ PostToolUse: [() => ({ decision: "deny" })] })],
    });
    await run.result();
    const recorded = payloadsOf(await env.server.client.workflow.getHandle(run.id).fetchHistory());
    expect(recorded).toContain("front");
    expect(recorded).not.toMatch(/combination|private description/);
  });

  it("passes everything through a payload codec, live text included", async () => {
    const flip = async (payloads) => payloads.map((payload) => ({ ...payload, data: payload.data?.map((b) => ~b) }));
    const dataConverter = { payloadCodecs: [{ encode: flip, decode: flip }] };
    const client = new Client({ connection: env.server.client.connection, dataConverter });
    const sawText = gate();
    const provider = scripted(async (_, ctx) => {
      ctx.emit({ type: "text_delta", delta: "Confidential" });
      await sawText;
      return "Confidential answer.";
    });
    const worker = await ownWorker({ temporal: { dataConverter } }, client);
    const run = await worker.start({ provider }, { prompt: "Confidential question." });
    expect((await eventOf(run, "text_delta")).delta).toBe("Confidential");
    sawText.open();
    expect((await run.result()).text).toBe("Confidential answer.");
    expect(payloadsOf(await client.workflow.getHandle(run.id).fetchHistory())).not.toContain("Confidential");
  });

  it("shares a fixed configuration's plugins among runs, and closes them with the worker", async () => {
    let closed = 0;
    const plugins = [{ name: "closing", close: async () => closed++ }];
    const agents = { fixed: { model: "test/model", provider: scripted(() => "Done."), plugins } };
    const { client, stop } = await ownWorker({ agents });
    for (const prompt of ["One.", "Two."]) await (await client.start("fixed", { prompt })).result();
    expect(closed).toBe(0);
    await stop();
    expect(closed).toBe(1);
  });

  it("gives up on a step that fails on five workers in a row", async () => {
    let tries = 0;
    const failTools = ({ info }) => ({
      inbound: {
        execute: (input, next) =>
          info.activityType === "tool" ? Promise.reject(new Error(`${++tries}`)) : next(input),
      },
    });
    const worker = await ownWorker({ temporal: { interceptors: { activity: [failTools] } } });
    const tools = [simple("read", () => "", { readOnly: true })];
    const run = await worker.start({ provider: scripted([calls(["read"])]), tools });
    await expect(run.result()).rejects.toThrow("The run lost 5 workers in a row on one step. The last: 5");
  });

  it("retries a model by core's policy alone, then throws the typed error with the result so far", async () => {
    const busy = new ProviderError({ kind: "rate_limit", status: 429, retryAfterMs: 1, message: "Busy." });
    const provider = scripted([calls(["a"]), ...Array(9).fill(busy)]);
    const run = await env.start({ provider, maxRetries: 2, tools: [simple("a", () => "ok")] });
    const error = await collect(run).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ProviderError);
    expect(error).toMatchObject({ kind: "rate_limit", status: 429, message: "Busy." });
    expect(outputsOf(error.result)).toEqual(["ok"]);
    expect(provider.requests).toHaveLength(4);
  });

  it("streams text and progress to a follower while a call is under way, without a history event for each", async () => {
    const [sawText, sawProgress] = [gate(), gate()];
    const provider = scripted([
      async (_, ctx) => {
        for (let n = 0; n < 500; n++) ctx.emit({ type: "text_delta", delta: "a" });
        await sawText;
        return { text: "b", ...calls(["slow"]) };
      },
      "c",
    ]);
    const slow = simple("slow", (_, ctx) => {
      ctx.progress("Halfway.");
      return sawProgress;
    });
    const run = await env.start({ provider, tools: [slow] });
    let text = "";
    for await (const event of run) {
      if (event.type === "text_delta") text += event.delta;
      if (text) sawText.open();
      if (event.type === "tool_progress") sawProgress.open(event.delta);
    }
    expect(text).toBe(`${"a".repeat(500)}bc`);
    expect(outputsOf(await run.result())).toEqual(["Halfway."]);
    expect((await env.server.client.workflow.getHandle(run.id).describe()).historyLength).toBeLessThan(60);
  });

  it("runs read-only calls together", async () => {
    const all = gate();
    let running = 0;
    const execute = ({ n }) => {
      if (++running === 20) all.open();
      return all.then(() => `${n}`);
    };
    const read = simple("read", execute, { readOnly: true });
    const numbers = [...Array(20).keys()];
    const run = await env.start({
      provider: scripted([calls(...numbers.map((n) => ["read", { n }])), "Done."]),
      tools: [read],
    });
    expect(outputsOf(await run.result())).toEqual(numbers.map(String));
  });

  it("takes a message at its next turn, and refuses one after its end", async () => {
    const sent = gate();
    const provider = scripted([calls(["wait"]), ({ messages }) => `Heard: ${messages.at(-1).content}`]);
    const run = await env.start({ provider, tools: [simple("wait", () => sent)] });
    await eventOf(run, "tool_use");
    await run.send("Hurry.");
    sent.open();
    expect((await run.result()).text).toBe("Heard: Hurry.");
    await expect(run.send("Late.")).rejects.toThrow(/has ended/);
    await run.cancel();
  });

  it("goes on from an earlier result's messages, with overrides", async () => {
    const { messages } = await (await env.start({ provider: scripted(["One."]) })).result();
    const provider = scripted(["Two."]);
    const result = await (await env.start({ provider }, { messages, maxTokens: 77, maxTurns: Infinity })).result();
    expect(result.messages.map(({ content }) => content)).toEqual(["Go.", "One.", "Go.", "Two."]);
    expect(provider.requests[0].maxTokens).toBe(77);
  });

  describe("approvals", () => {
    const paying = (paid, options = {}) => ({
      provider: scripted([calls(["pay", { usd: 5 }], ["pay", { usd: 9 }]), "Done."]),
      tools: [simple("pay", ({ usd }) => `Paid ${paid.push(usd) && usd}.`, { needsApproval: true })],
      ...options,
    });

    it("wait for another client's answer, each for one call", async () => {
      const paid = [];
      const { id } = await env.start(paying(paid));
      const other = await createClient({ address: env.server.address });
      onTestFinished(other.close);
      const run = other.attach(id);
      for await (const event of run) {
        if (event.type !== "approval_request") continue;
        expect(await run.pendingApprovals()).toMatchObject([{ id: event.id, name: "pay", input: event.input }]);
        await expect(run.approve("other")).rejects.toThrow(/awaits the approval "other"/);
        await (event.input.usd === 5 ? run.approve(event.id) : run.deny(event.id));
        await expect(run.approve(event.id)).rejects.toThrow(BinhoError);
      }
      expect(paid).toEqual([5]);
      expect(outputsOf(await run.result())).toEqual(["Paid 5.", expect.stringMatching(/^Denied/)]);
    });

    it("reach the client only when the worker's callback defers", async () => {
      const paid = [];
      const run = await env.start(paying(paid, { approvalCallback: (_, { usd }) => usd < 6 || "defer" }));
      const request = await eventOf(run, "approval_request");
      expect([request.input, paid]).toEqual([{ usd: 9 }, [5]]);
      await run.approve(request.id);
      await run.result();
      expect(paid).toEqual([5, 9]);
    });

    it.each([
      ["stand when the input is the same", { decision: "modify", modifiedInput: { usd: 7 } }, [7], [7]],
      ["are asked again when a hook changes it", { decision: "modify", modifiedInput: { usd: 8 } }, [7, 8], [8]],
      ["do not outweigh a hook that now denies", { decision: "deny" }, [7], []],
    ])("outlast the worker's memory of the run, and %s", async (_, later, asked, paid) => {
      const seen = { stops: 0, paid: [], asked: [] };
      const forgotten = gate();
      let verdict = { decision: "modify", modifiedInput: { usd: 7 } };
      const leaving = { name: "leaving", run: (input, next) => next(input).finally(forgotten.open) };
      const plugins = [leaving, hooks({ PreToolUse: [() => verdict], Stop: [() => void seen.stops++] })];
      const provider = scripted(({ messages }) => (messages.length === 1 ? calls(["pay"]) : "Done."));
      const worker = await ownWorker({ idleMs: 2000 });
      const run = await worker.start(paying(seen.paid, { plugins, provider }));
      for await (const event of run) {
        if (event.type !== "approval_request") continue;
        seen.asked.push(event.input.usd);
        await forgotten;
        verdict = later;
        await run.approve(event.id);
      }
      expect(seen).toEqual({ stops: 1, paid, asked });
    });

    it("end with a cancelled run", async () => {
      const paid = [];
      const run = await env.start(paying(paid));
      await eventOf(run, "approval_request");
      await run.cancel();
      const result = await run.result();
      expect([result.stopReason, paid, await run.pendingApprovals()]).toEqual(["aborted", [], []]);
      expect(outputsOf(result)).toEqual(Array(2).fill(expect.stringMatching(/^Not started/)));
    });
  });

  it("aborts a subagent's tool when cancelled, tells the Stop hook and closes the run's plugins", async () => {
    const seen = [];
    const slow = simple("slow", async (_, ctx) => {
      seen.push("began");
      await hang(ctx);
      seen.push("aborted tool");
    });
    const run = await env.start({
      provider: scripted([calls(["Task", { description: "Do", prompt: "Do it." }]), calls(["slow"])]),
      tools: ["Task", slow],
      plugins: [
        hooks({ Stop: [({ result }) => void seen.push(result.stopReason)] }),
        { name: "closing", close: async () => seen.push("closed") },
      ],
    });
    await until(() => seen.length);
    await run.cancel();
    expect((await run.result()).stopReason).toBe("aborted");
    expect(seen).toEqual(["began", "aborted tool", "aborted", "closed"]);
  });

  it("aborts its tool when Temporal terminates it", async () => {
    const [began, aborted] = [gate(), gate()];
    const slow = simple("slow", (_, ctx) => {
      began.open();
      return hang(ctx).then(aborted.open);
    });
    const run = await env.start({ provider: scripted([calls(["slow"])]), tools: [slow] });
    await began;
    await env.server.client.workflow.getHandle(run.id).terminate("An operator did it.");
    await aborted;
    await expect(run.result()).rejects.toThrow("Temporal ended the run: An operator did it.");
  });

  it("is refused clearly for an unknown agent, id or option, a used id, or too large a prompt", async () => {
    const unknown = await env.client.start("nope", { prompt: "Go." });
    await expect(unknown.result()).rejects.toThrow(
      new ConfigError('There is no agent named "nope". The worker has: test.'),
    );
    await expect(env.client.start("test", { id: unknown.id, prompt: "Go." })).rejects.toThrow(/already a run/);
    await expect(collect(env.client.attach("missing"))).rejects.toThrow(/none with that id/);
    await expect(env.client.attach("missing").cancel()).rejects.toThrow(/none with that id/);
    await expect(env.client.start("test", { promt: "Go." })).rejects.toThrow(/Unknown option "promt"/);
    await expect(env.client.start("test", { prompt: "x".repeat(2e6) })).rejects.toThrow(/over the limit of 1.5 MB/);
  });
});
