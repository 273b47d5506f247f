import { messageOf, type Options } from "binho";
import { attempt, type Row } from "./attempt.ts";
import { TASKS, type Task } from "./tasks.ts";

const NO_MODEL = `The live test needs a real model, and BINHO_MODEL is not set.

  A local server:  BINHO_MODEL=local BINHO_BASE_URL=http://127.0.0.1:8080/v1 npm run test:live
  OpenRouter:      BINHO_MODEL=anthropic/claude-haiku-4.5 OPENROUTER_API_KEY=sk-or-... npm run test:live

See apps/live/README.md.`;

/** There is no default model, so that a key left in the environment is never spent by accident. */
function endpoint(): Options {
  const { BINHO_MODEL: model, BINHO_BASE_URL: baseURL, BINHO_API_KEY: apiKey } = process.env;
  if (!model) throw new Error(NO_MODEL);
  return { model, ...(baseURL && { baseURL }), ...(apiKey && { apiKey }) };
}

function tasksNamed(names: string[]): Task[] {
  const known = TASKS.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return TASKS.filter(({ name }) => !names.length || names.includes(name));
  throw new Error(`There is no task ${JSON.stringify(unknown)}. The tasks are: ${known.join(", ")}.`);
}

const interrupt = new AbortController();
process.on("SIGINT", () => interrupt.abort());

const rows: Record<string, Row> = {};
try {
  const tasks = tasksNamed(process.argv.slice(2));
  const options = { ...endpoint(), signal: interrupt.signal };
  for (const task of tasks) if (!interrupt.signal.aborted) rows[task.name] = await attempt(task, options);
  const passed = Object.values(rows).filter(({ outcome }) => outcome === "pass").length;
  console.table(rows);
  console.log(`${options.model} passed ${passed} of ${tasks.length} tasks.`);
  process.exitCode = passed === tasks.length ? 0 : 1;
} catch (error) {
  if (Object.keys(rows).length) console.table(rows);
  console.error(messageOf(error));
  process.exitCode = 2;
}
