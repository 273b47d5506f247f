import { randomUUID } from "node:crypto";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tool } from "@binho/core";
import { createClient, createWorker } from "@binho/temporal";
import { DefaultLogger, Runtime } from "@temporalio/worker";
import { afterAll, beforeAll, describe, onTestFinished, vi } from "vitest";
import { hasTemporal, startServer } from "./server.js";

/** A suite with a server of its own. `env` is filled before its tests run. */
export function withTemporal(name, define) {
  if (!hasTemporal) {
    process.stderr.write(
      `Skipped the Temporal tests of ${name}: put Temporal's CLI on PATH, or its path in BINHO_TEMPORAL_CLI.\n`,
    );
  }
  describe.skipIf(!hasTemporal)(name, { timeout: 120_000 }, () => {
    const env = {};
    beforeAll(async () => {
      env.server = await startServer();
    });
    afterAll(() => env.server?.stop());
    define(env);
  });
}

/** Adds a worker in this process. `env.start` runs the options that it is given there. */
export function useWorker(env, workerOptions = {}) {
  const byRun = new Map();
  beforeAll(async () => {
    Runtime.install({
      logger: new DefaultLogger("ERROR"),
      telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" } } },
    });
    const { address, client } = env.server;
    const worker = await createWorker({ address, agents: { test: ({ id }) => byRun.get(id) }, ...workerOptions });
    const running = worker.run();
    env.client = await createClient({ client });
    env.start = (options, input = {}) => {
      const id = randomUUID();
      byRun.set(id, { model: "test/model", ...options });
      return env.client.start("test", { id, prompt: "Go.", ...input });
    };
    return async () => {
      worker.shutdown();
      await running;
    };
  }, 120_000);
}

export function tempDir(cleanUp = onTestFinished) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "binho-temporal-")));
  cleanUp(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export const calls = (...list) => ({ toolCalls: list.map(([name, input]) => ({ name, input })) });

export const simple = (name, execute, flags = {}) =>
  tool({ name, description: name, input: { type: "object" }, execute, ...flags });

export const until = (check) => vi.waitUntil(check, { timeout: 100_000, interval: 50 });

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
