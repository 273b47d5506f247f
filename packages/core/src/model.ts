import type { Json, Message } from "./messages.ts";
import type { JsonSchema } from "./schema.ts";

/** The output cap for endpoints that need one. Modest, because OpenRouter reserves credit against it. */
export const DEFAULT_MAX_TOKENS = 8192;

/** What a model is told about a tool. The same tool is the same object from turn to turn. */
export interface ToolSpec {
  name: string;
  description: string;
  inputSchema: JsonSchema;
}

export interface ModelRequest {
  model: string;
  /** The system prompt, then whatever was appended to it. */
  system: readonly string[];
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  maxTokens?: number;
  temperature?: number;
  thinkingBudget?: number | "adaptive";
  /** Set on a plugin's own request, such as `"summary"`. Absent on the turns of the conversation. */
  purpose?: string;
}

/** A call exactly as the model wrote it. Core parses `arguments` and mends ids. */
export interface RawToolCall {
  id: string;
  name: string;
  arguments: string;
}

export interface ModelUsage {
  /** Includes cached tokens. */
  inputTokens: number;
  /** Includes reasoning tokens. */
  outputTokens: number;
  cachedTokens?: number;
  /** Leave it out when the endpoint does not report it. */
  costUsd?: number;
}

export interface ModelResponse {
  text: string;
  toolCalls: RawToolCall[];
  /** Whether there are calls to run is decided by `toolCalls`, never by this. */
  finishReason?: "stop" | "length" | "content_filter";
  usage?: ModelUsage;
  /** The model that answered, where it may differ from the one asked for. */
  model?: string;
  /** Comes back on this reply's assistant message in later requests. Meant for reasoning signatures. */
  providerData?: Json;
}
