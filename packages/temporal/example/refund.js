// A refund that waits for approval, as a Temporal workflow. The model is scripted, so it needs no key.
import { createClient, createWorker } from "@binho/temporal";
import { scripted } from "@binho/testing";
import { toCoreOptions, tool } from "binho";
import * as v from "valibot";

const address = process.env.TEMPORAL_ADDRESS ?? "localhost:7233";

// The worker's side, which has the tools and keys.
const refund = tool({
  name: "refund",
  description: "Refunds an order.",
  input: v.object({ order: v.string() }),
  needsApproval: true,
  execute: ({ order }) => `Refunded order ${order}.`,
});
const provider = scripted(({ messages }) => {
  const last = messages.at(-1);
  return last.role === "tool" ? last.content : { toolCalls: [{ name: "refund", input: { order: "A-17" } }] };
});
const support = toCoreOptions({ model: "example/scripted", provider, tools: [refund] });
const worker = await createWorker({ address, agents: { support } });
const working = worker.run();

// The client's side, which knows only the agent's name. It is usually another process.
const client = await createClient({ address });
const run = await client.start("support", { prompt: "Refund order A-17." });
for await (const event of run) {
  if (event.type === "approval_request") {
    console.log(`Approving ${event.name} ${JSON.stringify(event.input)}`);
    await run.approve(event.id);
  }
  if (event.type === "result") console.log(`${event.stopReason}: ${event.text}`);
}

await client.close();
worker.shutdown();
await working;
