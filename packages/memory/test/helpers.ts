import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { query, repairHistory, tool } from "@binho/core";
import { scripted } from "@binho/testing";
import { expect, onTestFinished } from "vitest";

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), "binho-memory-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export async function run(prompt, plugins, options = {}) {
  const events = [];
  const provider = scripted(() => "ok");
  for await (const event of query({ prompt, options: { model: "m", provider, maxRetries: 0, plugins, ...options } })) {
    events.push(event);
  }
  return { ...events.at(-1), events: (type) => events.filter((event) => event.type === type) };
}

export const contents = ({ messages }) => messages.map((message) => message.content);

export const toolOf = (name, execute, flags = {}) =>
  tool({ name, description: name, input: { type: "object" }, execute, ...flags });

export const calls = (...names) => ({ toolCalls: names.map((name) => ({ name })) });

/** Every call has one result, and nothing is blank. */
export function expectValid(messages) {
  const repaired = repairHistory(messages);
  expect(repaired.length).toBe(messages.length);
  expect(repaired.findIndex((message, index) => message !== messages[index])).toBe(-1);
}

export const script = (name) => fileURLToPath(new URL(`processes/${name}.mjs`, import.meta.url));

/** Starts a program. `said` waits for some output, and `ended` gives all of it. */
export function start(args, command = process.execPath) {
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const said = async (pattern) => {
    while (!pattern.test(output)) await once(child.stdout, "data");
    return output;
  };
  return { child, said, ended: once(child, "close").then(([code, signal]) => ({ code, signal, output })) };
}
