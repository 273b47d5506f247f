import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { BIN, eventually } from "./workspace.ts";

export const CTRL_C = "\x03";
export const CTRL_D = "\x04";

/** Starts the built command on a pseudo-terminal of 80 columns, and reads it through a terminal emulator. */
export function terminal({ cwd, env }, args = [], { bin = BIN, env: extra = {} } = {}) {
  const size = { cols: 80, rows: 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const child = pty.spawn(process.execPath, [bin, ...args], {
    ...size,
    cwd,
    name: "xterm-256color",
    env: { ...env, ...extra },
  });
  let raw = "";
  let isRunning = true;
  child.onData((data) => {
    raw += data;
    emulator.write(data);
  });
  const exited = new Promise((resolve) =>
    child.onExit(({ exitCode }) => {
      isRunning = false;
      emulator.write("", () => resolve(exitCode));
    }),
  );
  onTestFinished(() => void (isRunning && child.kill("SIGKILL")));

  /** Every row so far, scrolled off or not. */
  function screen() {
    const buffer = emulator.buffer.active;
    const rows = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row).translateToString().trimEnd());
    return rows.join("\n").trimEnd();
  }

  const shows = (expected) => eventually(() => expect(screen()).toMatch(expected));
  const type = (keys) => child.write(keys);

  /** Waits for a prompt with nothing typed at it, then enters a line and waits until it has been taken. */
  async function enter(prompt, line) {
    await shows(prompt);
    const before = screen();
    type(`${line}\r`);
    await eventually(() => expect(screen()).not.toBe(before));
  }

  return {
    exited,
    screen,
    shows,
    type,
    enter,
    raw: () => raw,
    kill: (signal) => child.kill(signal),
    ready: () => shows(/\n>$/),
    say: (message) => enter(/\n>$/, message),
    asks: () => shows(/\[n\]o\?$/),
    answer: (word) => enter(/\[n\]o\?$/, word),
  };
}
