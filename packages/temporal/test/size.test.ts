import { randomBytes } from "node:crypto";
import { toolResult } from "@binho/core";
import { DurabilityError } from "@binho/temporal";
import { collect, scripted } from "@binho/testing";
import { Worker } from "@temporalio/worker";
import { expect, it } from "vitest";
import { calls, executionsOf, outputsOf, simple, useWorker, withTemporal } from "./harness.ts";

const noise = (chars) => randomBytes(chars / 2).toString("hex");
const image = (chars) => toolResult({ content: [{ type: "image", mediaType: "image/png", data: noise(chars) }] });
const resultsIn = (messages) => messages.filter(({ role }) => role === "tool").length;
const repeating = (times, reply) => scripted(({ messages }) => (resultsIn(messages) < times ? reply() : "Done."));

withTemporal("a run's history", (env) => {
  useWorker(env);

  it.concurrent.each([
    ["results", () => calls(["work"]), () => noise(4096)],
    ["arguments", () => calls(["work", { content: noise(4096) }]), () => "Written."],
  ])("stays under four times the transcript over 200 turns with 4 KB %s", async (_, reply, execute) => {
    const run = await env.start({ provider: repeating(200, reply), tools: [simple("work", execute)], maxTurns: 201 });
    const result = await run.result();
    expect([result.stopReason, outputsOf(result).length]).toEqual(["end_turn", 200]);
    expect(await executionsOf(env.server.client, run.id)).toHaveLength(1);
    const { historySize } = await env.server.client.workflow.getHandle(run.id).describe();
    expect(historySize / JSON.stringify(result.messages).length).toBeLessThan(4);
  });

  it("continues as new in the middle of a subagent, with a transcript over the payload limit and an approval pending", async () => {
    const made = [];
    const seen = { entries: 0, paid: 0 };
    const provider = scripted(({ messages }, { parent }) => {
      if (parent && resultsIn(messages) < 8) return calls(["shot"]);
      if (parent) return `Saw ${outputsOf({ messages }).map(([{ data }]) => data.slice(-8))}`;
      return resultsIn(messages) ? "Done." : calls(["Task", { description: "Look", prompt: "Look." }], ["pay"]);
    });
    const shot = simple("shot", () => {
      const result = image(1_000_000);
      made.push(result.content[0].data.slice(-8));
      return result;
    });
    const pay = simple("pay", () => ++seen.paid, { concurrent: true, needsApproval: true });
    const count = {
      name: "count",
      run(input, next) {
        seen.entries++;
        return next(input);
      },
    };
    const run = await env.start({ provider, tools: ["Task", shot, pay], plugins: [count] });
    const events = [];
    for await (const event of run) {
      events.push(event);
      if (event.type === "subagent_end") await run.approve(events.find(({ type }) => type === "approval_request").id);
    }
    expect(outputsOf(events.at(-1))).toEqual([`Saw ${made}`, "1"]);
    expect([made.length, seen]).toEqual([8, { entries: 2, paid: 1 }]);
    const counted = (type) => events.filter((event) => event.type === type).length;
    expect(["turn_start", "turn_end", "tool_use", "tool_result", "approval_request"].map(counted)).toEqual([
      11, 11, 10, 10, 1,
    ]);
    expect(await collect(env.client.attach(run.id))).toEqual(events);
    const executions = await executionsOf(env.server.client, run.id);
    expect(executions).toHaveLength(2);
    const history = await env.server.client.workflow.getHandle(run.id, executions[1]).fetchHistory();
    await Worker.runReplayHistory({ workflowBundle: env.workflowBundle }, history);
  });

  it("continues as new when it has many events, and still counts its turns", async () => {
    const provider = scripted(() => calls(...Array(30).fill(["read"])));
    const run = await env.start({ provider, tools: [simple("read", () => "ok", { readOnly: true })], maxTurns: 45 });
    const result = await run.result();
    expect([result.stopReason, provider.requests.length, outputsOf(result).length]).toEqual(["max_turns", 45, 1350]);
    expect((await executionsOf(env.server.client, run.id)).length).toBeGreaterThan(1);
  });

  it("holds no result over 8 MB", async () => {
    const run = await env.start({
      provider: repeating(1, () => calls(["shot"])),
      tools: [simple("shot", () => image(9e6))],
    });
    expect(outputsOf(await run.result())).toEqual([
      "shot ran, but its result is over the limit of 8 MB. Ask for less.",
    ]);
  });

  it("ends the run with its messages when the conversation is too large to carry", async () => {
    let closed = false;
    const run = await env.start({
      provider: scripted(() => calls(["shot"], ["shot"], ["shot"])),
      tools: [simple("shot", () => image(5_600_000), { readOnly: true })],
      plugins: [{ name: "closing", close: async () => (closed = true) }],
    });
    const error = await run.result().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DurabilityError);
    expect(error.message).toMatch(/over the limit of 16 MB/);
    expect([outputsOf(error.result).length, closed]).toEqual([3, true]);
  });
});
