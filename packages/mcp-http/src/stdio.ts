import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { withoutSecrets } from "@binho/core";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import type { Transport } from "./connection.ts";
import { MAX_REPLY_BYTES, TOO_LARGE } from "./limits.ts";
import type { StdioConfig } from "./options.ts";

/** After its input ends, and again after SIGTERM. */
const GRACE_MS = 1000;
const STDERR_KEPT = 16_384;
const IS_WINDOWS = process.platform === "win32";

/**
 * A server in a child process. The SDK's own transport ends only the process that it started, which is often a wrapper
 * such as npx. This one gives the server a process group, and ends the group.
 */
export class StdioTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: () => void;
  /** The end of what it wrote there. */
  stderr = "";
  /** Why it stopped serving. */
  failure?: string;
  readonly #config: StdioConfig;
  readonly #cwd: string;
  #child?: ChildProcessWithoutNullStreams;
  #stop?: () => Promise<void>;
  #stopped?: Promise<void>;

  constructor(config: StdioConfig, cwd: string) {
    this.#config = config;
    this.#cwd = cwd;
  }

  async start(): Promise<void> {
    const { command, args = [], env } = this.#config;
    if (!existsSync(this.#cwd)) throw new Error(`the working directory ${this.#cwd} does not exist`);
    const child = spawn(command, [...args], {
      cwd: this.#cwd,
      env: { ...withoutSecrets(process.env), ...env },
      detached: !IS_WINDOWS,
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    const started = new Promise((resolve, reject) => child.on("spawn", resolve).on("error", reject));
    if (child.pid !== undefined) this.#attend(child, child.pid);
    await started.catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
      throw new Error(
        `the command "${command}" was not found${command.includes(" ") ? '; put arguments in "args"' : ""}`,
      );
    });
  }

  async send(message: unknown): Promise<void> {
    this.#child?.stdin.write(`${JSON.stringify(message)}\n`);
  }

  close(): Promise<void> {
    this.#stopped ??= Promise.resolve(this.#stop?.()).then(() => this.onclose?.());
    return this.#stopped;
  }

  #attend(child: ChildProcessWithoutNullStreams, pid: number): void {
    this.#child = child;
    const exited = new Promise((resolve) => child.on("exit", resolve));
    const drained = new Promise((resolve) => child.on("close", resolve));
    const grace = (until: Promise<unknown>): Promise<unknown> =>
      Promise.race([until, delay(GRACE_MS, 0, { ref: false })]);
    const stopWatchingHost = onExit(() => signalAll(pid, "SIGKILL"));
    this.#stop = async () => {
      child.stdin.end();
      await grace(exited);
      signalAll(pid, "SIGTERM");
      await grace(drained);
      signalAll(pid, "SIGKILL");
      await grace(drained);
      stopWatchingHost();
      for (const pipe of child.stdio) pipe?.destroy();
    };
    child.on("exit", (code, signal) => this.#fail(`it exited with ${signal ?? `code ${code}`}`));
    // A broken pipe means that it has exited, which says more.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
    });
    this.#readLines(child);
  }

  #readLines({ stdout }: ChildProcessWithoutNullStreams): void {
    let line = "";
    let size = 0;
    stdout.setEncoding("utf8").on("data", (text: string) => {
      for (const piece of text.split(/(?<=\n)/)) {
        size += Buffer.byteLength(piece);
        if (size > MAX_REPLY_BYTES) {
          stdout.destroy();
          return this.#fail(TOO_LARGE);
        }
        line += piece;
        if (!piece.endsWith("\n")) return;
        this.#deliver(line);
        [line, size] = ["", 0];
      }
    });
  }

  #deliver(line: string): void {
    try {
      this.onmessage?.(JSON.parse(line));
    } catch {
      // Servers print banners and logs here too.
    }
  }

  #fail(reason: string): void {
    if (!this.#stopped) this.failure = reason;
    void this.close();
  }
}

function signalAll(pid: number, signal: NodeJS.Signals): void {
  try {
    if (IS_WINDOWS) spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, signal);
  } catch {
    // The group is empty.
  }
}
