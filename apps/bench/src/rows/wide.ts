import assert from "node:assert/strict";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { rgPath } from "@vscode/ripgrep";
import type { Bench, Figures, Work } from "../bench.ts";
import { COMMAND, PEERS } from "../contestants.ts";
import type { Measured } from "../samples/meter.ts";
import { figure, type Line, type Rows, verdict } from "../table.ts";
import { longArgument, lookup, loop, RESULT, type Script } from "../work.ts";
import { entrants } from "./peers.ts";

const MAX_RESIDENT_MB = 150;
/** Memory counts as flat within this much, which leaves room for compiled code. */
const FLAT_MB = 2;

const SEARCHES = [
  { title: "Grep, 50 hits", name: "Grep", pattern: "needle", rg: ["--files-with-matches", "needle"] },
  { title: "Grep, a hit in every file", name: "Grep", pattern: "filler", rg: ["--files-with-matches", "filler"] },
  { title: "Glob, 50,000 hits", name: "Glob", pattern: "**/*.ts", rg: ["--files", "--glob=*.ts"] },
];

export const wideRows: Rows = {
  async "all-features"(bench) {
    const { all, bare, ...peers } = await bench.race({
      all: () => withAllFeatures(bench, 200),
      bare: () => bench.converse("binho", { script: loop(200) }),
      ...entrants(bench, PEERS, { script: loop(200) }),
    });
    const title = "200 turns with hooks, rules, a session and telemetry, ms CPU";
    const best = Object.entries<Figures>(peers).sort(([, a], [, b]) => a.cpuMs - b.cpuMs)[0];
    return [
      against(title, all.cpuMs, "bare", bare.cpuMs, 2),
      ...(best ? [against("The same", all.cpuMs, `${best[0]}, bare`, best[1].cpuMs, 1)] : []),
    ];
  },

  "growth-turns": growth("2,000 turns against 200", loop(2000), loop(200)),
  "growth-argument": growth("A 2 MB argument against 200 KB", longArgument(2_000_000), longArgument(200_000)),

  async search(bench) {
    await bench.makeFixture("tree");
    const lines: Line[] = [];
    for (const { title, name, pattern, rg } of SEARCHES) {
      const { tool, bare } = await bench.race({
        tool: () => bench.converse("binho", builtIn(3, name, { pattern, path: "tree" }, "file-0.ts")),
        bare: () => bench.spawn(3, "file-0.ts", [rgPath, ...rg, "tree"]),
      });
      lines.push(
        against(`${title}, over 100,000 files, ms`, perCall(tool), "`rg`", perCall(bare), 1.3),
        atMost("The same, peak MB", tool.peakMB, MAX_RESIDENT_MB),
      );
    }
    return lines;
  },

  async "large-read"(bench) {
    await bench.makeFixture("large file");
    const work = builtIn(1, "Read", { file_path: "large.log", limit: 100 }, "very large log");
    return resident(bench, "Read of 100 lines at the start of a 1 GB file, peak MB", work);
  },

  "large-output"(bench) {
    const command = `yes 'one line of output' | head -c ${2 ** 30} && echo all printed`;
    return resident(bench, "Bash printing 1 GB, peak MB", builtIn(1, "Bash", { command }, "all printed"));
  },

  async "bash-true"(bench) {
    const { tool, bare } = await bench.race({
      tool: () => bench.converse("binho", builtIn(100, "Bash", { command: "true" }, "")),
      bare: () => bench.spawn(100, "", ["bash", "-c", "true"]),
    });
    return [against("A Bash call of `true`, ms", perCall(tool), "a bare spawn", perCall(bare), 1.5)];
  },

  async "slow-consumer"(bench) {
    const script = { ...loop(20), turn: { deltas: 25_000, calls: [lookup()] } };
    const { slow, quick } = await bench.race({
      slow: () => bench.leaks(script, { runs: 1, warmUpRuns: 1, sleepEvery: 10 }),
      quick: () => bench.leaks(script, { runs: 1, warmUpRuns: 1 }),
    });
    const most = quick.heapGrowthMB + FLAT_MB;
    const title = "A slow consumer of 500,000 deltas, MB of heap growth";
    const line = against(title, slow.heapGrowthMB, "a quick one", quick.heapGrowthMB, most / quick.heapGrowthMB);
    return [{ ...line, Target: `at most ${FLAT_MB} MB more` }, leftovers(slow)];
  },

  async "many-runs"(bench) {
    const { runs } = await bench.race({ runs: () => bench.leaks(loop(1), { runs: 10_000, warmUpRuns: 1000 }) });
    return [atMost("10,000 runs in one process, MB of heap growth", runs.heapGrowthMB, FLAT_MB), leftovers(runs)];
  },

  async help(bench) {
    const { node } = bench.settings;
    const { help, bare } = await bench.race({
      help: () => bench.spawn(10, "Usage", [node, COMMAND, "--help"]),
      bare: () => bench.spawn(10, "", [node, "-e", "0"]),
    });
    return [against("`binho --help`, ms", perCall(help), "`node -e 0`", perCall(bare), 2)];
  },

  async "cache-cost"(bench) {
    // These sizes make 5,000 tokens of tools and system prompt, and 1,200 more with each turn.
    const { cost, prefixOnlyCost } = await bench.converse("binho", {
      script: { ...loop(49), turn: { deltas: 78, calls: [lookup()] }, priced: true },
      systemPrompt: "Be exact. ".repeat(1400),
      model: "anthropic/claude-sonnet-4.5",
      apiKey: "sk-or-not-a-real-key",
    });
    const title = "Input cost of 50 turns on Claude, in tokens at the full price";
    return [against(title, cost, "system prompt and tools cached", prefixOnlyCost, 0.2)];
  },
};

async function withAllFeatures(bench: Bench, turns: number): Promise<Figures> {
  const figures = await bench.converse("binho", { script: loop(turns), allFeatures: true });
  const sessions = join(bench.settings.folder, "sessions");
  const saved = Math.max(...readdirSync(sessions).map((name) => statSync(join(sessions, name)).size));
  rmSync(sessions, { recursive: true });
  assert.equal(figures.hookCalls, 2 * turns, "A hook was skipped.");
  assert.ok(figures.telemetryEvents > 2 * turns, "Telemetry events were lost.");
  assert.ok(saved > turns * RESULT.length, "The session was not saved whole.");
  return figures;
}

function growth(title: string, largeScript: Script, smallScript: Script): Rows[string] {
  return async (bench) => {
    const { large, small } = await bench.race({
      large: () => bench.converse("binho", { script: largeScript }),
      small: () => bench.converse("binho", { script: smallScript }),
    });
    const work = `${title}, growth of CPU (${figure(small.cpuMs)} to ${figure(large.cpuMs)} ms)`;
    return [against(work, large.cpuMs / small.cpuMs, "growth of bytes sent", large.bytesSent / small.bytesSent, 1)];
  };
}

function builtIn(times: number, name: string, input: object, result: string): Work {
  const call = { name, input };
  return { script: loop(times, call, result), warmUp: loop(1, call), builtInTools: [name] };
}

async function resident(bench: Bench, title: string, work: Work): Promise<Line[]> {
  const { tool } = await bench.race({ tool: () => bench.converse("binho", { ...work, warmUp: false }) });
  return [atMost(title, tool.peakMB, MAX_RESIDENT_MB)];
}

function perCall({ callMs, calls }: Measured): number {
  return callMs / calls;
}

function against(title: string, value: number, name: string, reference: number, most: number): Line {
  const ratio = value / reference;
  const cells = { binho: figure(value), Against: `${name}: ${figure(reference)}`, Ratio: `${ratio.toFixed(2)}×` };
  return { Work: title, ...cells, ...verdict(`at most ${most}×`, ratio <= most) };
}

function atMost(title: string, value: number, most: number): Line {
  return { Work: title, binho: figure(value), Against: "", Ratio: "", ...verdict(`at most ${most}`, value <= most) };
}

function leftovers({ sockets, timers, listeners }: Measured): Line {
  const counts = [sockets, timers, listeners];
  return {
    ...atMost("The same, sockets, timers and listeners left", Math.max(...counts), 0),
    binho: counts.join(", "),
  };
}
