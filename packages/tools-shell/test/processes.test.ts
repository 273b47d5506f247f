import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { isRunning, play, start } from "./support.ts";

const pidOf = (output) => Number(/\d+/.exec(output)[0]);
const PATIENCE = { timeout: 10_000 };

it.each([
  ["silent", "sleep 60 & echo $!"],
  ["printing", "(sleep 0.01; while :; do echo more; sleep 0.05; done) & echo $!"],
])("returns while a %s child holds the pipe, and ends that child with the run", async (_, command) => {
  const alive = (output) => `kill -0 ${pidOf(output.replaceAll("more", ""))} && echo alive`;
  const [output, check] = await play([command, alive]);
  expect([check, isRunning(pidOf(output))]).toEqual(["alive\n", false]);
});

describe.each([
  ["a child", "sleep 60 & echo $!; wait"],
  ["a child that ignores TERM", "(trap '' TERM; echo $BASHPID; exec sleep 60) & wait"],
  // Only /proc shows a process that has left the group.
  ...(existsSync("/proc/self") ? [["a child in its own session", "setsid sh -c 'echo $$; exec sleep 60' & wait"]] : []),
])("%s", (_, command) => {
  it("is ended by a timeout, before the next call", async () => {
    let wasRunning = true;
    const check = (output) => {
      wasRunning = isRunning(pidOf(output));
    };
    const [output] = await play([{ command, timeout: 1000 }, check]);
    expect([output, wasRunning]).toEqual([expect.stringMatching(/^! \d+\n\[Timed out after 1000 ms/), false]);
  });

  it.each(["abort", "break"])("is ended by %s", async (how) => {
    const controller = new AbortController();
    let pid = 0;
    for await (const event of start([command], { signal: controller.signal })) {
      if (event.type !== "tool_progress") continue;
      pid ||= pidOf(event.delta);
      if (how === "break") break;
      controller.abort();
    }
    expect([pid > 0, isRunning(pid)]).toEqual([true, false]);
  });

  it("is ended when the host is killed", async () => {
    const host = spawn(process.execPath, [fileURLToPath(new URL("host.mjs", import.meta.url)), command]);
    const pid = pidOf(`${await once(host.stdout, "data")}`);
    expect(isRunning(pid)).toBe(true);
    host.kill("SIGKILL");
    await expect.poll(() => isRunning(pid), PATIENCE).toBe(false);
  });
});

it("logs a background command to a file, and spares it when another times out", async () => {
  const server = {};
  const timeOut = async (output) => {
    const log = /go to (\S+);/.exec(output)[1];
    await expect.poll(() => readFileSync(log, "utf8"), PATIENCE).toMatch(/^\d+\n$/);
    server.pid = pidOf(readFileSync(log, "utf8"));
    return { command: "sleep 60", timeout: 50 };
  };
  const steps = [
    { command: "echo $$; sleep 60", run_in_background: true },
    timeOut,
    () => `kill -0 ${server.pid} && echo up`,
  ];
  expect([(await play(steps))[2], isRunning(server.pid)]).toEqual(["up\n", false]);
});
