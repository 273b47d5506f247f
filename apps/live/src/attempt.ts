import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { BinhoError, ConfigError, messageOf, type Options, ProviderError, query } from "binho";
import type { Task } from "./tasks.ts";

/** One line of the report. */
export interface Row {
  outcome: "pass" | "FAIL";
  ending: string;
  calls: number;
  failedCalls: number;
  tokensIn: number;
  tokensOut: number;
  seconds: number;
}

const LIMITS = { maxTurns: 8, maxTokens: 2048 };

/** Runs one task in a folder of its own. Throws only what would stop every other task too. */
export async function attempt(task: Task, shared: Options): Promise<Row> {
  const cwd = await mkdtemp(join(tmpdir(), "binho-live-"));
  const started = Date.now();
  const row: Row = {
    outcome: "FAIL",
    ending: "error",
    calls: 0,
    failedCalls: 0,
    tokensIn: 0,
    tokensOut: 0,
    seconds: 0,
  };
  const log = (label: string, value: unknown): void => console.error(`${task.name}: ${label} ${quoted(value)}`);
  try {
    for (const [name, text] of Object.entries(task.files ?? {})) await writeFile(join(cwd, name), text);
    const options = { ...shared, ...LIMITS, cwd, temperature: 0, ...task.options };
    for await (const event of query({ prompt: task.prompt, options })) {
      if (event.type === "tool_use") log(`call ${event.name}`, event.arguments);
      if (event.type === "retry") log("retry", event.reason);
      if (event.type === "warning") log("warning", event.message);
      if (event.type === "tool_result") {
        log(event.isError ? "error" : "result", event.output);
        row.calls++;
        if (event.isError) row.failedCalls++;
      }
      if (event.type === "turn_end") {
        row.tokensIn += event.usage.inputTokens;
        row.tokensOut += event.usage.outputTokens;
      }
      if (event.type === "result") {
        log("answer", event.output ?? event.text);
        row.ending = event.stopReason;
        if (event.stopReason === "end_turn" && task.passes(event, cwd)) row.outcome = "pass";
      }
    }
  } catch (error) {
    if (!(error instanceof BinhoError) || isBadSetup(error)) throw error;
    log("failed", messageOf(error));
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
  return { ...row, seconds: Math.round((Date.now() - started) / 1000) };
}

function isBadSetup(error: BinhoError): boolean {
  if (error instanceof ProviderError) return ["auth", "credit", "not_found", "network"].includes(error.kind);
  return error instanceof ConfigError;
}

/** On one line and escaped, so that what a model wrote reaches the terminal as text. */
function quoted(value: unknown): string {
  return inspect(value, { breakLength: Number.POSITIVE_INFINITY, compact: true, maxStringLength: 400 });
}
