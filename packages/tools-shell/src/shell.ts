import { randomBytes } from "node:crypto";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { withoutSecrets } from "@binho/core";
import { type Job, type JobSpec, startJob } from "./job.ts";
import { type Reaper, startReaper } from "./reaper.ts";
import { SpillFolder } from "./spill.ts";

/** How often to forget the groups that have ended, well before the system could give their ids to others. */
const SWEEP_MS = 1000;

const NON_INTERACTIVE = {
  TERM: "dumb",
  PAGER: "cat",
  GIT_PAGER: "cat",
  EDITOR: "false",
  VISUAL: "false",
  // Accepts the message that git proposes, and aborts a commit that has none.
  GIT_EDITOR: "true",
  GIT_SEQUENCE_EDITOR: "true",
  GIT_TERMINAL_PROMPT: "0",
  DEBIAN_FRONTEND: "noninteractive",
};

export interface TrackedJob extends Job {
  /** Ends the command and all that it started. */
  stop(): Promise<void>;
}

/** The processes and files of one agent's run. */
export class Shell {
  readonly spills = new SpillFolder(resolve(tmpdir(), `binho-${randomBytes(12).toString("hex")}`));
  /** A variable that every descendant inherits. Its value tells the jobs apart. */
  readonly #mark = `BINHO_JOB_${randomBytes(8).toString("hex")}`;
  readonly #env: JobSpec["env"];
  readonly #reaper: Reaper = startReaper(this.#mark, this.spills.path);
  readonly #groups = new Set<number>();
  readonly #printing = new Set<Job>();
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_MS).unref();
  #started = 0;

  constructor(env: JobSpec["env"]) {
    this.#env = env;
  }

  async start(spec: Omit<JobSpec, "env">): Promise<TrackedJob> {
    const id = `${++this.#started}.`;
    const env = { ...withoutSecrets(process.env), ...NON_INTERACTIVE, ...this.#env, PWD: spec.cwd, [this.#mark]: id };
    const job = await startJob({ ...spec, env });
    this.#sweep(job.pid);
    this.#printing.add(job);
    job.closed.then(() => this.#printing.delete(job));
    return {
      ...job,
      stop: async () => {
        const reaper = startReaper(`${this.#mark}=${id}`);
        reaper.watch(this.#groups.has(job.pid) ? [job.pid] : []);
        await reaper.reap();
        // With no room for another process, the reaper never started.
        if (this.#groups.has(job.pid)) signalGroup(job.pid, "SIGKILL");
      },
    };
  }

  async end(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#sweep();
    await this.#reaper.reap();
    // A command may have killed the reaper.
    for (const group of this.#groups) signalGroup(group, "SIGKILL");
    this.#groups.clear();
    for (const job of this.#printing) job.release();
    this.spills.remove();
  }

  /** Forgets the groups that have ended and adds a new one, waking the reaper once at most. */
  #sweep(started?: number): void {
    const ended = [...this.#groups].filter((group) => !signalGroup(group, 0));
    for (const group of ended) this.#groups.delete(group);
    if (started) this.#groups.add(started);
    if (started || ended.length) this.#reaper.watch(this.#groups);
  }
}

/** Whether the group was there to take the signal. */
function signalGroup(group: number, signal: "SIGKILL" | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}
