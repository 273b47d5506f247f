import { query } from "@binho/core";
import { fakeAgentBlit, scripted } from "@binho/testing";
import { onTestFinished } from "vitest";

export const apiKey = "ab-test-key-0123456789";

export async function start(options?) {
  const server = await fakeAgentBlit({ apiKey, ...options });
  onTestFinished(server.close);
  return server;
}

export function ask(plugins, script, options = {}, prompt = "Go") {
  return query({ prompt, options: { model: "openai/gpt-5", provider: scripted(script), plugins, ...options } });
}

export const calls = (name, input = {}) => ({ toolCalls: [{ name, input }] });
