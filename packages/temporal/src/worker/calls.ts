import type { Context, Tool, ToolResult } from "@binho/core";
import { bounded, callTool, requestFor } from "@binho/core/host";
import type { ToolOutline, Turn } from "../wire/protocol.ts";

const MAX_RESULT_BYTES = 8_000_000;

/** An agent whose loop is running in the workflow. */
export interface Looping {
  /** As the `run` plugins handed it to the loop. */
  ctx: Context;
  tools?: Tool[];
  /** The list of tools that the workflow has. */
  outlined?: string;
}

export async function hostModelCall(agent: Looping, turn: number, patch: Partial<Context>): Promise<Turn> {
  const { ctx } = agent;
  const tools = await ctx.tools(undefined, patch);
  agent.tools = tools;
  ctx.meter.turns = turn;
  const response = await ctx.model(requestFor(tools, ctx), patch);
  const outlines = tools.map(outlineOf);
  const before = agent.outlined;
  agent.outlined = JSON.stringify(outlines);
  return { response, ...(agent.outlined !== before && { tools: outlines }) };
}

function outlineOf({ name, readOnly, concurrent, everyMode, touches }: Tool): ToolOutline {
  return { name, readOnly, concurrent, everyMode, usesWorkspace: touches && true };
}

export async function hostToolCall(agent: Looping, id: string, patch: Partial<Context>): Promise<ToolResult> {
  const { ctx } = agent;
  const call = ctx.log.unanswered.get(id);
  if (!call) return { content: "Not run: this call has been withdrawn.", isError: true };
  agent.tools ??= await ctx.tools(undefined, patch);
  const whole = await callTool(call, agent.tools, ctx, patch);
  const result = { ...whole, content: bounded(whole.content) };
  if (Buffer.byteLength(JSON.stringify(result)) <= MAX_RESULT_BYTES) return result;
  const content = `${call.name} ran, but its result is over the limit of ${MAX_RESULT_BYTES / 1e6} MB. Ask for less.`;
  return { content, isError: true, terminate: false };
}
