import { accessSync, constants } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { after, type JsonObject, onAbort, type ToolContext, type ToolResult, toolResult } from "@binho/core";
import * as v from "valibot";
import type { Exit } from "./job.ts";
import { boundedOutput, liveOutput } from "./output.ts";
import type { Shell } from "./shell.ts";
import type { BashInput } from "./shell-tools.ts";

export { Shell } from "./shell.ts";

const FOREGROUND_MS = { usual: 120_000, most: 600_000 };
const BACKGROUND_MS = { usual: 1_800_000, most: 7_200_000 };

const DIRECTORY = "tools-shell:directory";
const directorySchema = v.object({ root: v.string(), path: v.string() });

export async function runBash(input: BashInput, shell: Shell, ctx: ToolContext): Promise<ToolResult> {
  const root = resolve(ctx.cwd);
  const movedTo = (path: string): JsonObject => ({ [DIRECTORY]: { root, path } });
  const remembered = ctx.log.state[DIRECTORY];
  // A session that resumes in another workspace starts at the top of that one.
  const cwd = v.is(directorySchema, remembered) && remembered.root === root ? remembered.path : root;
  const reset = (lost: string): string => `The directory ${lost} is gone, so the shell is back in ${root}.`;
  if (!canEnter(root) && !canEnter(cwd)) throw new Error(`Not run: the workspace ${root} is gone.`);
  if (!canEnter(cwd)) {
    const content = `Not run. ${reset(cwd)} Send the command again if it is right for there.`;
    return toolResult({ content, isError: true, state: movedTo(root) });
  }

  const limits = input.run_in_background ? BACKGROUND_MS : FOREGROUND_MS;
  const timeout = Math.min(input.timeout || limits.usual, limits.most);
  const call = { command: input.command, cwd, timeout };
  if (input.run_in_background) return toolResult({ content: await inBackground(call, shell) });

  const { output, exit, timedOut } = await inForeground(call, shell, ctx);
  const ended = !timedOut && exit.directory && isAbsolute(exit.directory) ? exit.directory : cwd;
  const directory = canEnter(ended) ? ended : root;
  const failure = timedOut
    ? `Timed out after ${timeout} ms and was stopped. Raise timeout (in milliseconds) or use run_in_background.`
    : exit.code !== 0 && statusOf(exit);
  const move = directory !== ended ? reset(ended) : directory !== cwd && `The shell is now in ${directory}.`;
  const notes = [failure, move].flatMap((note) => (note ? `[${note}]` : [])).join("\n");
  return toolResult({
    content: `${output}${notes && output && !output.endsWith("\n") ? "\n" : ""}${notes}`,
    isError: Boolean(failure),
    state: directory === cwd ? undefined : movedTo(directory),
  });
}

interface Call {
  command: string;
  cwd: string;
  timeout: number;
}

interface Outcome {
  output: string;
  exit: Exit;
  timedOut: boolean;
}

async function inForeground({ command, cwd, timeout }: Call, shell: Shell, ctx: ToolContext): Promise<Outcome> {
  const output = boundedOutput(shell.spills);
  const live = liveOutput(ctx.progress);
  const onOutput = (text: string): void => {
    output.add(text);
    live.add(text);
  };
  const job = await shell.start({ command, cwd, onOutput });
  const watchers: (() => void)[] = [];
  const interrupted = new Promise<void>((interrupt) => {
    watchers.push(after(timeout, interrupt), onAbort(ctx.signal, interrupt));
  });
  const exit = await Promise.race([job.exited, interrupted]);
  for (const release of watchers) release();
  if (!exit) await job.stop();
  live.finish();
  const outcome = { output: output.finish(), exit: exit ?? { code: null, signal: null }, timedOut: !exit };
  if (!exit) ctx.signal.throwIfAborted();
  return outcome;
}

async function inBackground({ command, cwd, timeout }: Call, shell: Shell): Promise<string> {
  const log = shell.spills.create("background");
  if (!log) throw new Error(`Not run: its output file could not be made in ${shell.spills.path}.`);
  const job = await shell.start({ command, cwd, onOutput: (text) => log.append(text) });
  const cancelTimeout = after(timeout, () => {
    log.append(`\n[Timed out after ${timeout} ms.]\n`);
    job.stop();
  });
  job.exited.then((exit) => {
    cancelTimeout();
    log.append(`\n[${statusOf(exit)}]\n`);
  });
  return `Started. Its output, and at last its exit code, go to ${log.path}; see them with tail. To stop it: kill -- -${job.pid}`;
}

function statusOf({ code, signal }: Exit): string {
  return signal ? `Ended by ${signal}` : `Exit code ${code}`;
}

function canEnter(directory: string): boolean {
  try {
    accessSync(`${directory}/.`, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
