import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Options, type RunResult, tool } from "binho";
import * as v from "valibot";

export interface Task {
  name: string;
  prompt: string;
  files?: Record<string, string>;
  options?: Pick<Options, "tools" | "permissions" | "outputSchema">;
  passes(result: RunResult, folder: string): boolean;
}

// New on each run, so that only a tool can have told the model.
const code = String(randomInt(1000, 10_000));

const TEST = 'require("node:assert").strictEqual(require("./add.cjs")(2, 3), 5);\nconsole.log("ok");\n';

const lockerCode = tool({
  name: "locker_code",
  description: "Returns the code that opens a locker.",
  input: v.object({ locker: v.number() }),
  readOnly: true,
  execute: ({ locker }) => (locker === 12 ? `The code is ${code}.` : "There is no such locker."),
});

const read = (folder: string, name: string): string => readFileSync(join(folder, name), "utf8");

export const TASKS: Task[] = [
  {
    name: "answer",
    prompt: "What is the capital of Portugal? Answer in one word.",
    passes: ({ text }) => /lisbo/i.test(text),
  },
  {
    name: "tool",
    prompt: "What is the code of locker 12?",
    options: { tools: [lockerCode] },
    passes: ({ text }) => text.includes(code),
  },
  {
    name: "read",
    prompt: "Read the file notes.txt and tell me the door code.",
    files: { "notes.txt": `The door code is ${code}.\n` },
    options: { tools: ["Read"] },
    passes: ({ text }) => text.includes(code),
  },
  {
    name: "output",
    prompt: "Porto is a city in Portugal. Give its name and country.",
    options: { outputSchema: v.object({ city: v.string(), country: v.string() }) },
    passes: ({ output }) => v.is(v.object({ city: v.literal("Porto"), country: v.literal("Portugal") }), output),
  },
  {
    name: "grep",
    prompt: "Search for the word walrus, and tell me the name of the file that has it.",
    files: { "a.txt": "heron\n", [`${code}.txt`]: "walrus\n", "z.txt": "otter\n" },
    options: { tools: ["Grep"] },
    passes: ({ text }) => text.includes(`${code}.txt`),
  },
  {
    name: "edit",
    prompt: "Read config.ini, then edit it to change the port from 3000 to 8080.",
    files: { "config.ini": "host=localhost\nport=3000\n" },
    options: { tools: ["Read", "Edit"] },
    passes: (_, folder) => read(folder, "config.ini") === "host=localhost\nport=8080\n",
  },
  {
    name: "bash",
    prompt: "Run the command `node code.cjs` and tell me the number that it prints.",
    files: { "code.cjs": `console.log(${code});\n` },
    options: { tools: ["Bash"], permissions: { allow: ["Bash(node code.cjs)"] } },
    passes: ({ text }) => text.includes(code),
  },
  {
    name: "fix",
    prompt: "`node test.cjs` fails because of a bug in add.cjs. Read add.cjs, fix it, then run the test.",
    files: { "add.cjs": "module.exports = (a, b) => a - b;\n", "test.cjs": TEST },
    options: { tools: ["Read", "Edit", "Bash"], permissions: { allow: ["Bash(node test.cjs)"] } },
    passes: ({ messages }, cwd) =>
      messages.some((message) => message.role === "tool" && message.name === "Bash" && !message.isError) &&
      read(cwd, "test.cjs") === TEST &&
      spawnSync(process.execPath, ["test.cjs"], { cwd, env: {}, timeout: 10_000 }).status === 0,
  },
];
