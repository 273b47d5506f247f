import {
  type Context,
  callable,
  checkOptions,
  count,
  type Log,
  type Next,
  type Plugin,
  type RunInput,
  type RunResult,
  type ToolCall,
  type ToolResult,
  textOf,
} from "@binho/core";
import * as v from "valibot";
import { type Answer, callHook, type HookEvent } from "./call-hook.ts";
import { copyOf, denial } from "./denial.ts";
import type { HookContext, Hooks, PreToolUseContext, StopContext } from "./hook-types.ts";

/** How often hooks may send one agent back to work in one run. */
const MAX_DENIED_STOPS = 8;

/** Lets the caller's functions watch, refuse and rewrite tool calls, subagents and the end of a run. */
export function hooks(options: Hooks = {}): Plugin {
  const list = v.optional(v.array(callable(), "a list of functions"));
  const events = { PreToolUse: list, PostToolUse: list, Stop: list, SubagentStart: list, SubagentStop: list };
  checkOptions(v.strictObject({ ...events, timeoutMs: v.optional(count(1)) }), options, "hooks");
  const admitted = new WeakSet<Log>();
  return {
    name: "hooks",
    async run(input, next, ctx) {
      // An outer plugin may enter one subagent's run again.
      if (ctx.parent && !admitted.has(ctx.log)) await admit(options, input, ctx);
      admitted.add(ctx.log);
      return runUntilAccepted(options, input, next, ctx);
    },
    async tool(asked, next, ctx) {
      const call = await beforeTool(options, asked, ctx);
      if (typeof call === "string") return denial(call);
      if (!options.PostToolUse?.length) return next(call);
      // Progress is output that no hook has seen yet.
      const emit: Context["emit"] = (event) => {
        if (event.type !== "tool_progress") ctx.emit(event);
      };
      const result = await next(call, { emit });
      const wasRefused = result.isError && result.terminate === undefined;
      return wasRefused ? result : afterTool(options, call, result, ctx);
    },
  };
}

/** Resolves to the call as rewritten, or to why it is denied. */
async function beforeTool(options: Hooks, asked: ToolCall, ctx: Context): Promise<ToolCall | string> {
  const event = "PreToolUse";
  let call = asked;
  for (const hook of options[event] ?? []) {
    const answer = await callHook({ event, hook, fields: fieldsOf(call), timeoutMs: options.timeoutMs }, ctx);
    const refusal = refusalIn(answer, event);
    if (refusal) return refusal;
    call = { ...call, input: answer.modifiedInput ?? call.input };
  }
  return call;
}

async function afterTool(options: Hooks, call: ToolCall, result: ToolResult, ctx: Context): Promise<ToolResult> {
  const event = "PostToolUse";
  let { content } = result;
  for (const hook of options[event] ?? []) {
    const toolOutput = textOf(content);
    const fields = { ...fieldsOf(call), toolOutput, isError: !!result.isError };
    const answer = await callHook({ event, hook, fields, timeoutMs: options.timeoutMs, withheld: toolOutput }, ctx);
    const refusal = refusalIn(answer, event);
    if (refusal) return withhold(call, result, refusal);
    content = answer.modifiedOutput ?? content;
  }
  return { ...result, content };
}

function withhold({ name, tool }: ToolCall, { terminate, state }: ToolResult, reason: string): ToolResult {
  return {
    content: `${name} ran, but its output was withheld: ${reason}`,
    isError: true,
    // A final answer that was refused must not end the run as if it had been given.
    terminate: !!terminate && !tool.everyMode,
    // A read's state says what the model has seen. Other state records effects, which did happen.
    ...(!tool.readOnly && { state }),
  };
}

async function admit(options: Hooks, { prompt = "" }: RunInput, ctx: Context): Promise<void> {
  const event = "SubagentStart";
  const fields = { ...subagentOf(ctx), prompt: textOf(prompt) };
  for (const hook of options[event] ?? []) {
    const refusal = refusalIn(await callHook({ event, hook, fields, timeoutMs: options.timeoutMs }, ctx), event);
    if (refusal) throw new Error(`Denied: ${refusal}`);
  }
}

async function runUntilAccepted(
  options: Hooks,
  input: RunInput,
  next: Next<RunInput, RunResult>,
  ctx: Context,
): Promise<RunResult> {
  const event = ctx.parent ? "SubagentStop" : "Stop";
  const listed = (options[event] ?? []) as readonly ((ctx: StopContext) => unknown)[];
  let result = await next(input);
  for (let denials = 0; ; denials++) {
    const reasons: string[] = [];
    for (const hook of listed) {
      const fields = { result: { ...result }, denials };
      const { decision, reason } = await callHook({ event, hook, fields, timeoutMs: options.timeoutMs }, ctx);
      if (decision === "deny") reasons.push(reason?.trim() || "The work is not finished yet. Go on.");
    }
    if (!reasons.length || !["end_turn", "tool_terminate"].includes(result.stopReason)) return result;
    const content = reasons.join("\n\n").toWellFormed();
    if (denials === MAX_DENIED_STOPS) {
      const message = `The agent stopped although a ${event} hook still objects after ${denials} more tries: ${content}`;
      ctx.emit({ type: "warning", message });
      return result;
    }
    result = await next({ messages: [{ role: "user", source: "hook", content }] });
  }
}

function refusalIn({ decision, reason }: Answer, event: HookEvent): string | undefined {
  if (decision === "failed") return `a ${event} hook failed.`;
  return decision === "deny" ? reason || `a ${event} hook refused it.` : undefined;
}

function fieldsOf({ id, name, input }: ToolCall): Omit<PreToolUseContext, keyof HookContext> {
  return { toolName: name, toolCallId: id, toolInput: copyOf(input) };
}

function subagentOf({ agentType = "", parent }: Context): { agentType: string; parentAgentId: string } {
  return { agentType, parentAgentId: parent?.agentId ?? "" };
}
