import { type AssistantMessage, type Content, type Message, type Part, textOf } from "@binho/core";
import type { Route } from "./route.ts";
import type { Replay } from "./wire.ts";

export const CACHE_MARKER = { cache_control: { type: "ephemeral" } };

/** Serialises each object once for as long as `variant` stays the same. Doing it every turn would be quadratic. */
export function bytesCache(): (key: object, variant: string, encode: () => unknown) => Buffer {
  const cache = new WeakMap<object, { variant: string; bytes: Buffer }>();
  return (key, variant, encode) => {
    const known = cache.get(key);
    if (known?.variant === variant) return known.bytes;
    const bytes = listItem(encode());
    cache.set(key, { variant, bytes });
    return bytes;
  };
}

/** JSON with the comma that goes before it in a list. */
export function listItem(value: unknown): Buffer {
  return Buffer.from(`,${toJson(value)}`);
}

/** JSON without half a surrogate pair, which endpoints refuse. `JSON.stringify` writes only those as escapes. */
function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (!json.includes("\\ud")) return json;
  return json.replace(/\\(\\|ud[89a-f]..)/g, (escaped, rest) => (rest === "\\" ? escaped : "\ufffd"));
}

const cached = bytesCache();
const cachedImages = bytesCache();

/** `marked` holds the indexes that get a cache marker, and is absent when the prompt is not cached. */
export function encodeMessages(messages: readonly Message[], route: Route, marked?: number[]): Buffer[] {
  const variant = `${route.origin} ${!marked}`;
  const items: Buffer[] = [];
  let images: Buffer[] = [];
  for (const [index, message] of messages.entries()) {
    const encode = (mark: boolean): object => wireMessage(message, route, marked && mark);
    items.push(marked?.includes(index) ? listItem(encode(true)) : cached(message, variant, () => encode(false)));
    if (message.role !== "tool") continue;
    // Tool messages take only text, and nothing may come between the results of a batch.
    const { content, name, toolCallId } = message;
    if (hasImage(content)) {
      const caption: Part = { type: "text", text: `From the result of ${name} (${toolCallId}):` };
      const parts = [caption, ...content.filter((part) => part.type === "image")];
      images.push(cachedImages(message, "", () => ({ role: "user", content: wireContent(parts) })));
    }
    if (messages[index + 1]?.role === "tool") continue;
    items.push(...images);
    images = [];
  }
  return items;
}

export function hasImage(content: Content): content is Part[] {
  return typeof content !== "string" && content.some((part) => part.type === "image");
}

export function replayOf({ providerData }: AssistantMessage, { origin }: Route): Replay | undefined {
  const replay = providerData as Replay | null | undefined;
  return replay?.origin === origin ? replay : undefined;
}

/** With `mark` set either way, text is a list of parts, so that a message keeps its shape as the marker moves on. */
export function wireContent(content: Content, mark?: boolean): string | object[] {
  if (typeof content === "string" && mark === undefined) return content;
  const parts: Part[] = typeof content === "string" ? [{ type: "text", text: content }] : content;
  const lastText = mark ? parts.findLastIndex((part) => part.type === "text") : -1;
  return parts.map((part, index) => {
    if (part.type === "text") return { type: "text", text: part.text, ...(index === lastText && CACHE_MARKER) };
    const url = "url" in part ? part.url : `data:${part.mediaType};base64,${part.data}`;
    return { type: "image_url", image_url: { url } };
  });
}

function wireMessage(message: Message, route: Route, mark?: boolean): object {
  if (message.role === "user") return { role: "user", content: wireContent(message.content, mark) };
  if (message.role === "tool") {
    // The wire has no flag for failure.
    const text = textOf(message.content);
    const content = message.isError && !/^error/i.test(text) ? `Error: ${text}` : text;
    return { role: "tool", tool_call_id: message.toolCallId, content: wireContent(content, mark) };
  }
  const replay = replayOf(message, route);
  const { foreignSignature } = route.endpoint;
  const standIn = foreignSignature ? { google: { thought_signature: foreignSignature } } : undefined;
  const calls = message.toolCalls?.map(({ id, name, input }, index) => ({
    id,
    type: "function",
    function: { name, arguments: toJson(input) },
    extra_content: replay?.calls?.[index] ?? (index ? undefined : standIn),
  }));
  return {
    role: "assistant",
    content: message.content || null,
    ...(calls?.length && { tool_calls: calls }),
    ...replay?.fields,
  };
}
