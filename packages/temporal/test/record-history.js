// Records the history that replay.test.ts checks, one event a line. Run it only when runs under way may be broken.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { tool } from "@binho/core";
import { createClient, createWorker } from "@binho/temporal";
import { scripted } from "@binho/testing";
import { Client } from "@temporalio/client";
import "./quiet.js";
import { cli, startServer } from "./server.js";

const server = await startServer();
const { address } = server;
const provider = scripted([
  { toolCalls: [{ name: "Task", input: { description: "Pay", prompt: "Pay it." } }] },
  { toolCalls: [{ name: "pay" }] },
  "Paid.",
  "Done.",
]);
const pay = tool({ name: "pay", description: "Pays.", needsApproval: true, execute: () => "ok" });
const agents = { payer: { model: "test/model", provider, tools: ["Task", pay] } };
const worker = await createWorker({ address, agents, temporal: { identity: "worker" } });
const working = worker.run();
const client = await createClient({ client: new Client({ connection: server.client.connection, identity: "client" }) });
const run = await client.start("payer", { id: "recorded", prompt: "Pay the bill." });
for await (const event of run) if (event.type === "approval_request") await run.approve(event.id);

const show = ["workflow", "show", "--address", address, "--workflow-id", run.id, "--output", "json"];
const { events } = JSON.parse(execFileSync(cli, show));
writeFileSync(new URL("history.jsonl", import.meta.url), events.map((event) => `${JSON.stringify(event)}\n`).join(""));
worker.shutdown();
await working;
await server.stop();
