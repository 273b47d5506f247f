import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleWorkflow, createClient } from "@binho/temporal";
import { fakeOpenAI } from "@binho/testing";
import { afterAll, beforeAll } from "vitest";
import { PATIENCE_MS, tempDir } from "./harness.ts";

const textOf = ({ content }) => (typeof content === "string" ? content : content.map(({ text }) => text).join(""));

/**
 * Adds worker processes, and a model server that follows a plan: a prompt is a JSON list of replies. After the last, it
 * answers with the JSON of every tool result that it was shown.
 */
export function useFleet(env) {
  const cleanUps = [];
  beforeAll(async () => {
    const dir = tempDir((cleanUp) => cleanUps.push(cleanUp));
    writeFileSync(join(dir, "ledger"), "");
    writeFileSync(join(dir, "workflow.js"), (await bundleWorkflow()).code);
    const seen = new Set();
    const model = await fakeOpenAI(({ body: { messages } }) => {
      const prompt = textOf(messages.find(({ role }) => role === "user"));
      const { once, ...reply } = JSON.parse(prompt)[messages.filter(({ role }) => role === "assistant").length] ?? {};
      if (once && !seen.has(prompt) && seen.add(prompt)) return once;
      return reply.toolCalls ? reply : JSON.stringify(messages.filter(({ role }) => role === "tool").map(textOf));
    });
    cleanUps.push(model.close);
    env.dir = dir;
    env.client = await createClient({ client: env.server.client });
    env.start = (plan, client = env.client) => client.start("test", { prompt: JSON.stringify(plan) });
    env.ledger = () => readFileSync(join(dir, "ledger"), "utf8").split("\n").slice(0, -1);
    env.spawn = async (name, options) => {
      const config = { name, dir, baseURL: model.url, address: env.server.address, ...options };
      const child = fork(new URL("worker-process.js", import.meta.url), [JSON.stringify(config)], { execArgv: [] });
      const exited = once(child, "exit");
      const kill = (signal = "SIGKILL") => {
        child.kill(signal);
        return exited;
      };
      cleanUps.push(kill);
      const [first] = await Promise.race([once(child, "message"), exited]);
      if (first !== "ready") throw new Error(`The worker ${name} exited with code ${first}.`);
      return { kill };
    };
  }, PATIENCE_MS);
  afterAll(async () => {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  });
}
