import assert from "node:assert/strict";
import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { COMMAND, moduleOf, PEERS } from "./contestants.ts";
import type { LeakJob } from "./samples/leaks.ts";
import type { Measured } from "./samples/meter.ts";
import type { Tally } from "./server/model.ts";
import { type Job, loop, type Script, TOOL_COUNT, WORD } from "./work.ts";

const SAMPLE_TIMEOUT_MS = 600_000;

export type Figures = Measured & Tally;

export interface Settings {
  node: string;
  /** Every process works in here, and has it as its home. */
  folder: string;
  samples: number;
  contestants: string[];
  profileFolder?: string;
}

export interface Work extends Partial<Job> {
  script: Script;
  /** Default: one tool turn. */
  warmUp?: Script | false;
}

/** Takes samples, each in a fresh process, and refuses those that did not do all the work. */
export class Bench {
  readonly settings: Settings;
  /** Names the profiles. */
  row = "";
  readonly #origin: Promise<string[]>;
  #scripts = 0;
  #profiles = 0;

  constructor(settings: Settings) {
    this.settings = settings;
    // It ends when this process does.
    const server = fork(join(import.meta.dirname, "server/main.js"), { execPath: settings.node, execArgv: [] });
    this.#origin = once(server, "message");
  }

  chosen(names: string[]): string[] {
    return names.filter((name) => this.settings.contestants.includes(name));
  }

  /** Each entrant's medians. The entrants take turns, so that a busy spell on the machine falls on all alike. */
  async race<Name extends string, T extends object>(
    entrants: Record<Name, () => Promise<T>>,
  ): Promise<Record<Name, T>> {
    const lanes = Object.entries<() => Promise<T>>(entrants).map(([name, take]) => ({ name, take, taken: [] as T[] }));
    for (let round = 0; round < this.settings.samples; round++) {
      for (const { take, taken } of round % 2 ? lanes.toReversed() : lanes) taken.push(await take());
    }
    return Object.fromEntries(lanes.map(({ name, taken }) => [name, medians(taken)])) as Record<Name, T>;
  }

  async converse(name: string, { script, warmUp = loop(1), ...rest }: Work): Promise<Figures> {
    const url = await this.#serve(script);
    const job: Job = { ...rest, contestant: moduleOf(name), url, warmUpUrl: warmUp ? await this.#serve(warmUp) : "" };
    const profile = PEERS.includes(name) ? [] : this.#profile(name);
    const { measured } = await this.#node([...profile, sampler("converse"), JSON.stringify(job)]);
    const figures = await checked(name, script, job.agents ?? 1, url, measured);
    const tools = TOOL_COUNT + (job.builtInTools?.length ?? 0);
    const argumentChars = script.turns * sum(script.turn.calls?.map(({ input }) => Object(input).text?.length ?? 0));
    assert.equal(figures.toolsDeclared, tools * (job.agents ?? 1), `${name} did not declare every tool.`);
    assert.equal(figures.argumentChars, argumentChars * (job.agents ?? 1), `${name} lost some of an argument.`);
    return figures;
  }

  /** The whole life of the `binho` command, with its events on standard output. */
  async command(script: Script): Promise<Figures> {
    const url = await this.#serve(script);
    const flags = ["--base-url", url, "--model", "bench", "--max-turns", "10000", "--output-format", "stream-json"];
    const meter = ["--import", import.meta.resolve("./samples/meter.js")];
    const { measured, output } = await this.#node([...this.#profile("command"), ...meter, COMMAND, ...flags, "Begin."]);
    for (const line of output.trim().split("\n")) {
      const event = JSON.parse(line);
      if (event.type === "text_delta") measured.textChars += event.delta.length;
    }
    return checked("The command", script, 1, url, measured);
  }

  async leaks(script: Script, given: Omit<LeakJob, "url">): Promise<Figures> {
    const job: LeakJob = { ...given, url: await this.#serve(script), warmUpUrl: await this.#serve(loop(1)) };
    const { measured } = await this.#node([
      ...this.#profile("binho"),
      "--expose-gc",
      sampler("leaks"),
      JSON.stringify(job),
    ]);
    return checked("binho", script, job.runs, job.url, measured);
  }

  /** Spawns `command` with nothing of binho's around it. */
  async spawn(times: number, expected: string, command: string[]): Promise<Measured> {
    return (await this.#node([sampler("spawn"), String(times), expected, ...command])).measured;
  }

  async makeFixture(kind: "tree" | "large file"): Promise<void> {
    await this.#node([sampler("fixtures"), kind]);
  }

  async #serve(script: Script): Promise<string> {
    const url = `${(await this.#origin)[0]}/${this.#scripts++}`;
    await (await fetch(url, { method: "PUT", body: JSON.stringify(script) })).text();
    return url;
  }

  #profile(name: string): string[] {
    const { profileFolder } = this.settings;
    const file = `${this.row}-${name}-${++this.#profiles}.cpuprofile`;
    return profileFolder ? ["--cpu-prof", `--cpu-prof-dir=${profileFolder}`, `--cpu-prof-name=${file}`] : [];
  }

  async #node(args: string[]): Promise<{ measured: Measured; output: string }> {
    const { node, folder } = this.settings;
    // None of the caller's keys, proxies or Node options reach a contestant.
    const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder };
    const child = spawn(node, args, {
      cwd: folder,
      env,
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      timeout: SAMPLE_TIMEOUT_MS,
    });
    const streams = Promise.all(child.stdio.slice(1).map((stream) => text(stream as Readable)));
    const [[code, signal], [output = "", errors, report]] = await Promise.all([once(child, "close"), streams]);
    assert.equal(code, 0, `A sample ended with ${signal ?? code}:\n${errors}`);
    return { measured: JSON.parse(report || "{}"), output };
  }
}

async function checked(name: string, script: Script, times: number, url: string, measured: Measured): Promise<Figures> {
  const tally = (await (await fetch(`${url}/tally`)).json()) as Tally;
  const { turns, turn, answer } = script;
  const done = { requests: tally.requests, results: tally.rightResults, textChars: measured.textChars };
  const due = {
    requests: times * (turns + 1),
    results: times * turns * (turn.calls?.length ?? 0),
    textChars: times * (turns * (turn.deltas ?? 0) + (answer.deltas ?? 0)) * WORD.length,
  };
  assert.deepEqual(done, due, `${name} did ${JSON.stringify(done)} of ${JSON.stringify(due)}.`);
  return { ...measured, ...tally };
}

function sampler(name: string): string {
  return join(import.meta.dirname, "samples", `${name}.js`);
}

function sum(values: number[] = []): number {
  return values.reduce((total, value) => total + value, 0);
}

function medians<T extends object>(samples: T[]): T {
  const median = (key: string): number => {
    const sorted = samples.map((sample) => Number(sample[key as keyof T])).sort((a, b) => a - b);
    return sum([sorted[(sorted.length - 1) >> 1] ?? 0, sorted[sorted.length >> 1] ?? 0]) / 2;
  };
  return Object.fromEntries(Object.keys(samples[0] ?? {}).map((key) => [key, median(key)])) as T;
}
