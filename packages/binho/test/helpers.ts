import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fakeOpenAI } from "@binho/testing";
import { onTestFinished } from "vitest";

export function folder(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "binho-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  return dir;
}

export function closing(resource) {
  onTestFinished(() => resource.close());
  return resource;
}

/** A fake model, and the options that reach it. */
export async function model(script, options) {
  const server = closing(await fakeOpenAI(script, options));
  return { server, endpoint: { model: "fake", baseURL: server.url } };
}

export const call = (name, input = {}) => ({ toolCalls: [{ name, input }] });

export const resultsIn = (messages) => messages.filter(({ role }) => role === "tool").map(({ content }) => content);
