import type { Bench, Figures, Work } from "../bench.ts";
import { PEERS } from "../contestants.ts";
import { figure, type Line, type Rows, verdict } from "../table.ts";
import { longArgument, longReply, lookup, loop } from "../work.ts";

export const DELTAS = 50_000;

/** The calls are complete at 250, 500, 750 and 1,000 ms, so if each starts at once, the last ends at 1,010. */
const SLOW_CALLS = [750, 500, 250, 10].map((waitMs) => lookup("a slow one", waitMs));
const IDEAL_MS = 1010;

const PACED = { deltas: 50, overMs: 1000 };

interface Measure {
  title: string;
  of(figures: Figures): number;
  /** How many times better than the best peer binho must be, or the figure that it must not pass. */
  target: { lead: number } | { most: number };
}

export const cpuMs = (figures: Figures): number => figures.cpuMs;
export const cpuPerDelta = (figures: Figures): number => (figures.cpuMs * 1000) / DELTAS;

export const peerRows: Rows = {
  deltas: row(
    { script: longReply(DELTAS) },
    { title: "One reply of 50,000 deltas, µs CPU a delta", of: cpuPerDelta, target: { lead: 3 } },
  ),
  "turns-20": row(
    { script: loop(20) },
    { title: "20 tool turns with 4 KB results, ms CPU", of: cpuMs, target: { lead: 2.5 } },
  ),
  "turns-200": row({ script: loop(200) }, { title: "200 such turns, ms CPU", of: cpuMs, target: { lead: 2.5 } }),
  argument: row(
    { script: longArgument(200_000) },
    { title: "A 200 KB argument in 20-byte pieces, ms CPU", of: cpuMs, target: { lead: 3 } },
  ),
  "fan-out": row(
    { script: { turns: 4, turn: { ...PACED, calls: [lookup()] }, answer: PACED }, agents: 500 },
    { title: "500 agents, 5 paced turns each, ms CPU", of: cpuMs, target: { lead: 1.5 } },
    { title: "The same, peak MB", of: ({ peakMB }) => peakMB, target: { lead: 1.5 } },
  ),
  start: row(
    { script: longReply(5), warmUp: false },
    { title: "Process start to first text, ms", of: ({ firstTextMs }) => firstTextMs, target: { lead: 1.2 } },
  ),
  "slow-calls": row(
    { script: { ...loop(1), turn: { calls: SLOW_CALLS, overMs: 1000 } } },
    {
      title: "4 slow read-only calls streamed over 1 s, ms to next request",
      of: ({ gapMs }) => gapMs,
      target: { most: IDEAL_MS * 1.05 },
    },
  ),
};

export function entrants(bench: Bench, names: string[], work: Work): Record<string, () => Promise<Figures>> {
  return Object.fromEntries(bench.chosen(names).map((name) => [name, () => bench.converse(name, work)]));
}

function row(work: Work, ...measures: Measure[]): Rows[string] {
  return async (bench) => {
    const results = await bench.race(entrants(bench, ["binho", ...PEERS], work));
    return measures.map((measure) => lineOf(measure, results));
  };
}

function lineOf({ title, of, target }: Measure, results: Record<string, Figures>): Line {
  const values = Object.entries(results).map(([name, figures]) => [name, of(figures)] as const);
  const least = Math.min(...values.map(([, value]) => value));
  const cells = values.map(([name, value]) => [name, value === least ? `**${figure(value)}**` : figure(value)]);
  const line = { Workload: title, ...Object.fromEntries(cells) };
  const { binho, ...peers } = Object.fromEntries(values);
  if (binho === undefined || !Object.keys(peers).length) return line;
  const lead = Math.min(...Object.values(peers)) / binho;
  return {
    ...line,
    "Best peer ÷ binho": `${lead.toFixed(2)}×`,
    ...("lead" in target
      ? verdict(`${target.lead}×`, lead >= target.lead)
      : verdict(`at most ${figure(target.most)}`, binho <= target.most)),
  };
}
