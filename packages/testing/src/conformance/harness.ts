import type { ModelResponse, ModelUsage, Plugin, ProviderErrorKind, RawToolCall } from "@binho/core";

/** What the backend does with one request, in the order of these fields. */
export interface BackendReply {
  /** Reasoning, and the opaque signature that the backend wants back with it. */
  thinking?: { text: string; signature: string };
  /** One piece to a stream event. */
  text?: string[];
  /** Send `arguments` as they are, even when they are not JSON. */
  toolCalls?: RawToolCall[];
  /** In place of a proper end: close the stream, go silent, or report an overloaded server inside the stream. */
  end?: "cut" | "stall" | "error";
  /** Default `"stop"`, or whatever the backend says after tool calls. */
  finishReason?: ModelResponse["finishReason"];
  /** The totals that the provider should arrive at. Any will do when it is absent. */
  usage?: ModelUsage;
  /** Refuse the request in place of all the above. */
  failure?: BackendFailure;
}

export interface BackendFailure {
  kind: Extract<
    ProviderErrorKind,
    "auth" | "credit" | "not_found" | "invalid_request" | "overflow" | "rate_limit" | "server"
  >;
  /** The HTTP status that is usual for this kind. */
  status: number;
  /** The words that are usual for this kind. */
  message: string;
  retryAfterMs?: number;
}

export interface Backend {
  provider: Plugin;
  model: string;
  /** The body of each request so far, as text or as a JSON value. */
  requests(): unknown[];
  /** Resolves once the response to the latest request has ended, or the provider has hung up. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

/** Starts a backend that gives `replies` in order, and a provider that talks to it with `apiKey`. */
export type Harness = (replies: BackendReply[], apiKey: string) => Promise<Backend>;
