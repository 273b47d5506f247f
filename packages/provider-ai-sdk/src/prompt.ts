import type {
  LanguageModelV4,
  LanguageModelV4FilePart,
  LanguageModelV4Message,
  LanguageModelV4Prompt,
  LanguageModelV4TextPart,
  LanguageModelV4ToolCallPart,
  LanguageModelV4ToolResultPart,
} from "@ai-sdk/provider";
import {
  type AssistantMessage,
  type ModelRequest,
  type Part,
  ProviderError,
  type ToolMessage,
  textOf,
} from "@binho/core";
import { authorOf, type Layout } from "./reply.ts";

type UserPart = LanguageModelV4TextPart | LanguageModelV4FilePart;
type AssistantContent = Extract<LanguageModelV4Message, { role: "assistant" }>["content"];
type SupportedUrls = Record<string, RegExp[]>;

export function promptOf(
  { system, messages }: ModelRequest,
  model: LanguageModelV4,
  urls: SupportedUrls = {},
): LanguageModelV4Prompt {
  const prompt = system.map((content): LanguageModelV4Message => ({ role: "system", content }));
  const addUser = (parts: Part[]): number =>
    prompt.push({ role: "user", content: parts.map((part) => userPart(part, model, urls)) });
  let results: ToolMessage[] = [];
  for (const [index, message] of messages.entries()) {
    if (message.role === "assistant") prompt.push({ role: "assistant", content: assistantContent(message, model) });
    else if (message.role === "user") addUser(partsOf(message.content));
    else if (results.push(message) && messages[index + 1]?.role !== "tool") {
      prompt.push({ role: "tool", content: results.map(resultPart) });
      // Several providers would send an image inside a result as base64 text.
      const images = results.flatMap(imagesOf);
      if (images.length) addUser(images);
      results = [];
    }
  }
  return prompt;
}

function partsOf(content: string | Part[]): Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function imagesOf({ content, toolCallId }: ToolMessage): Part[] {
  const images = partsOf(content).filter((part) => part.type === "image");
  return images.length ? [{ type: "text", text: `Images from the result of ${toolCallId}:` }, ...images] : [];
}

function resultPart({ toolCallId, name, content, isError }: ToolMessage): LanguageModelV4ToolResultPart {
  return {
    type: "tool-result",
    toolCallId,
    toolName: name,
    output: { type: isError ? "error-text" : "text", value: textOf(content) },
  };
}

function userPart(part: Part, model: LanguageModelV4, urls: SupportedUrls): UserPart {
  if (part.type === "text") return part;
  const file = (mediaType: string, data: string | URL): LanguageModelV4FilePart => {
    const tagged = typeof data === "string" ? { type: "data", data } : { type: "url", url: data };
    // Before v4, a file's data is the bare string or URL.
    return {
      type: "file",
      mediaType,
      data: model.specificationVersion === "v4" ? tagged : data,
    } as LanguageModelV4FilePart;
  };
  if ("data" in part) return file(part.mediaType, part.data);
  const [header, mediaType] = /^data:(image\/[\w.+-]+);base64,/.exec(part.url) ?? [];
  if (header && mediaType) return file(mediaType, part.url.slice(header.length));
  const url = URL.parse(part.url);
  const patterns = Object.entries(urls).flatMap(([type, patterns]) => (/^(\*|image)/.test(type) ? patterns : []));
  if (url && patterns.some((pattern) => pattern.test(url.href))) return file("image/*", url);
  throw new ProviderError({
    kind: "image",
    message: `${model.modelId} cannot fetch this image URL. Pass the image's data.`,
  });
}

/** The message's own text and calls, set among the reasoning and signatures that they came with. */
function assistantContent(
  { content, toolCalls = [], providerData }: AssistantMessage,
  model: LanguageModelV4,
): AssistantContent {
  const layout = providerData as Layout | undefined;
  const slots = layout?.author === authorOf(model) ? layout.slots : [];
  const calls = toolCalls.map(
    ({ id, name, input }): LanguageModelV4ToolCallPart => ({
      type: "tool-call",
      toolCallId: id,
      toolName: name,
      input,
    }),
  );
  const lastText = slots.findLast((slot) => slot.type === "text");
  let taken = 0;
  const placed = slots.flatMap((slot): AssistantContent => {
    const { providerOptions } = slot;
    if (slot.type === "tool-call") return calls.splice(0, 1).map((call) => ({ ...call, providerOptions }));
    if (slot.type !== "text") return [slot];
    const text = content.slice(taken, slot === lastText ? undefined : taken + slot.length);
    taken += text.length;
    return [{ type: "text", text, providerOptions }];
  });
  const parts: AssistantContent = [...placed, { type: "text", text: content.slice(taken) }, ...calls];
  return parts.filter((part) => part.type !== "text" || part.text.trim());
}
