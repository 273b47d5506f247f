import { readFileSync } from "node:fs";
import { bundleWorkflow } from "@binho/temporal";
import { Worker } from "@temporalio/worker";
import { expect, it } from "vitest";
import { PATIENCE_MS } from "./harness.ts";

// A failure here means that runs under way would not survive an upgrade. `pnpm record` accepts that.
it("replays a recorded history, and not one that was changed", { timeout: PATIENCE_MS }, async () => {
  const lines = readFileSync(new URL("history.jsonl", import.meta.url), "utf8");
  const workflowBundle = await bundleWorkflow();
  const replay = (text) =>
    Worker.runReplayHistory({ workflowBundle }, { events: text.trim().split("\n").map(JSON.parse) }, "recorded");
  await replay(lines);
  await expect(replay(lines.replace('"name":"tool"', '"name":"model"'))).rejects.toThrow(/nondeterminism/i);
});
