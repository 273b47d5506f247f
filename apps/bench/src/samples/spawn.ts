// One sample: spawns a command so many times, after once to warm up. Each time it must succeed and print a given text.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { restart, timed } from "./meter.ts";

const [times = "", expected = "", command = "", ...args] = process.argv.slice(2);

async function run(): Promise<void> {
  const chunks: Buffer[] = [];
  const [code] = await timed(() => {
    const child = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
    child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
    return once(child, "close");
  });
  assert.equal(code, 0, `${command} failed.`);
  assert.ok(Buffer.concat(chunks).includes(expected), `${command} did not print "${expected}".`);
}

await run();
restart();
for (let count = 0; count < Number(times); count++) await run();
