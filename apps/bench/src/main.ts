import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem, type } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Bench } from "./bench.ts";
import { CONTESTANTS, installPeers, PEERS } from "./contestants.ts";
import { interfaceRows } from "./rows/interfaces.ts";
import { peerRows } from "./rows/peers.ts";
import { wideRows } from "./rows/wide.ts";
import { type Line, markdown } from "./table.ts";

const TABLES = {
  "Against the peers": peerRows,
  "Through each interface": interfaceRows,
  "Features and large inputs": wideRows,
};
const ROWS = Object.values(TABLES).flatMap(Object.keys);
const USAGE = `npm run bench -- [--rows A,B] [--contestants A,B] [--samples N] [--cpu-prof DIR]

Rows: ${ROWS.join(", ")}
Contestants: ${CONTESTANTS.join(", ")}`;

const { rows, ...flags } = readFlags();
const node =
  Number.parseInt(process.versions.node, 10) >= 24
    ? process.execPath
    : outputOf("npx", "-y", "node@24", "-p", "process.execPath");
const needsPeers = rows.some((name) => name in peerRows || name === "all-features");
const peers = PEERS.filter((name) => needsPeers && flags.contestants.includes(name));
const versions = [
  `Node ${outputOf(node, "-p", "process.versions.node")}`,
  ...(peers.length ? installPeers(peers) : []),
];
const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}`;
console.log(
  `${hardware}. ${versions.join(", ")}. ${flags.samples > 1 ? `Medians of ${flags.samples}` : "One sample"}.`,
);

const folder = mkdtempSync(join(tmpdir(), "binho-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(130));
const bench = new Bench({ ...flags, node, folder });

for (const [title, table] of Object.entries(TABLES)) {
  const lines: Line[] = [];
  for (const [name, measure] of Object.entries(table).filter(([name]) => rows.includes(name))) {
    console.error(`Measuring ${name}`);
    bench.row = name;
    try {
      lines.push(...(await measure(bench)));
    } catch (error) {
      console.error(`${name} failed. ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
  if (lines.length) console.log(`\n## ${title}\n\n${markdown(lines)}`);
}
process.stdout.write("", () => process.exit());

function readFlags(): { rows: string[]; contestants: string[]; samples: number; profileFolder?: string } {
  const text = { type: "string" } as const;
  try {
    const options = {
      rows: text,
      contestants: text,
      samples: text,
      "cpu-prof": text,
      help: { type: "boolean" },
    } as const;
    const { values } = parseArgs({ options });
    if (values.help) {
      console.log(USAGE);
      process.exit();
    }
    const samples = Number(values.samples ?? 5);
    if (!Number.isInteger(samples) || samples < 1) throw new Error("--samples takes a whole number from 1 up.");
    return {
      rows: choose("row", values.rows, ROWS),
      contestants: choose("contestant", values.contestants, CONTESTANTS),
      samples,
      // npm runs scripts at the root, and leaves the caller's own directory in INIT_CWD.
      profileFolder: values["cpu-prof"] && resolve(process.env.INIT_CWD ?? ".", values["cpu-prof"]),
    };
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

function choose(kind: string, list: string | undefined, known: string[]): string[] {
  const names = list?.split(",").map((name) => name.trim()) ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no ${kind} named "${unknown}".`);
  return names;
}

function outputOf(command: string, ...args: string[]): string {
  return execFileSync(command, args, { encoding: "utf8" }).trim();
}
