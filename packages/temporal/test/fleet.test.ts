import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "@temporalio/worker";
import { expect, it } from "vitest";
import { useFleet } from "./fleet.ts";
import { calls, PATIENCE_MS, until, withTemporal } from "./harness.ts";

const RUNS = 200;

withTemporal("a fleet", (env) => {
  useFleet(env);

  it("finishes 200 runs on two workers while one is killed and restarted, and runs no effect twice", async () => {
    // Only the worker that is killed is given up on soon, so that a busy machine loses no other.
    const patient = { lostAfterMs: PATIENCE_MS };
    const [first] = await Promise.all([env.spawn("first", { lostAfterMs: 15_000 }), env.spawn("second", patient)]);
    // One run in ten holds its first charge until the kill, so that some effects are surely under way then.
    const planOf = (n) => [
      calls(["lookup", { key: `${n}`, ms: 100 }]),
      calls(["charge", { key: `${n}a`, ms: 300, ...(n % 10 === 0 && { untilFile: "killed" }) }]),
      calls(["charge", { key: `${n}b` }]),
    ];
    const starting = Promise.all(Array.from({ length: RUNS }, (_, n) => env.start(planOf(n))));
    const isHeldOnFirst = (line) => /^charge \d*0a first$/.test(line);
    await until(() => env.ledger().length > RUNS && env.ledger().some(isHeldOnFirst));
    await first.kill("SIGKILL");
    writeFileSync(join(env.dir, "killed"), "");
    await env.spawn("restarted", patient);
    const runs = await starting;
    const results = await Promise.all(runs.map((run) => run.result()));

    const ledger = env.ledger().map((line) => line.split(" "));
    const charges = ledger.filter(([name]) => name === "charge").map(([, key]) => key);
    expect(new Set(charges).size).toBe(charges.length);
    expect(new Set(ledger.map(([, , worker]) => worker))).toEqual(new Set(["first", "second", "restarted"]));
    const interrupted = [];
    for (const [n, { stopReason, text }] of results.entries()) {
      const [looked, ...charged] = JSON.parse(text);
      expect([stopReason, looked, charged.length]).toEqual(["end_turn", `lookup ${n} done`, 2]);
      for (const [index, key] of [`${n}a`, `${n}b`].entries()) {
        const worker = ledger.find(([, other]) => other === key)?.[2];
        if (/may have had effects/.test(charged[index])) {
          interrupted.push(runs[n]);
          expect(["first", undefined]).toContain(worker);
        } else expect([charged[index], worker]).toEqual([`charge ${key} done`, expect.any(String)]);
      }
    }
    expect(interrupted.length).toBeGreaterThan(0);
    const history = await env.server.client.workflow.getHandle(interrupted[0].id).fetchHistory();
    await Worker.runReplayHistory({ workflowBundle: { codePath: join(env.dir, "workflow.js") } }, history);
  });
});
