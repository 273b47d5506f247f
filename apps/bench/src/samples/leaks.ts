// One sample: runs in a row, watched for what they hold on to. It needs --expose-gc.
import { createHook } from "node:async_hooks";
import { getEventListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import { type Plugin, query } from "binho";
import { optionsOf } from "../contestants/options.ts";
import type { Job } from "../work.ts";
import { measured, restart } from "./meter.ts";
import { setupFor } from "./setup.ts";

export interface LeakJob extends Omit<Job, "contestant"> {
  runs: number;
  warmUpRuns: number;
  /** The consumer sleeps a millisecond after this many events. */
  sleepEvery?: number;
}

const job: LeakJob = JSON.parse(process.argv[2] ?? "");
const { signal } = new AbortController();

// Unlike getActiveResourcesInfo, this also sees what is unreferenced.
const open = { TCPWRAP: new Set<number>(), Timeout: new Set<number>() };
createHook({
  init: (id, type) => open[type as keyof typeof open]?.add(id),
  destroy: (id) => open.TCPWRAP.delete(id) || open.Timeout.delete(id),
}).enable();

async function census(): Promise<Record<"heapMB" | "sockets" | "timers" | "listeners", number>> {
  // Node reports what one collection freed only afterwards, and keeps a record of it until then.
  for (let pass = 0; pass < 2; pass++) {
    gc?.();
    await setTimeout(1);
  }
  const { heapUsed, external } = process.memoryUsage();
  const onProcess = process.eventNames().flatMap((name) => getEventListeners(process, name));
  const listeners = onProcess.length + getEventListeners(signal, "abort").length;
  return { heapMB: (heapUsed + external) / 2 ** 20, sockets: open.TCPWRAP.size, timers: open.Timeout.size, listeners };
}

async function converse(url: string, runs: number, plugins: Plugin[] = []): Promise<void> {
  const setup = setupFor({ ...job, url, contestant: "" });
  const options = { ...optionsOf(setup), baseURL: url, apiKey: setup.apiKey, signal, plugins };
  let events = 0;
  for (let run = 0; run < runs; run++) {
    for await (const event of query({ prompt: setup.prompt, options })) {
      if (event.type === "text_delta") setup.onText(event.delta);
      if (job.sleepEvery && ++events % job.sleepEvery === 0) await setTimeout(1);
    }
  }
}

await converse(job.warmUpUrl ?? "", job.warmUpRuns);
const before = await census();
restart();
const weigh = ({ heapMB }: typeof before): void => {
  measured.heapGrowthMB = Math.max(measured.heapGrowthMB, heapMB - before.heapMB);
};
/** Within a run, the most events are unread when a reply has just ended. */
const afterEachReply: Plugin = {
  name: "weigh",
  async model(request, next) {
    const response = await next(request);
    weigh(await census());
    return response;
  },
};
await converse(job.url, job.runs, job.runs === 1 ? [afterEachReply] : []);
const after = await census();
weigh(after);
for (const kind of ["sockets", "timers", "listeners"] as const) measured[kind] = after[kind] - before[kind];
