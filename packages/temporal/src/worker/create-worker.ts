import { randomUUID } from "node:crypto";
import { ConfigError, checkOptions, count, dictionary } from "@binho/core";
import { closeAll } from "@binho/core/host";
import type { NativeConnection, WorkerOptions as TemporalOptions } from "@temporalio/worker";
import * as v from "valibot";
import { DEFAULT_TASK_QUEUE } from "../wire/protocol.ts";
import { bundleWorkflow } from "./bundle.ts";
import { type AgentOptions, configure } from "./configuration.ts";

export interface WorkerOptions {
  /** By name. Every worker on a task queue needs the same ones. */
  agents: Record<string, AgentOptions>;
  /** Default `localhost:7233`. For TLS or an API key, give `connection`. */
  address?: string;
  connection?: NativeConnection;
  namespace?: string;
  /** Default `binho`. */
  taskQueue?: string;
  /**
   * Names the files that this worker sees. A run that has used them goes on only with a worker that gives the same
   * name: this one restarted, or any that shares its disk. Without a name, such a run ends with this process.
   */
  workspace?: string;
  /** How long a run waits for a worker with its workspace. Default one hour. */
  workspaceWaitMs?: number;
  /** The silence after which runs take this worker for lost. Default 30,000. */
  lostAfterMs?: number;
  /** How long a run that waits for an approval stays in this worker's memory. Default 15 minutes. */
  idleMs?: number;
  /** Runs hosted at once. Others wait, or go to another worker. Default 200. */
  maxRuns?: number;
  /** Passed to Temporal's workers, for a data converter, interceptors, tuning or a bundle made earlier. */
  temporal?: Partial<Omit<TemporalOptions, (typeof OWN_OPTIONS)[number]>>;
}

export interface AgentWorker {
  /** Polls until `shutdown()`, SIGINT or SIGTERM. Resolves once the plugins are closed. */
  run(): Promise<void>;
  /** Takes no more work, and gives calls under way 30 seconds to end. Its runs then move to other workers. */
  shutdown(): void;
}

const OWN_OPTIONS = ["connection", "namespace", "taskQueue", "activities", "workflowsPath"] as const;

const name = v.pipe(v.string(), v.nonEmpty("a non-empty string"), v.maxLength(200, "at most 200 characters"));
const time = (min: number, fallback: number): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(count(min), v.finite("finite")), fallback);
const optionsSchema = v.strictObject({
  agents: v.pipe(
    dictionary(
      name,
      v.custom<AgentOptions>((value) => Object(value) === value, "options, or a function that makes them"),
    ),
    v.minEntries(1, "at least one named agent"),
  ),
  address: v.optional(name),
  connection: v.optional(v.custom<NativeConnection>((value) => Object(value) === value, "a NativeConnection")),
  namespace: v.optional(name),
  taskQueue: v.optional(name, DEFAULT_TASK_QUEUE),
  workspace: v.optional(name),
  workspaceWaitMs: time(1000, 3_600_000),
  lostAfterMs: time(2000, 30_000),
  idleMs: v.optional(count(1000), 900_000),
  maxRuns: v.optional(count(1), 200),
  temporal: v.optional(v.looseObject(Object.fromEntries(OWN_OPTIONS.map((key) => [key, v.optional(v.never())])))),
});

/** Makes a worker that runs the named agents. A configuration that cannot run on Temporal is refused here. */
export async function createWorker(options: WorkerOptions): Promise<AgentWorker> {
  const checked = checkOptions(optionsSchema, options, "createWorker()");
  const { address, namespace, taskQueue, workspace, workspaceWaitMs, lostAfterMs, idleMs, maxRuns } = checked;
  if (address && checked.connection) throw new ConfigError('createWorker(): Give "address" or "connection", not both.');
  const agents = new Map(Object.entries(checked.agents).map(([key, source]) => [key, configure(key, source)]));
  const { NativeConnection, Runtime, Worker } = await import("@temporalio/worker");
  const { BEAT_MS, createActivities } = await import("./activities.ts");

  // Three queues: the fleet's for new runs, this process's for the runs it hosts, and its workspace's.
  const ownQueue = `${taskQueue}@${randomUUID().slice(0, 13)}`;
  const home = workspace
    ? { name: workspace, taskQueue: `${taskQueue}#${workspace}`, waitMs: workspaceWaitMs }
    : { taskQueue: ownQueue, waitMs: lostAfterMs };
  const terms = { taskQueue: ownQueue, lostAfterMs, workspace: home };
  const { activities, dropAll } = createActivities({ agents, terms, taskQueue, maxRuns, idleMs });

  const workflowBundle = options.temporal?.workflowBundle ?? (await bundleWorkflow(options.temporal));
  const connection = checked.connection ?? (await NativeConnection.connect({ address }));
  const create = (queue: string): ReturnType<typeof Worker.create> =>
    Worker.create({
      // `maxRuns` is the limit. An activity that waited for a slot would look like a lost worker.
      maxConcurrentActivityTaskExecutions: 100_000,
      maxHeartbeatThrottleInterval: BEAT_MS,
      shutdownGraceTime: "30 seconds",
      ...options.temporal,
      workflowBundle: queue === taskQueue ? workflowBundle : undefined,
      bundlerOptions: undefined,
      connection,
      namespace,
      taskQueue: queue,
      activities,
    });
  const workers = await Promise.all([...new Set([taskQueue, ownQueue, home.taskQueue])].map(create));

  function shutdown(): void {
    for (const worker of workers) if (worker.getState() === "RUNNING") worker.shutdown();
  }

  return {
    shutdown,
    async run() {
      const ends = await Promise.allSettled(workers.map((worker) => worker.run().finally(shutdown)));
      await dropAll();
      const shared = [...agents.values()].flatMap((agent) => agent.shared);
      await closeAll(shared, (message) => Runtime.instance().logger.warn(message));
      if (!checked.connection) await connection.close();
      for (const end of ends) if (end.status === "rejected") throw end.reason;
    },
  };
}
