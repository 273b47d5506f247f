import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fakeOpenAI } from "@binho/testing";
import { onTestFinished, vi } from "vitest";

export const BIN = fileURLToPath(new URL("../bin/binho.js", import.meta.url));

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const call = (name, input = {}) => ({ toolCalls: [{ name, input }] });
export const bash = (command) => call("Bash", { command });
export const task = (prompt) => call("Task", { description: prompt, prompt, subagent_type: "general-purpose" });
export const eventually = (check) => vi.waitFor(check, { timeout: 25_000, interval: 20 });

/** A project, a home and a fake model of their own. The command sees none of this machine's keys or state. */
export async function workspace(script = [], files = {}, serverOptions = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "binho-cli-")));
  const cwd = join(home, "project");
  const server = await fakeOpenAI(script, serverOptions);
  const env = { PATH: process.env.PATH, HOME: home, BINHO_MODEL: "fake", BINHO_BASE_URL: server.url };
  onTestFinished(async () => {
    await server.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  });

  function write(name, text) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }

  /** Starts the built command with pipes. Its stdin stays open. */
  function start(args, { bin = BIN, ...options } = {}) {
    const child = spawn(process.execPath, [bin, ...args], { cwd, ...options, env: { ...env, ...options.env } });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    // The command may refuse its input before it has read all of it.
    child.stdin.on("error", () => {});
    return { child, output, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
  }

  mkdirSync(cwd);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const last = () => server.requests.at(-1).body;
  return {
    home,
    cwd,
    env,
    server,
    write,
    start,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    has: (name) => existsSync(join(cwd, name)),
    run(args, { input = "", ...options } = {}) {
      const { child, ended } = start(args, options);
      child.stdin.end(input);
      return ended;
    },
    /** What the messages of one role said in the latest request. */
    sent: (role) => last().messages.flatMap((message) => (message.role === role ? message.content : [])),
    offered: () => (last().tools ?? []).map((tool) => tool.function.name),
  };
}
