import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bench, Figures } from "../bench.ts";
import { INTERFACES } from "../contestants.ts";
import { figure, type Rows } from "../table.ts";
import { longReply, loop, RESULT, type Script } from "../work.ts";
import { cpuMs, cpuPerDelta, DELTAS, entrants } from "./peers.ts";

/** The command takes no tools of ours, so its model reads a file of the same size. */
const reads = (turns: number): Script => loop(turns, { name: "Read", input: { file_path: "record.txt" } }, "the end");

export const interfaceRows: Rows = {
  "interfaces-turns": row("200 tool turns with 4 KB results, ms CPU", cpuMs, loop(200), reads(200)),
  "interfaces-deltas": row("One reply of 50,000 deltas, µs CPU a delta", cpuPerDelta, longReply(DELTAS)),
};

function row(title: string, of: (figures: Figures) => number, script: Script, forCommand = script): Rows[string] {
  return async (bench) => {
    const field = entrants(bench, ["core", "binho", "agent"], { script });
    if (bench.settings.contestants.includes("command")) field.command = () => lessStart(bench, forCommand);
    const results = await bench.race(field);
    const cells = Object.entries(INTERFACES).flatMap(([name, heading]) =>
      results[name] ? [[heading, figure(of(results[name]))]] : [],
    );
    return [{ Workload: title, ...Object.fromEntries(cells) }];
  };
}

/** The command cannot warm up first as the others do, so a run of the warm-up alone is taken off. */
async function lessStart(bench: Bench, script: Script): Promise<Figures> {
  writeFileSync(join(bench.settings.folder, "record.txt"), `${RESULT.replace(/(.{127})./g, "$1\n")}the end\n`);
  const start = await bench.command(reads(1));
  const whole = await bench.command(script);
  return { ...whole, cpuMs: whole.cpuMs - start.cpuMs };
}
