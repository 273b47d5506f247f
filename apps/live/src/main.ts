import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ConfigError, messageOf, query } from "binho";
import { TASKS, type Task } from "./tasks.ts";

const { BINHO_MODEL, BINHO_BASE_URL, BINHO_API_KEY } = process.env;
const model = BINHO_MODEL || "anthropic/claude-sonnet-4.5";
const endpoint = {
  ...(BINHO_BASE_URL && { baseURL: BINHO_BASE_URL }),
  ...(BINHO_API_KEY && { apiKey: BINHO_API_KEY }),
};

/** As JSON, so that what a model wrote reaches the terminal as text. */
function log(task: Task, label: string, value: unknown): void {
  console.error(`${task.name}: ${label} ${JSON.stringify(value).slice(0, 300)}`);
}

async function attempt(task: Task): Promise<{ outcome: string; ending: string; calls: number; seconds: number }> {
  const cwd = await mkdtemp(join(tmpdir(), "binho-live-"));
  const started = Date.now();
  const row = { outcome: "FAIL", ending: "error", calls: 0 };
  try {
    for (const [name, text] of Object.entries(task.files ?? {})) await writeFile(join(cwd, name), text);
    const options = { model, ...endpoint, cwd, temperature: 0, maxTurns: 10, maxTokens: 2048, ...task.options };
    for await (const event of query({ prompt: task.prompt, options })) {
      if (event.type === "tool_use") log(task, `call ${++row.calls}, ${event.name}`, event.arguments);
      if (event.type === "tool_result") log(task, event.isError ? "error" : "result", event.output);
      if (event.type !== "result") continue;
      log(task, "answer", event.output ?? event.text);
      row.ending = event.stopReason;
      if (/^(end_turn|tool_terminate)$/.test(event.stopReason) && task.passes(event, cwd)) row.outcome = "pass";
    }
  } catch (error) {
    if (error instanceof ConfigError) throw error;
    log(task, "failed", messageOf(error));
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
  return { ...row, seconds: Math.round((Date.now() - started) / 1000) };
}

async function main(names: string[]): Promise<boolean> {
  const known = TASKS.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no task "${unknown}". The tasks are: ${known.join(", ")}.`);
  const rows: Record<string, Awaited<ReturnType<typeof attempt>>> = {};
  for (const task of TASKS) if (!names.length || names.includes(task.name)) rows[task.name] = await attempt(task);
  console.log(model);
  console.table(rows);
  return Object.values(rows).every(({ outcome }) => outcome === "pass");
}

try {
  process.exitCode = (await main(process.argv.slice(2))) ? 0 : 1;
} catch (error) {
  console.error(`${messageOf(error)}\nThe live test reads BINHO_MODEL, BINHO_BASE_URL and BINHO_API_KEY.`);
  process.exitCode = 2;
}
