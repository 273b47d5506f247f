import type { EmittedEvent, RunResult } from "./events.ts";
import type { Log } from "./log.ts";
import type { Content, Entry, JsonObject, Message } from "./messages.ts";
import type { Meter } from "./meter.ts";
import type { ModelRequest, ModelResponse } from "./model.ts";
import type { AgentDefinition, Settings } from "./options.ts";
import type { Tool, ToolResult } from "./tool.ts";

/** Calls inward, any number of times. A patch holds for everything inside that call. */
export type Next<In, Out> = (input: In, patch?: Partial<Context>) => Promise<Out>;
export type Wrap<In, Out> = (input: In, next: Next<In, Out>, ctx: Context) => Promise<Out>;

/**
 * A named object that wraps some of five operations. Array order is the only order, and the first is outermost.
 * One plugin object serves an agent, its subagents and any concurrent queries: key per-agent state on `ctx.log`.
 */
export interface Plugin {
  name: string;
  /**
   * The tools it adds; a final `*` stands for any ending. Once the `tools` option holds a name, a declared tool is
   * offered only if listed. Tools that are not declared here are always offered to the root agent.
   */
  toolNames?: readonly string[];
  /** One agent's run. A subagent is a nested run, with `ctx.parent` set. */
  run?: Wrap<RunInput, RunResult>;
  /** What the model may call, asked before each turn. Of two tools with one name, the first wins. */
  tools?: Wrap<void, Tool[]>;
  /** One model call. Deltas leave through `ctx.emit`. A provider answers without calling `next`. */
  model?: Wrap<ModelRequest, ModelResponse>;
  /** One call of an offered tool, with input that fits its schema. */
  tool?: Wrap<ToolCall, ToolResult>;
  /** One entry joins the log. Results of parallel calls arrive as they finish. */
  append?: Wrap<Entry, void>;
  /** The query or `Agent` has ended. */
  close?(): Promise<void>;
}

/** What joins the conversation before the loop goes on: `messages`, then `prompt`. With neither, the run resumes. */
export interface RunInput {
  messages?: readonly Message[];
  prompt?: Content;
}

export interface ToolCall {
  id: string;
  name: string;
  /** Checked again, and approved, after the last rewrite. */
  input: JsonObject;
  /** As the model wrote it, before any rewrite. */
  originalInput?: JsonObject;
  tool: Tool;
  /** Sends this call to `approvalCallback`. A tool's own `needsApproval` does so regardless. */
  needsApproval?: boolean;
}

/** The five operations. Each enters at the outermost plugin. */
export interface Operations {
  run: Next<RunInput, RunResult>;
  tools: Next<void, Tool[]>;
  model: Next<ModelRequest, ModelResponse>;
  tool: Next<ToolCall, ToolResult>;
  append: Next<Entry, void>;
}

/** Everything an agent knows, less its operations. */
export interface Scope {
  agentId: string;
  sessionId: string;
  /** Set in a subagent, with `agentType` and `definition`. */
  parent?: Context;
  agentType?: string;
  definition?: AgentDefinition;
  options: Settings;
  cwd: string;
  log: Log;
  /** The conversation so far: a live view of `log`. */
  messages: readonly Message[];
  meter: Meter;
  signal: AbortSignal;
  /** Patch it to observe or filter events. */
  emit(event: EmittedEvent): void;
  /** Tells the silence watchdog that bytes arrived; `progress` is false for keep-alives. Events count by themselves. */
  heartbeat(progress: boolean): void;
  /** Whether a search may show this absolute path. */
  canRead(path: string): boolean;
  /** Whether a failed model call may be tried again. */
  canRetry(): boolean;
  /** Set on a call that started early. Resolves once the reply that asked for it has ended. */
  replyEnded?: Promise<void>;
  /** An earlier call of this batch awaits approval, so this one is judged but not run. */
  held?: boolean;
}

export interface Context extends Scope, Operations {}

/** `ctx`, then each agent above it. */
export function lineage(ctx: Context): Context[] {
  return ctx.parent ? [ctx, ...lineage(ctx.parent)] : [ctx];
}

export function rootOf(ctx: Context): Context {
  return ctx.parent ? rootOf(ctx.parent) : ctx;
}

/** The plugin without its `close`, which a query would call at its end, for one that outlives queries. */
export function keptOpen(plugin: Plugin): Plugin {
  const { name, toolNames, run, tools, model, tool, append } = plugin;
  const wraps = Object.entries({ run, tools, model, tool, append }).map(([key, wrap]) => [key, wrap?.bind(plugin)]);
  return { name, toolNames, ...Object.fromEntries(wraps) };
}
