// Reviews a branch in CI: `node review-bot.js origin/main`. Prints GitHub annotations, and fails on an error.
import { execFileSync } from "node:child_process";
import { query } from "binho";
import * as v from "valibot";
import { endpoint } from "./endpoint.ts";

const finding = v.object({
  severity: v.picklist(["error", "warning"]),
  file: v.string(),
  line: v.pipe(v.number(), v.integer()),
  message: v.string(),
});

const range = `${process.argv[2] ?? "origin/main"}...HEAD`;
const diff = execFileSync("git", ["diff", "--end-of-options", range], { encoding: "utf8", maxBuffer: 10_000_000 });

// A pull request is untrusted input, so the agent gets only the tools that read.
const { output, stopReason } = await query({
  prompt: `Review this change for bugs. Read the code around it before you report anything.\n\n${diff}`,
  options: { ...endpoint, tools: ["Read", "Grep", "Glob"], outputSchema: v.array(finding), maxTurns: 30 },
}).result();
if (!output) throw new Error(`The review did not finish: ${stopReason}.`);

// Escaped, so that the model's text cannot begin a workflow command of its own.
const inert = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
for (const { severity, file, line, message } of output) {
  console.log(`::${severity} file=${inert(file, /[%\r\n:,]/g)},line=${line}::${inert(message, /[%\r\n]/g)}`);
}
process.exitCode = output.some(({ severity }) => severity === "error") ? 1 : 0;
