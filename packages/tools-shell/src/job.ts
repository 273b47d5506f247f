import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { after } from "@binho/core";
import { execa } from "execa";

/** How long to go on reading after the shell has exited, when something that it started holds the pipe open. */
const DRAIN_MS = 100;

// Both streams share one pipe, which keeps their order. That frees the other to report the last directory, twice over
// because a command may either exit early or replace the trap. One line, so that errors give the command's own numbers.
const WRAPPER = [
  "exec 63>&2 2>&1",
  `__report() { builtin printf '\\0%s\\0' "\${PWD-}" >&63; }`,
  "trap '{ __report; } 2>/dev/null' EXIT",
  "__command=$1",
  "shift",
  'eval "$__command"',
  "{ __status=$?; __report; set +x; } 2>/dev/null",
  'exit "$__status"',
].join("; ");

// Node's pipes are sockets, which Linux will not open by name. `cat` puts a real pipe in front.
const NAMES_ITS_OUTPUT = /\/dev\/std(out|err)|\/fd\/[12]\b/;
const THROUGH_A_PIPE = 'exec > >(exec cat); exec "$BASH" "$@"';

export interface Exit {
  code: number | null;
  signal: string | null;
  /** Where the shell was when it ended, if it could say. */
  directory?: string;
}

export interface Job {
  /** The shell's process id, which is also that of its group. */
  pid: number;
  /** The shell has ended and its output has been read. What it started may live on. */
  exited: Promise<Exit>;
  /** Nothing more can be printed. */
  closed: Promise<unknown>;
  /** Stops reading. */
  release(): void;
}

export interface JobSpec {
  command: string;
  cwd: string;
  env: Record<string, string | undefined>;
  onOutput(text: string): void;
}

/** Starts one command in a session of its own, with no terminal and no input. */
export async function startJob({ command, cwd, env, onOutput }: JobSpec): Promise<Job> {
  const args = ["-c", WRAPPER, "bash", command];
  const child = execa("bash", NAMES_ITS_OUTPUT.test(command) ? ["-c", THROUGH_A_PIPE, "bash", ...args] : args, {
    cwd,
    env,
    extendEnv: false,
    stdin: "ignore",
    buffer: false,
    detached: true,
    reject: false,
  });
  if (child.pid === undefined) {
    const { code, originalMessage } = await child;
    throw new Error(`Not run: ${code === "ENOENT" ? "bash is not on the PATH" : originalMessage}.`);
  }
  let report = "";
  child.stdout.setEncoding("utf8").on("data", onOutput);
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    report = (report + text).slice(-10_000);
  });
  const closed = new Promise((resolve) => child.once("close", resolve));
  const exited = once(child, "exit").then(async ([code, signal]): Promise<Exit> => {
    await new Promise((resolve) => {
      // After a stall timers fire before reads do, so the pipes get one more turn.
      const cancel = after(DRAIN_MS, () => resolve(setImmediate()));
      closed.then(resolve).then(cancel);
    });
    return { code, signal, directory: report.split("\0").at(-2) };
  });
  return {
    pid: child.pid,
    exited,
    closed,
    release() {
      child.stdout.destroy();
      child.stderr.destroy();
    },
  };
}
