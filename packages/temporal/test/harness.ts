import { randomUUID } from "node:crypto";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tool } from "@binho/core";
import { bundleWorkflow, createClient, createWorker } from "@binho/temporal";
import { beforeAll, describe, onTestFinished, vi } from "vitest";
import "./quiet.js";
import { hasTemporal, startServer } from "./server.js";

/** Far longer than anything takes, so that a busy machine fails no test. */
export const PATIENCE_MS = 300_000;

/** A suite with a server of its own. `env` is filled before its tests run. */
export function withTemporal(name, define) {
  if (!hasTemporal) {
    process.stderr.write(
      `Skipped the Temporal tests of ${name}: put Temporal's CLI on PATH, or its path in BINHO_TEMPORAL_CLI.\n`,
    );
  }
  describe.skipIf(!hasTemporal)(name, { timeout: PATIENCE_MS }, () => {
    const env = {};
    beforeAll(async () => {
      env.server = await startServer();
      return env.server.stop;
    }, PATIENCE_MS);
    define(env);
  });
}

/** Adds a worker in this process. `env.start` runs the options that it is given there. */
export function useWorker(env) {
  beforeAll(async () => {
    env.workflowBundle = await bundleWorkflow();
    const { stop, ...host } = await startWorker(env, { taskQueue: "binho" });
    Object.assign(env, host);
    return stop;
  }, PATIENCE_MS);
}

/** A worker and its client, by default on a task queue of their own. */
export async function startWorker({ server, workflowBundle }, options, temporalClient = server.client) {
  const { taskQueue = randomUUID(), temporal, ...rest } = options;
  const byRun = new Map();
  const worker = await createWorker({
    address: server.address,
    agents: { test: ({ id }) => byRun.get(id) },
    taskQueue,
    temporal: { workflowBundle, ...temporal },
    ...rest,
  });
  const running = worker.run();
  const client = await createClient({ client: temporalClient, taskQueue });
  return {
    client,
    start(agent, input = {}) {
      const id = randomUUID();
      byRun.set(id, { model: "test/model", ...agent });
      return client.start("test", { id, prompt: "Go.", ...input });
    },
    async stop() {
      worker.shutdown();
      await running;
    },
  };
}

export function tempDir(cleanUp = onTestFinished) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "binho-temporal-")));
  cleanUp(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export const calls = (...list) => ({ toolCalls: list.map(([name, input]) => ({ name, input })) });

export const simple = (name, execute, flags = {}) =>
  tool({ name, description: name, input: { type: "object" }, execute, ...flags });

export const until = (check) => vi.waitUntil(check, { timeout: PATIENCE_MS, interval: 50 });

export const outputsOf = ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ content }) => content);

export async function eventOf(run, type) {
  for await (const event of run) if (event.type === type) return event;
  throw new Error(`The run ended without a ${type} event.`);
}

/** Every payload of a history, as text. */
export function payloadsOf(value) {
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return typeof value === "object" && value ? Object.values(value).map(payloadsOf).join("") : "";
}

/** The run ids of a workflow's executions, oldest first. */
export async function executionsOf(client, id, runId) {
  const { events } = await client.workflow.getHandle(id, runId).fetchHistory();
  const { continuedExecutionRunId, originalExecutionRunId } = events[0].workflowExecutionStartedEventAttributes;
  const earlier = continuedExecutionRunId ? await executionsOf(client, id, continuedExecutionRunId) : [];
  return [...earlier, originalExecutionRunId];
}
