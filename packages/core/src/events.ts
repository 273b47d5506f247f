import type { JsonObject, Message } from "./messages.ts";
import type { Usage } from "./meter.ts";
import type { RawToolCall } from "./model.ts";

export type StopReason =
  | "end_turn"
  | "max_turns"
  | "tool_terminate"
  | "context_full"
  | "max_cost"
  | "max_tokens"
  | "content_filter"
  | "awaiting_approval"
  | "aborted";

export interface PendingApproval {
  id: string;
  name: string;
  input: JsonObject;
}

export interface RunResult<Output = unknown> {
  stopReason: StopReason;
  /** The agent's last message since the last prompt. */
  text: string;
  /** The answer, checked against `outputSchema`. Absent when the run stopped before giving one. */
  output?: Output;
  /** The conversation as the model would see it next. Pass it as `messages` to go on. */
  messages: Message[];
  sessionId: string;
  pendingApprovals: PendingApproval[];
  /** Subagents and summaries included. */
  usage: Usage;
}

type EventBody =
  | { type: "turn_start"; turn: number }
  | { type: "turn_end"; turn: number; usage: Usage }
  | { type: "text_delta"; delta: string }
  | { type: "thinking_delta"; delta: string }
  | { type: "tool_use"; id: string; name: string; arguments: JsonObject }
  | { type: "tool_progress"; id: string; delta: string }
  | { type: "tool_result"; id: string; name: string; output: string; isError: boolean }
  | { type: "subagent_start"; agentType: string; description: string; toolCallId: string }
  /** `stopReason` is absent when the subagent failed. */
  | { type: "subagent_end"; agentType: string; toolCallId: string; usage: Usage; stopReason?: StopReason }
  /** This turn's text and `tool_use` events so far are void. */
  | { type: "retry"; attempt: number; delayMs: number; reason: string }
  | { type: "compaction"; trigger: string; messagesSummarized: number; tokensBefore: number; tokensAfter: number }
  | { type: "warning"; message: string };

interface Origin {
  agentId: string;
  parentAgentId?: string;
}

export type ResultEvent<Output = unknown> = { type: "result" } & Origin & RunResult<Output>;

/** What `query()` yields. */
export type AgentEvent<Output = unknown> = (EventBody & Origin) | ResultEvent<Output>;

/** What `ctx.emit` takes. The origin is added on the way out, so an event that has one is a subagent's. */
export type EmittedEvent = Partial<Origin> &
  (
    | EventBody
    /** From a provider, in the reply's order, once a call's arguments are complete. Lets read-only calls start early. */
    | { type: "tool_call_ready"; call: RawToolCall }
  );
