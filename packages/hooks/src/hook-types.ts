import type { Content, JsonObject, RunResult } from "@binho/core";

export interface HookContext {
  agentId: string;
  sessionId: string;
  cwd: string;
  /** Set in a subagent, with `agentType`. */
  parentAgentId?: string;
  agentType?: string;
  /** Aborts when the hook is no longer waited for. */
  signal: AbortSignal;
}

export interface PreToolUseContext extends HookContext {
  toolName: string;
  toolCallId: string;
  /** A copy. To change the call, answer `modify`. */
  toolInput: JsonObject;
}

export interface PostToolUseContext extends PreToolUseContext {
  /** The result's text, with a marker for each image. */
  toolOutput: string;
  isError: boolean;
}

export interface StopContext extends HookContext {
  result: RunResult;
  /** How often a hook has sent this agent back to work so far. */
  denials: number;
}

export interface SubagentStartContext extends HookContext {
  parentAgentId: string;
  agentType: string;
  prompt: string;
}

export interface SubagentStopContext extends StopContext {
  parentAgentId: string;
  agentType: string;
}

/** `Change` is what a `modify` carries, on the events that have something to rewrite. */
export type HookResult<Change = never> =
  { decision: "allow" | "deny"; reason?: string } | ({ decision: "modify"; reason?: string } & Change);

// biome-ignore lint/suspicious/noConfusingVoidType: a hook that only observes has no return statement
type OrNothing<T> = T | undefined | void;

export type Hook<Context, Change = never> = (
  ctx: Context,
) => OrNothing<HookResult<Change>> | Promise<OrNothing<HookResult<Change>>>;

/** Each list runs in order, and each hook sees the last one's rewrite. */
export interface Hooks {
  PreToolUse?: readonly Hook<PreToolUseContext, { modifiedInput: JsonObject }>[];
  PostToolUse?: readonly Hook<PostToolUseContext, { modifiedOutput: Content }>[];
  Stop?: readonly Hook<StopContext>[];
  SubagentStart?: readonly Hook<SubagentStartContext>[];
  SubagentStop?: readonly Hook<SubagentStopContext>[];
  /** For each hook call. Default 60,000, or the run's own `timeoutMs` if that is shorter. */
  timeoutMs?: number;
}
