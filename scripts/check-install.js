// Installs binho into empty projects in each documented way, and runs an agent from each.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { root } from "./workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "binho-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|BINHO_)/.test(name))),
  XDG_STATE_HOME: scratch,
};

async function run(cwd, command, ...args) {
  const running = promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 });
  running.child.stdin.end();
  return (await running).stdout.trim();
}

const packed = join(scratch, "packed");
await run(root, "npm", "run", "pack", "--", packed);
const tarballs = (pattern) =>
  readdirSync(packed)
    .filter((name) => pattern.test(name))
    .map((name) => join(packed, name));

// The model greps for a word when it can, and answers with what it was last told.
const { fakeOpenAI } = await import("../packages/testing/dist/index.js");
const server = await fakeOpenAI(({ body: { messages, tools } }) =>
  tools && messages.at(-1).role === "user"
    ? { toolCalls: [{ name: "Grep", input: { pattern: "needle", path: "notes.txt", output_mode: "content" } }] }
    : `Saw ${messages.at(-1).content}`,
);

const withBinho = `import { query } from "binho";
const options = { model: "fake", baseURL: "${server.url}", tools: ["Grep"] };
const text: string = (await query({ prompt: "find it", options }).result()).text;
console.log(text);`;

const withCore = `import { query } from "@binho/core";
import { openrouter } from "@binho/provider-openrouter";
const options = { model: "fake", provider: openrouter({ baseURL: "${server.url}" }) };
const text: string = (await query({ prompt: "a needle", options }).result()).text;
console.log(text);`;

async function check(name, specs, program, hasCommand) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "notes.txt"), "a needle\n");
  writeFileSync(join(project, "agent.ts"), program);
  await run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...specs, "@types/node@20");
  await run(
    project,
    join(root, "node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--types",
    "node",
    "agent.ts",
  );
  assert.match(await run(project, process.execPath, "agent.js"), /^Saw .*a needle/s);
  if (hasCommand) {
    const args = ["--model", "fake", "--base-url", server.url, "find it"];
    assert.match(await run(project, join(project, "node_modules/.bin/binho"), ...args), /^Saw .*a needle/s);
  }
  console.log(`ok: ${name}`);
}

await check("tarballs", tarballs(/^(?!binho-temporal)/), withBinho, true);
await check("core-and-provider", tarballs(/^binho-(core|provider-openrouter)-/), withCore, false);
await check("git-url", [`git+${pathToFileURL(root).href.replace(/\/$/, "")}`], withBinho, true);
await server.close();
