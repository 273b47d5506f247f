// `npm run soak [-- RUNS AT_ONCE SEED]`: many runs with everything on, while a fifth of all requests fail.
import assert from "node:assert/strict";
import { fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { limiter } from "binho";
import { claimedEffects, localEffects, oneRun } from "./one-run.ts";
import type { ServerReport, Urls } from "./servers.ts";

/** Telemetry may keep the process alive for a bounded time after the last run. */
const EXIT_WITHIN_MS = 60_000;

const [runs = "2000", atOnce = "200", seed = "1"] = process.argv.slice(2);
const cwd = mkdtempSync(join(tmpdir(), "binho-soak-"));
process.on("exit", () => rmSync(cwd, { recursive: true, force: true }));
// An unhandled rejection ends the process by itself. A warning means a leak of listeners.
process.on("warning", (warning) => assert.fail(warning));

const servers = fork(join(import.meta.dirname, "servers.js"), [seed]);
const [urls] = (await once(servers, "message")) as [Urls];
const outcomes: Record<string, number> = {};
const limit = limiter(Number(atOnce));
const began = performance.now();
await Promise.all(
  Array.from({ length: Number(runs) }, async (_, index) => {
    const outcome = await limit(() => oneRun(`run-${index}`, urls, cwd));
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }),
);
const seconds = Math.round((performance.now() - began) / 1000);

servers.send("report");
const [report] = (await once(servers, "message")) as [ServerReport];
servers.disconnect();
const effects = [...report.effects, ...localEffects];
const distinct = new Set(effects);
const pids = readFileSync(join(cwd, "pids"), "utf8").trim().split("\n");
const survivors = spawnSync("ps", ["-o", "args=", "-p", pids.join()], { encoding: "utf8" }).stdout.match(
  /^sleep 600/gm,
);
const peakMB = Math.round(process.resourceUsage().maxRSS / 1024);
console.log({
  seconds,
  peakMB,
  outcomes,
  requests: report.faults,
  effects: effects.length,
  processes: pids.length,
  telemetryEvents: report.events,
});

assert.ok((outcomes["right result"] ?? 0) > Number(runs) * 0.9, "Too few runs got through");
assert.equal(effects.length, distinct.size, "An effectful call was repeated");
assert.deepEqual(
  claimedEffects.filter((key) => !distinct.has(key)),
  [],
  "A result reported an effect that never happened",
);
assert.deepEqual(report.refusals, [], "The model refused a request");
assert.equal(survivors, null, "A process outlived its run");
setTimeout(() => assert.fail(`Still held open by: ${process.getActiveResourcesInfo()}`), EXIT_WITHIN_MS).unref();
process.once("beforeExit", () => console.log("The soak passed."));
