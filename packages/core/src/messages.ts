export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export type TextPart = { type: "text"; text: string };
/** An image, as base64 `data` or at a `url` that the model's host can fetch. */
export type ImagePart = { type: "image"; mediaType: string; data: string } | { type: "image"; url: string };
export type Part = TextPart | ImagePart;
export type Content = string | Part[];

/** A call as the conversation records it. */
export interface ToolUse {
  id: string;
  name: string;
  input: JsonObject;
  /** Why what the model wrote cannot run. `input` is then empty, so that the history stays valid. */
  problem?: { text: string; cutOff?: boolean };
}

export interface UserMessage {
  role: "user";
  content: Content;
  /** Names the plugin that wrote this message. Absent when the user did. */
  source?: string;
  /** Merged into `ctx.log.state`. The model never sees it. */
  state?: JsonObject;
}

export interface AssistantMessage {
  role: "assistant";
  content: string;
  toolCalls?: ToolUse[];
  cutShort?: "max_tokens" | "content_filter";
  /** Opaque, and replayed only to the provider named in `provider`. */
  providerData?: Json;
  provider?: string;
}

export interface ToolMessage {
  role: "tool";
  toolCallId: string;
  name: string;
  content: Content;
  isError?: boolean;
  /** Whether the tool asked to end the run. Absent when it never ran. */
  terminate?: boolean;
  /** Merged into `ctx.log.state`. The model never sees it. */
  state?: JsonObject;
}

/** Messages never change once made, so a provider may cache their serialised form by identity. */
export type Message = UserMessage | AssistantMessage | ToolMessage;

export type Entry =
  | Message
  /** A call with effects is about to run. If no result follows, it is not run again. */
  | { role: "started"; toolCallId: string }
  /** From here on, `messages` stand in place of the `count` messages at index `start`. */
  | { role: "splice"; start: number; count: number; messages: Message[] };

/** The text of some content, with a marker for each image. */
export function textOf(content: Content): string {
  if (typeof content === "string") return content;
  return content.map((part) => (part.type === "text" ? part.text : "[image]")).join("\n");
}

/** Content that every endpoint accepts: well-formed strings and no blank text. Clean content keeps its identity. */
export function tidy(content: Content, placeholder: string): Content {
  if (typeof content === "string") return content.trim() ? content.toWellFormed() : placeholder;
  const isClean = (part: Part): boolean =>
    part.type === "image" || (part.text.trim() !== "" && part.text.isWellFormed());
  if (content.length && content.every(isClean)) return content;
  const parts = content
    .map((part) => (part.type === "text" ? { ...part, text: part.text.toWellFormed() } : part))
    .filter(isClean);
  return parts.length ? parts : placeholder;
}
