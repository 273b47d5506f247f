import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Options, query, tool } from "@binho/core";
import { collect, type ScriptedCall, scripted } from "@binho/testing";
import * as v from "valibot";
import { onTestFinished } from "vitest";
import { type Hooks, hooks, type PermissionOptions, permissions } from "../src/index.ts";

/** Flat options. `options` go to core as they are, in place of any that these give. */
export type Setup = Partial<Options> & PermissionOptions & { hooks?: Hooks; options?: Partial<Options> };

export function folder(files: Record<string, string> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "binho-hooks-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

export const bash = (command: string) => ({ name: "Bash", input: { command } });
export const read = (file_path: string) => ({ name: "Read", input: { file_path } });
export const write = (file_path: string) => ({ name: "Write", input: { file_path, content: "written" } });

/** A call that has a subagent make these calls. */
export const task = (subagent_type: string, ...calls: ScriptedCall[]) => ({
  name: "Task",
  input: { description: "work", subagent_type, prompt: JSON.stringify(calls) },
});

/** Runs an agent that makes these calls and then says "done". */
export async function run(calls: ScriptedCall[], setup: Setup) {
  const { hooks: listed, permissionMode, permissions: rules, canUseTool, plugins = [], options, ...rest } = setup;
  const provider = scripted(({ messages }) =>
    messages.length === 1 ? { text: "working", toolCalls: JSON.parse(messages[0]?.content as string) } : "done",
  );
  const guards = [listed && hooks(listed), permissions({ permissionMode, permissions: rules, canUseTool })];
  const running = query({
    prompt: JSON.stringify(calls),
    options: { model: "test/model", provider, plugins: [...plugins, ...guards], ...rest, ...options },
  });
  const events = await collect(running);
  const result = events.find((event) => event.type === "result");
  if (!result) throw new Error("The run gave no result.");
  return {
    events,
    result,
    requests: provider.requests,
    outputs: events.filter((event) => event.type === "tool_result").map(({ output }) => output),
    warnings: events.filter((event) => event.type === "warning").map(({ message }) => message),
  };
}

/** What became of one call: it ran, it was sent for approval, or it was denied. */
export async function verdict(call: ScriptedCall, setup: Setup) {
  let asked = false;
  const approvalCallback = () => {
    asked = true;
    return false;
  };
  const { outputs } = await run([call], { approvalCallback, ...setup });
  if (asked) return "ask";
  if (outputs[0]?.startsWith("Not run")) throw new Error(outputs[0]);
  return outputs[0]?.startsWith("Denied") ? "deny" : "allow";
}

/** Is judged as Bash is, and runs nothing. */
export const dryBash = tool({
  name: "Bash",
  description: "Pretends to run a command.",
  input: v.object({ command: v.string() }),
  touches: ({ command }) => [{ kind: "command", command }],
  execute: () => "ran",
});

export const stub = (name: string, flags = {}) => tool({ name, description: name, execute: () => "ran", ...flags });
