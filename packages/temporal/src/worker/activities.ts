import { randomUUID } from "node:crypto";
import { after, untilAborted } from "@binho/core";
import { ApplicationFailure, Context } from "@temporalio/activity";
import { type Activities, type Address, type Lease, NOT_HOSTED } from "../wire/protocol.ts";
import type { Configuration } from "./configuration.ts";
import { Endpoint } from "./endpoint.ts";
import { HostedRun } from "./hosted-run.ts";

/** How often followers can be shown more of a reply that is streaming. */
export const BEAT_MS = 200;
/** With nothing new to show, one beat in this many is sent. */
const QUIET_BEATS = 5;

export interface Hosting {
  agents: Map<string, Configuration>;
  terms: Omit<Lease, "id">;
  taskQueue: string;
  maxRuns: number;
  idleMs: number;
}

interface Guest {
  workflowId: string;
  run: HostedRun;
  endpoint?: Endpoint;
  /** Its activities under way, oldest first. */
  active: Set<Context>;
  cancelIdle(): void;
}

/** The activities of one worker process, and a function that lets all its runs go. */
export function createActivities(hosting: Hosting): { activities: Activities; dropAll(): Promise<void> } {
  const guests = new Map<string, Guest>();
  const leaving = new Set<Promise<void>>();

  function drop(lease: string): void {
    const guest = guests.get(lease);
    if (!guest) return;
    guests.delete(lease);
    guest.cancelIdle();
    const left = guest.run.drop().then(() => void leaving.delete(left));
    leaving.add(left);
  }

  function idle(lease: string): () => void {
    return after(hosting.idleMs, () => drop(lease));
  }

  /** Runs one activity of a hosted run, with heartbeats. Cancelling it drops the run from this worker. */
  async function attend<T>({ lease, channel }: Address, work: (endpoint: Endpoint) => T | Promise<T>): Promise<T> {
    const guest = guests.get(lease);
    if (!guest) throw ApplicationFailure.nonRetryable("This worker no longer hosts the run.", NOT_HOSTED);
    const endpoint = guest.endpoint?.channel === channel ? guest.endpoint : new Endpoint(channel, guest.run);
    const activity = Context.current();
    guest.endpoint = endpoint;
    guest.cancelIdle();
    guest.active.add(activity);
    const timer = setInterval(beater(activity, guest), BEAT_MS);
    try {
      const result = await untilAborted(work(endpoint), activity.cancellationSignal);
      if (endpoint.isSpent) drop(lease);
      return result;
    } catch (error) {
      drop(lease);
      throw activity.cancellationSignal.aborted ? activity.cancellationSignal.reason : error;
    } finally {
      clearInterval(timer);
      guest.active.delete(activity);
      if (!guest.active.size && guests.has(lease)) guest.cancelIdle = idle(lease);
    }
  }

  const exchange: Activities["model"] = (to, body) => attend(to, (endpoint) => endpoint.exchange(to.n, body));

  const activities: Activities = {
    async open(agent) {
      const configuration = hosting.agents.get(agent);
      if (!configuration) {
        const names = [...hosting.agents.keys()].join(", ");
        throw ApplicationFailure.nonRetryable(
          `There is no agent named ${JSON.stringify(agent)}. The worker has: ${names}.`,
        );
      }
      const workflowId = workflowIdOf(Context.current());
      for (const [lease, guest] of guests) if (guest.workflowId === workflowId) drop(lease);
      // A run that comes back for its files has nowhere else to go.
      if (guests.size >= hosting.maxRuns && Context.current().info.taskQueue === hosting.taskQueue) {
        throw ApplicationFailure.create({ message: "This worker is full.", category: "BENIGN" });
      }
      const id = randomUUID().slice(0, 13);
      guests.set(id, {
        workflowId,
        run: new HostedRun(workflowId, configuration),
        active: new Set(),
        cancelIdle: idle(id),
      });
      return { id, ...hosting.terms };
    },
    run: exchange,
    model: exchange,
    tool: exchange,
    answer: exchange,
    abort: exchange,
    upload: (to, page) => attend(to, (endpoint) => endpoint.upload(to.n, page)),
    download: (to, offset) => attend(to, (endpoint) => endpoint.download(to.n, offset)),
    release: async (lease) => drop(lease),
    recall(runId, offset) {
      const activity = Context.current();
      return activity.client.workflow.getHandle(workflowIdOf(activity), runId).query("read", { of: "state" }, offset);
    },
  };

  return {
    activities,
    async dropAll() {
      for (const lease of guests.keys()) drop(lease);
      await Promise.all(leaving);
    },
  };
}

function workflowIdOf({ info }: Context): string {
  return info.workflowExecution?.workflowId as string;
}

/** Heartbeats are not history, so a run's oldest activity uses them to carry its live events. */
function beater(activity: Context, guest: Guest): () => void {
  let shown: string | undefined;
  let quiet = 0;
  return () => {
    const [oldest] = guest.active;
    const live = oldest === activity ? guest.endpoint?.live() : undefined;
    const text = JSON.stringify(live);
    if (text === shown && ++quiet < QUIET_BEATS) return;
    shown = text;
    quiet = 0;
    activity.heartbeat(live);
  };
}
