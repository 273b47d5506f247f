import type { Context, Plugin, Tool } from "@binho/core";
import { compose, loop } from "@binho/core/host";
import type { ToolOutline } from "../wire/protocol.ts";
import { type AgentState, workingLog } from "./state.ts";

type Given = Pick<Context, "sessionId" | "signal" | "emit"> & { maxTurns: number; provider: string };

/** An agent for core's loop, with only what the loop reads. Its real options and plugins are on the worker. */
export function localAgent(agent: AgentState, given: Given, plugins: Plugin[]): Context {
  const { maxTurns, provider, ...rest } = given;
  const log = workingLog(agent);
  const scope = {
    ...rest,
    options: { maxTurns, provider: { name: provider } },
    log,
    messages: log.messages,
    meter: { ...agent.meter, turns: agent.turns },
  };
  return compose(scope as unknown as Context, plugins, {
    run: loop,
    tools: onWorkerOnly,
    model: onWorkerOnly,
    tool: onWorkerOnly,
    append: async (entry) => log.add(entry),
  });
}

/** Tells the loop how to order a tool's calls. The worker checks their input. */
export function standIn(outline: ToolOutline): Tool {
  return { ...outline, description: "", inputSchema: {}, parse: async (input) => input, execute: onWorkerOnly };
}

async function onWorkerOnly(): Promise<never> {
  throw new Error("This runs on a worker, not in the workflow.");
}
