// What Temporal adds to a run whose model and tool answer at once. It starts a development server of its own.
import { query, tool } from "@binho/core";
import { createClient, createWorker } from "@binho/temporal";
import { scripted } from "@binho/testing";
import "../test/quiet.js";
import { startServer } from "../test/server.js";

const work = tool({ name: "work", description: "Works.", execute: () => crypto.randomUUID().repeat(114) });
const answer = ({ messages }) =>
  messages.length > 2 * Number(messages[0].content) ? "Done." : { toolCalls: [{ name: "work" }] };
const options = () => ({ model: "bench", provider: scripted(answer), tools: [work], maxTurns: 1000 });

const server = await startServer();
const worker = await createWorker({ address: server.address, agents: { bench: options } });
const working = worker.run();
const client = await createClient({ client: server.client });

async function inProcess(turns) {
  return { result: await query({ prompt: `${turns}`, options }).result() };
}

async function onTemporal(turns) {
  const run = await client.start("bench", { prompt: `${turns}` });
  return { id: run.id, result: await run.result() };
}

async function measure(runner, runs, turns) {
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  const ended = await Promise.all(Array.from({ length: runs }, () => runner(turns)));
  const [ms, { user, system }] = [performance.now() - began, process.cpuUsage(cpu)];
  if (ended.some(({ result }) => result.messages.length !== 2 * turns + 2)) throw new Error("A run skipped work.");
  const [{ id, result }] = ended;
  const history = id && (await server.client.workflow.getHandle(id).describe());
  const rounded = (value) => Number(value.toPrecision(3));
  return {
    where: runner.name,
    runs,
    turns,
    "ms a turn": rounded(ms / turns),
    "worker CPU ms a turn": rounded((user + system) / 1000 / runs / turns),
    "turns a second": rounded((runs * turns * 1000) / ms),
    "events a turn": history && rounded(history.historyLength / turns),
    "history / transcript": history && rounded(history.historySize / JSON.stringify(result.messages).length),
  };
}

await Promise.all([inProcess(20), onTemporal(20)]);
console.table([
  await measure(inProcess, 1, 200),
  await measure(onTemporal, 1, 200),
  await measure(onTemporal, 100, 20),
]);

worker.shutdown();
await working;
await server.stop();
