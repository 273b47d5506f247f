import { type Part, type ToolResult, textOf, toolResult } from "@binho/core";
import * as v from "valibot";

/** What vision models take. Anything else would get the whole request refused. */
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp)$/;
const MAX_IMAGE_BASE64 = 5 * 1024 * 1024;

const optionalText = v.nullish(v.string());
const blockSchema = v.variant("type", [
  v.object({ type: v.literal("text"), text: v.string() }),
  v.object({ type: v.picklist(["image", "audio"]), data: v.string(), mimeType: v.string() }),
  v.object({ type: v.literal("resource_link"), uri: v.string(), name: optionalText, description: optionalText }),
  v.object({
    type: v.literal("resource"),
    resource: v.object({ uri: v.string(), mimeType: optionalText, text: optionalText, blob: optionalText }),
  }),
]);

/** What the model reads of a `tools/call` result. A block that cannot be shown becomes a note, and the rest stays. */
export function toResult(reply: Record<string, unknown>, redact: (text: string) => string): ToolResult {
  const blocks = [reply.content ?? []].flat();
  const parts = blocks.map(toPart);
  const hasText = blocks.some((block) => v.is(blockSchema, block) && block.type === "text" && block.text.trim());
  // Text normally repeats the structured data.
  if (!hasText && reply.structuredContent != null) parts.push(text(JSON.stringify(reply.structuredContent)));
  const isError = Boolean(reply.isError);
  const shown = parts.map((part) => (isError && part.type === "text" ? text(redact(part.text)) : part));
  return toolResult({ content: shown.some((part) => part.type === "image") ? shown : textOf(shown), isError });
}

function toPart(block: unknown): Part {
  if (!v.is(blockSchema, block)) return text(`[Left out: unreadable content of type ${Object(block).type}]`);
  if (block.type === "text") return text(block.text);
  if (block.type === "resource_link") {
    return text(`[Resource link: ${[block.uri, block.name, block.description].filter(Boolean).join(", ")}]`);
  }
  if (block.type !== "resource") return binary(block.data, block.mimeType);
  const { uri, mimeType, text: body, blob } = block.resource;
  return blob ? binary(blob, mimeType ?? "binary data", ` at ${uri}`) : text(`[Resource: ${uri}]\n${body ?? ""}`);
}

function binary(data: string, mimeType: string, where = ""): Part {
  const mediaType = mimeType.toLowerCase().replace("image/jpg", "image/jpeg");
  if (IMAGE_TYPE.test(mediaType) && data && data.length <= MAX_IMAGE_BASE64) return { type: "image", mediaType, data };
  return text(`[Left out: ${Math.floor(data.length * 0.75)} bytes of ${mimeType}${where}, which a model cannot take]`);
}

function text(content: string): Part {
  return { type: "text", text: content };
}
