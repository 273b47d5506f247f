// What `npm start` shows when there is no model to talk to. Only the model's replies are scripted.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fakeOpenAI } from "@binho/testing";
import { query } from "binho";

const FILES = {
  "median.mjs": `export function median(numbers) {
  const sorted = [...numbers].sort();
  return sorted[Math.floor(sorted.length / 2)];
}
`,
  "median.test.mjs": `import { median } from "./median.mjs";

const got = median([9, 10, 2]);
console.log(got === 9 ? "PASS median" : \`FAIL median: expected 9, got \${got}\`);
process.exitCode = got === 9 ? 0 : 1;
`,
};

const runTest = { name: "Bash", input: { command: "node median.test.mjs" } };
const fix = { file_path: "median.mjs", old_string: ".sort()", new_string: ".sort((a, b) => a - b)" };
const SCRIPT = [
  { text: "First, the failure.", toolCalls: [runTest] },
  { text: "Where is median defined?", toolCalls: [{ name: "Grep", input: { pattern: "function median" } }] },
  { toolCalls: [{ name: "Read", input: { file_path: "median.mjs" } }] },
  { text: "sort() compares as text, so 10 comes before 2.", toolCalls: [{ name: "Edit", input: fix }] },
  { toolCalls: [runTest] },
  "Fixed: median now sorts by value.",
];

const cwd = mkdtempSync(join(tmpdir(), "binho-demo-"));
process.on("exit", () => rmSync(cwd, { recursive: true, force: true }));
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
const model = await fakeOpenAI(SCRIPT);

const prompt = "The test fails. Find out why and fix it.";
console.log("binho demo, with a SCRIPTED MODEL: its replies are written in advance.");
console.log("The loop, the HTTP provider and the tools are real, in a temporary folder.");
console.log(`\n> ${prompt}`);
const options = { model: "scripted", baseURL: model.url, cwd, tools: ["Read", "Grep", "Edit", "Bash"] };
for await (const event of query({ prompt, options })) {
  if (event.type === "turn_start") console.log();
  if (event.type === "text_delta") process.stdout.write(`${event.delta}\n`);
  if (event.type === "tool_use") console.log(`  ${event.name}: ${Object.values(event.arguments)[0]}`);
  if (event.type === "tool_result") console.log(event.output.trimEnd().replace(/^/gm, "    | "));
}
await model.close();

process.exitCode = spawnSync(process.execPath, ["median.test.mjs"], { cwd }).status ?? 1;
console.log(`
Run again outside the agent, the test ${process.exitCode ? "still fails" : "passes"}.

To use a real model:
  OPENROUTER_API_KEY=sk-or-... npm start -- "What does this project do?"
  npm start -- --base-url http://localhost:8080/v1 --model NAME "Hello"`);
