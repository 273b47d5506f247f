import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fakeOpenAI } from "@binho/testing";
import { onTestFinished } from "vitest";

export const call = (name, input = {}) => ({ toolCalls: [{ name, input }] });

export function folder(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), "binho-example-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
  return dir;
}

export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Starts a built example against a fake model. */
export async function launch(name, script, { env = {}, cwd = folder(), args = [] } = {}) {
  const model = await fakeOpenAI(script);
  const child = spawn(process.execPath, [join(import.meta.dirname, `../dist/${name}.js`), ...args], {
    cwd,
    env: { PATH: process.env.PATH, BINHO_BASE_URL: model.url, BINHO_API_KEY: "sk-or-test", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => {
    child.kill();
    return model.close();
  });
  return { child, requests: model.requests };
}

export async function run(name, script, options) {
  const { child, requests } = await launch(name, script, options);
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
  const bodies = requests.map(({ body }) => body);
  const results = bodies.at(-1)?.messages.filter(({ role }) => role === "tool") ?? [];
  return { stdout, code, bodies, results: results.map(({ content }) => content[0].text ?? content) };
}
