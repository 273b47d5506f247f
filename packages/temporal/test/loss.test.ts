import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient, DurabilityError } from "@binho/temporal";
import { collect } from "@binho/testing";
import { beforeAll, describe, expect, it } from "vitest";
import { useFleet } from "./fleet.ts";
import { calls, eventOf, outputsOf, PATIENCE_MS, until, withTemporal } from "./harness.ts";

const MAY_HAVE_RUN = expect.stringMatching(/may have had effects/);
// Tests run side by side, and one of them adds a third worker.
const SURVIVOR = expect.stringMatching(/^(second|restarted)$/);
const lostAfterMs = 12_000;
const patient = { lostAfterMs: PATIENCE_MS };

withTemporal("a lost worker", (env) => {
  useFleet(env);
  const held = (name, key, untilFile = "go") => calls([name, { key, untilFile }]);
  const workersOf = (key) => env.ledger().flatMap((line) => (line.split(" ")[1] === key ? line.split(" ")[2] : []));
  const begun = (...keys) => until(() => keys.every((key) => workersOf(key).length));

  describe.concurrent("killed with work of each kind under way", () => {
    const runs = {};
    const followed = {};

    beforeAll(async () => {
      mkdirSync(join(env.dir, "sub"));
      writeFileSync(join(env.dir, "a.txt"), "one\n");
      const first = await env.spawn("first", { lostAfterMs, workspace: "disk" });
      const read = calls(["Read", { file_path: "a.txt" }]);
      const task = [
        calls(["charge", { key: "child-before" }]),
        held("charge", "child"),
        calls(["charge", { key: "child-after" }]),
      ];
      const plans = {
        effect: [held("charge", "effect")],
        read: [held("lookup", "read")],
        model: [{ once: { text: "Half an ans", end: "stall" } }],
        subagent: [calls(["Task", { description: "Do", prompt: JSON.stringify(task) }])],
        approval: [calls(["pay", { key: "approval" }])],
        files: [
          read,
          calls(["Bash", { command: "cd sub" }]),
          held("lookup", "files"),
          calls(["Edit", { file_path: join(env.dir, "a.txt"), old_string: "one", new_string: "two" }]),
          calls(["Bash", { command: "pwd" }]),
        ],
        cancelled: [read, held("charge", "cancelled")],
      };
      for (const [name, plan] of Object.entries(plans)) runs[name] = await env.start(plan);
      for (const name of ["model", "subagent"]) followed[name] = collect(runs[name]);
      await begun("effect", "read", "child", "files", "cancelled");
      await eventOf(runs.model, "text_delta");
      runs.approval.request = await eventOf(runs.approval, "approval_request");
      await first.kill("SIGKILL");
      writeFileSync(join(env.dir, "go"), "");
      await env.spawn("second", patient);
      await runs.approval.approve(runs.approval.request.id);
    }, PATIENCE_MS);

    it("does not repeat a call with effects, and tells the model that it may have run", async () => {
      expect(JSON.parse((await runs.effect.result()).text)).toEqual([MAY_HAVE_RUN]);
      expect(workersOf("effect")).toEqual(["first"]);
    });

    it("repeats a read-only call", async () => {
      expect(outputsOf(await runs.read.result())).toEqual(["lookup read done"]);
      expect(workersOf("read")).toEqual(["first", SURVIVOR]);
    });

    it("repeats a model call, voids its text and flags its usage", async () => {
      const events = await followed.model;
      expect(events.map(({ type }) => type).join(" ")).toMatch(
        /^turn_start (text_delta )*retry text_delta turn_end result$/,
      );
      expect(events.at(-1)).toMatchObject({ text: "[]", usage: { inputTokens: 10, uncountedRequests: 1 } });
    });

    it("carries a subagent on from where it was, as one agent with each event once", async () => {
      const events = await followed.subagent;
      const [report] = outputsOf(events.at(-1));
      expect(JSON.parse(report)).toEqual(["charge child-before done", MAY_HAVE_RUN, "charge child-after done"]);
      expect(["child-before", "child", "child-after"].map(workersOf)).toEqual([["first"], ["first"], [SURVIVOR]]);
      expect(new Set(events.map(({ agentId }) => agentId)).size).toBe(2);
      const counted = (type) => events.filter((event) => event.type === type).length;
      const types = ["subagent_start", "subagent_end", "turn_start", "turn_end", "tool_use", "tool_result"];
      expect(types.map(counted)).toEqual([1, 1, 6, 6, 4, 4]);
      expect(events.at(-1).usage.inputTokens).toBe(60);
    });

    it("runs a call that is approved afterwards", async () => {
      expect(outputsOf(await runs.approval.result())).toEqual(["pay approval done"]);
      expect(workersOf("approval")).toEqual([SURVIVOR]);
    });

    it("lets a run that waits for its workspace be cancelled", async () => {
      await runs.cancelled.cancel();
      const result = await runs.cancelled.result();
      expect([result.stopReason, outputsOf(result)[1]]).toEqual(["aborted", MAY_HAVE_RUN]);
    });

    it("moves a run that has used files only to a worker with its workspace", async () => {
      await env.spawn("restarted", { ...patient, workspace: "disk" });
      expect(outputsOf(await runs.files.result()).at(-1)).toContain(join(env.dir, "sub"));
      expect(readFileSync(join(env.dir, "a.txt"), "utf8")).toBe("two\n");
      expect(workersOf("files")).toEqual(["first", "restarted"]);
    });
  });

  it.concurrent("ends a run that has used its files, if it named no workspace", async () => {
    const taskQueue = "stranding";
    const client = await createClient({ client: env.server.client, taskQueue });
    const only = await env.spawn("only", { lostAfterMs, taskQueue });
    const run = await env.start([calls(["Bash", { command: "true" }]), held("lookup", "stranded", "never")], client);
    await begun("stranded");
    await only.kill("SIGKILL");
    await env.spawn("other", { ...patient, taskQueue });
    const error = await run.result().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DurabilityError);
    expect(error.message).toMatch(/files is gone.*"workspace"/);
    expect([outputsOf(error.result).length, workersOf("stranded")]).toEqual([2, ["only"]]);
  });

  it.concurrent("that was told to stop finishes its call first, and its waiting runs go elsewhere", async () => {
    const taskQueue = "draining";
    const client = await createClient({ client: env.server.client, taskQueue });
    const old = await env.spawn("old", { lostAfterMs, taskQueue, maxRuns: 1 });
    const run = await env.start([held("charge", "drain", "drained"), calls(["charge", { key: "next" }])], client);
    await begun("drain");
    const queued = await env.start([calls(["charge", { key: "queued" }])], client);
    await env.spawn("new", { ...patient, taskQueue });
    await queued.result();
    const exited = old.kill("SIGTERM");
    writeFileSync(join(env.dir, "drained"), "");
    expect(await exited).toEqual([0, null]);
    expect(outputsOf(await run.result())).toEqual(["charge drain done", "charge next done"]);
    expect(["drain", "queued"].map(workersOf)).toEqual([["old"], ["new"]]);
  });
});
