// One sample: a contestant holds the job's conversations.
import type { Contestant, Job } from "../work.ts";
import { restart } from "./meter.ts";
import { setupFor } from "./setup.ts";

const job: Job = JSON.parse(process.argv[2] ?? "");

// No default host is ever reached, whatever a peer's next version does.
const { fetch } = globalThis;
globalThis.fetch = async (target, init) => {
  const url = String(Object(target).url ?? target);
  if (!url.startsWith("http://127.0.0.1:")) throw new Error(`Refused a request to ${url}, which is not on loopback.`);
  return fetch(target, init);
};

const { prepare }: { prepare: Contestant } = await import(job.contestant);
if (job.warmUpUrl) await prepare(setupFor({ ...job, url: job.warmUpUrl }))();
const converse = prepare(setupFor(job));
restart();
await Promise.all(Array.from({ length: job.agents ?? 1 }, () => converse()));
