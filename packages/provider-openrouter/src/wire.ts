import type { Json, JsonObject } from "@binho/core";

export type ReasoningDetail = {
  type?: string;
  text?: string;
  summary?: string;
  data?: string;
  signature?: string;
  format?: string;
  index?: number;
};

export interface CallDelta {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: Json };
  extra_content?: JsonObject;
}

export interface Delta {
  content?: string | number | { text?: string }[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  reasoning_details?: ReasoningDetail[] | null;
  tool_calls?: CallDelta[] | null;
}

export interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
  cost?: number;
  is_byok?: boolean;
  cost_details?: { upstream_inference_cost?: number } | null;
}

/** One event of the stream, or the whole answer of a server that does not stream. */
export interface Chunk {
  model?: string;
  provider?: string;
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null; error?: Json }[];
  usage?: WireUsage | null;
  /** "error" when the chunk is itself one, as older vLLM sends it. */
  object?: string;
  error?: Json;
}

/** What a reply keeps in `providerData` for the requests that follow it. */
export type Replay = {
  origin: string;
  /** Go back on the assistant message as they are. */
  fields: JsonObject;
  /** Each call's `extra_content`, by position, since core may rewrite ids. */
  calls: (JsonObject | null)[];
  /** The OpenRouter upstream that signed the reasoning. */
  upstream?: string;
};
