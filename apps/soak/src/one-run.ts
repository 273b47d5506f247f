import assert from "node:assert/strict";
import { join } from "node:path";
import { scripted } from "@binho/testing";
import { BinhoError, type Message, type Options, ProviderError, query, textOf, tool } from "binho";
import * as v from "valibot";
import type { Urls } from "./servers.ts";

/** Short enough that stalls do not fill the soak, and long enough for a loaded machine. */
const TIMEOUT_MS = 5000;
const HANG_MS = 300_000;

/** Every effect that the local tool had. */
export const localEffects: string[] = [];
/** Every effect that a model was told had happened. */
export const claimedEffects: string[] = [];

const local = tool({
  name: "local",
  description: "Has an effect.",
  input: v.object({ key: v.string() }),
  execute({ key }) {
    localEffects.push(key);
    return `did ${key}`;
  },
});

/** Runs one agent, checks how it ended and what it saved, and names the outcome. Throws if anything is wrong. */
export async function oneRun(name: string, urls: Urls, cwd: string): Promise<string> {
  const session = { id: name, dir: join(cwd, "sessions") };
  const options: Options = {
    model: "soak",
    baseURL: urls.model,
    timeoutMs: TIMEOUT_MS,
    cwd,
    session,
    tools: [local, "mcp__soak__*", "Task", "Bash"],
    agents: { helper: { description: "Helps.", prompt: "Help.", tools: ["local", "mcp__soak__*", "remote"] } },
    mcpServers: { soak: { url: urls.mcp, timeoutMs: TIMEOUT_MS, connectTimeoutMs: TIMEOUT_MS } },
    agentblitApiKey: "soak",
    agentblitUrl: urls.agentblit,
  };
  const hang = setTimeout(() => assert.fail(`${name} hangs`), HANG_MS);
  try {
    const { stopReason, text, messages } = await query({ prompt: name, options }).result();
    assert.equal(stopReason, "end_turn");
    checkResults(messages);
    const results = messages.filter((message) => message.role === "tool").map(({ content }) => textOf(content));
    assert.deepEqual(JSON.parse(text), { name, results });
    const saved = await query({ options: { model: "none", provider: scripted([]), session } }).result();
    assert.deepEqual(saved.messages, messages);
    return "right result";
  } catch (error) {
    // A plain BinhoError wraps something that nobody expected.
    if (!(error instanceof BinhoError) || ["BinhoError", "ConfigError"].includes(error.name)) throw error;
    assert.ok(error.result, `${error.name} carries no result`);
    checkResults(error.result.messages);
    return error instanceof ProviderError ? `ProviderError (${error.kind})` : error.name;
  } finally {
    clearTimeout(hang);
  }
}

/** A result is an error, or the answer to its own call. */
function checkResults(messages: Message[]): void {
  const calls = messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
  for (const message of messages) {
    if (message.role !== "tool" || message.isError) continue;
    const { key, prompt } = calls.find(({ id }) => id === message.toolCallId)?.input ?? {};
    if (key || prompt)
      assert.ok(textOf(message.content).includes(key ? `did ${key}` : `"name":"${prompt}"`), textOf(message.content));
    if (key) claimedEffects.push(String(key));
  }
}
