// One run of the session "s", which reports how it ended.
import { once } from "node:events";
import { query, tool } from "@binho/core";
import { session } from "@binho/memory";

const [dir, mode] = process.argv.slice(2);
const call = { text: "", toolCalls: [{ id: "c1", name: "pay", arguments: '{"euros":5}' }] };
const provider = {
  name: "one-call",
  async model() {
    if (mode !== "hold") return call;
    console.log(`holding ${process.pid}`);
    await new Promise(() => setInterval(() => {}, 1000));
  },
};
const pay = tool({
  name: "pay",
  description: "pay",
  input: { type: "object" },
  needsApproval: mode === "defer",
  execute: () => "x".repeat(100_000),
});

if (process.argv.includes("--on-cue")) {
  console.log("ready");
  await once(process.stdin, "data");
}
const options = { model: "m", provider, tools: [pay], approvalCallback: () => "defer" };
const outcome = await query({ prompt: "Pay.", options: { ...options, plugins: [session({ id: "s", dir })] } })
  .result()
  .catch(({ kind, message }) => ({ kind, message }));
console.log(JSON.stringify(outcome));
