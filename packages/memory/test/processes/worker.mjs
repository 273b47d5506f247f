// Runs or resumes several sessions at once, and is killed at its Nth checkpoint.
import { appendFileSync, writeSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { query, tool } from "@binho/core";
import { fileStore, session, summarizer } from "@binho/memory";

const [dir, turns, killAt, ...ids] = process.argv.slice(2);
let checkpoints = 0;

async function checkpoint() {
  if (++checkpoints === Number(killAt)) process.kill(process.pid, "SIGKILL");
  writeSync(1, ".");
  await setImmediate();
}

const around = {
  name: "checkpoints",
  async append(entry, next) {
    await checkpoint();
    await next(entry);
    await checkpoint();
  },
};

const provider = {
  name: "steps",
  async model({ purpose }, _next, { log }) {
    await checkpoint();
    const turn = log.callIds.size / 4;
    if (purpose || turn === Number(turns)) return { text: purpose ? "So far, so good." : "done", toolCalls: [] };
    const names = ["look", "pay", "ship", "ship"];
    return { text: "", toolCalls: names.map((name, n) => ({ id: `${name}_${turn}_${n}`, name, arguments: "{}" })) };
  },
};

async function execute(_input, { sessionId, toolCallId }) {
  await checkpoint();
  appendFileSync(`${dir}/effects`, `${sessionId} ${toolCallId}\n`);
  await checkpoint();
  return `finished ${"x".repeat(400)}`;
}

const tools = Object.entries({ look: { readOnly: true }, pay: {}, ship: { concurrent: true } }).map(([name, flags]) =>
  tool({ name, description: name, input: { type: "object" }, execute, ...flags }),
);

await Promise.all(
  ids.map(async (id) => {
    const prompt = (await fileStore({ dir }).read(id)).length ? undefined : "Fill the orders.";
    const plugins = [around, session({ id, dir }), summarizer({ compaction: true })];
    for await (const event of query({
      prompt,
      options: { model: "m", provider, tools, plugins, contextWindow: 2000 },
    })) {
      if (event.type === "tool_result" && !event.isError) appendFileSync(`${dir}/finished`, `${id} ${event.id}\n`);
    }
  }),
);
