import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { query } from "@binho/core";
import { scripted } from "@binho/testing";
import { onTestFinished } from "vitest";
import { shellTools } from "../src/index.ts";

export function folder() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "binho-shell-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return root;
}

/** A run with one Bash call a turn. A step is a command, an input, or a function of the last output that gives one. */
export function start(steps, { cwd = folder(), env, ...options } = {}) {
  const provider = scripted(async ({ messages }) => {
    const step = steps[(messages.length - 1) / 2];
    const input = typeof step === "function" ? await step(messages.at(-1).content) : step;
    if (input === undefined) return "Done.";
    return { toolCalls: [{ name: "Bash", input: typeof input === "string" ? { command: input } : input }] };
  });
  const plugins = [shellTools({ cwd, env })];
  return query({ prompt: "Go.", options: { model: "test/model", provider, plugins, ...options } });
}

/** Each call's output. An error starts with "! ". */
export async function play(steps, options) {
  const { messages } = await start(steps, options).result();
  return messages
    .filter(({ role }) => role === "tool")
    .map(({ content, isError }) => (isError ? `! ${content}` : content));
}

export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // A container may have nobody to collect an orphan that has ended.
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${Number(pid)}/stat`, "utf8"));
  } catch {
    return false;
  }
}
