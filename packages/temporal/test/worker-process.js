// A worker in a process of its own, for tests that kill it. Each tool call adds a line to the ledger as it begins.
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { createWorker } from "@binho/temporal";
import { toCoreOptions, tool } from "binho";
import "./quiet.js";

// Ends with the test process, however that ends.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));

const { name, dir, baseURL, ...workerOptions } = JSON.parse(process.argv[2]);

const ledgered = (toolName, flags) =>
  tool({
    name: toolName,
    description: toolName,
    input: { type: "object" },
    ...flags,
    async execute({ key, ms = 0, untilFile }, { signal }) {
      appendFileSync(join(dir, "ledger"), `${toolName} ${key} ${name}\n`);
      await pause(ms);
      while (untilFile && !existsSync(join(dir, untilFile))) await pause(50, undefined, { signal });
      return `${toolName} ${key} done`;
    },
  });

const tools = [ledgered("charge"), ledgered("lookup", { readOnly: true }), ledgered("pay", { needsApproval: true })];
const options = toCoreOptions({
  model: "test/model",
  baseURL,
  apiKey: "none",
  cwd: dir,
  tools: ["Task", "Read", "Edit", "Bash", ...tools],
});

const temporal = { workflowBundle: { codePath: join(dir, "workflow.js") }, stickyQueueScheduleToStartTimeout: 2000 };
const worker = await createWorker({ agents: { test: options }, temporal, ...workerOptions });
process.send("ready");
await worker.run();
process.exit(0);
