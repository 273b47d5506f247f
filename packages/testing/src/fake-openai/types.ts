import type { IncomingHttpHeaders } from "node:http";
import type { JsonObject } from "@binho/core";
import type { ScriptedReply } from "../scripted.ts";

export interface WirePart {
  type: string;
  text?: string;
  image_url?: { url: string };
  cache_control?: { type: string; ttl?: string };
}

export interface WireMessage {
  role: string;
  content?: string | WirePart[] | null;
  tool_calls?: { id: string; type: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
  [field: string]: unknown;
}

/** A chat-completions request body. */
export interface WireBody {
  model: string;
  messages: WireMessage[];
  tools?: {
    type: string;
    function: { name: string; description?: string; parameters?: JsonObject };
    cache_control?: WirePart["cache_control"];
  }[];
  stream?: boolean;
  max_tokens?: number;
  max_completion_tokens?: number;
  reasoning?: { max_tokens?: number; effort?: string; enabled?: boolean };
  thinking?: { type: string; budget_tokens?: number };
  [field: string]: unknown;
}

export interface FakeRequest {
  body: WireBody;
  headers: IncomingHttpHeaders;
  /** The body as it was sent. */
  raw: string;
  /** Counts from 1. Requests that share a connection share a number. */
  connection: number;
  /** Why it was refused. A refused request uses up no step. */
  refusal?: string;
  /** Resolves when the response has ended or the client has hung up. */
  closed: Promise<void>;
}

export interface FakeReply extends Omit<ScriptedReply, "error" | "providerData"> {
  /** Answers with this status and `body` in place of a stream. */
  status?: number;
  /** Text is sent as it is, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  /** The whole stream. An object becomes one `data:` event; text and bytes are sent as they are. */
  chunks?: (object | string | Uint8Array)[];
  /** In place of the finish reason, usage and `[DONE]`: end the response, drop the connection, or go silent. */
  end?: "cut" | "reset" | "stall";
  /** The pause before each chunk. */
  delayMs?: number;
  /** Streams each call's arguments in pieces of this many characters. */
  pieceSize?: number;
}

type Answer = string | FakeReply;
export type FakeStep = Answer | ((request: FakeRequest) => Answer | Promise<Answer>);

export interface FakeOptions {
  /** Refuses any other key with a 401. */
  apiKey?: string;
  /** Refuses a request whose tokens and output cap add up to more. A token is four characters of JSON. */
  contextWindow?: number;
  /** USD for a million tokens. Usage is then counted from the request, with Anthropic's caching, and has a cost. */
  pricing?: { input: number; output: number };
}

export interface FakeOpenAI {
  /** The `baseURL` to give a client. */
  url: string;
  /** Every request so far, refused ones included. */
  requests: FakeRequest[];
  close(): Promise<void>;
}
