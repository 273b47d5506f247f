import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { query } from "@binho/core";
import { scripted } from "@binho/testing";
import { onTestFinished } from "vitest";
import { fsTools } from "../src/index.ts";

export const Read = (file_path, rest = {}) => ({ name: "Read", input: { file_path, ...rest } });
export const Write = (file_path, content) => ({ name: "Write", input: { file_path, content } });
export const Glob = (pattern, path) => ({ name: "Glob", input: { pattern, path } });
export const Grep = (pattern, rest = {}) => ({ name: "Grep", input: { pattern, ...rest } });
export const Edit = (file_path, old_string, new_string, replace_all) => ({
  name: "Edit",
  input: { file_path, old_string, new_string, replace_all },
});

/** A temporary folder with these files, and an agent to let loose in it. */
export function workspace(files = {}, toolOptions = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "binho-fs-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const path = (name) => join(root, name);
  function put(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) put(name, content);

  /** Each step is a turn: a call or a list of calls. A function runs between turns. Gives each call's output. */
  async function play(...steps) {
    const provider = scripted(() => {
      while (typeof steps[0] === "function") steps.shift()();
      return steps.length ? { toolCalls: [steps.shift()].flat() } : "Done.";
    });
    const plugins = [fsTools({ ...toolOptions, cwd: path(toolOptions.cwd ?? "") })];
    const { messages } = await query({ prompt: "Go.", options: { model: "test/model", provider, plugins } }).result();
    return messages.flatMap(({ role, content, isError }) =>
      role !== "tool" ? [] : [isError ? `! ${content}` : content],
    );
  }

  return {
    root,
    path,
    put,
    play,
    one: async (call) => (await play(call))[0],
    bytes: (name) => readFileSync(path(name)),
    text: (name) => readFileSync(path(name), "utf8"),
  };
}
