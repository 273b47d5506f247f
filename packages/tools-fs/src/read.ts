import { constants } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { type ToolContext, type ToolResult, toolResult } from "@binho/core";
import { encodingOf } from "./encoding.ts";
import { inspectFile, notFound } from "./inspect.ts";
import { Page } from "./page.ts";
import { hashOf, known, MAX_CHANGED_BYTES, startHash } from "./read-tracker.ts";
import type { ReadInput } from "./tools.ts";
import type { Workspace } from "./workspace.ts";

const CHUNK_BYTES = 65_536;
/** As base64 this is 5 MB, the most that the strictest endpoints take. */
const MAX_IMAGE_BYTES = 3_750_000;
const IMAGE_SIGNATURES = Object.entries({
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/gif": /^474946383[79]61/,
  "image/webp": /^52494646.{8}57454250/,
});

export async function read(input: ReadInput, workspace: Workspace, ctx: ToolContext): Promise<ToolResult> {
  const place = workspace.locate(input.file_path);
  const name = workspace.nameOf(place);
  const { size } = inspectFile(place, workspace) ?? notFound(place, workspace);
  // The flags hold even if the file was swapped for a link or a pipe just now.
  const file = await open(place.real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const start = await nextChunk(file, Buffer.allocUnsafe(CHUNK_BYTES));
    if (isText(start)) {
      const page = new Page(input.offset, input.limit);
      const hash = await fill(page, file, start, size <= MAX_CHANGED_BYTES, ctx.signal);
      const note = /\.(png|jpe?g|gif|webp)$/i.test(name) ? "[Despite its name, this is text, not an image.]\n" : "";
      return toolResult({ content: note + page.finish(), state: hash ? known(place, hash) : undefined });
    }
    const mediaType = IMAGE_SIGNATURES.find(([, signature]) => signature.test(start.toString("hex", 0, 12)))?.[0];
    if (!mediaType) throw new Error(`${name} is a binary file. Read takes text, and PNG, JPEG, GIF and WebP images.`);
    if (size > MAX_IMAGE_BYTES) {
      throw new Error(`${name} has ${size} bytes, and an image may have ${MAX_IMAGE_BYTES}. Read a smaller copy.`);
    }
    const bytes = Buffer.concat([start, await file.readFile()]);
    return toolResult({
      content: [{ type: "image", mediaType, data: bytes.toString("base64") }],
      state: known(place, hashOf(bytes)),
    });
  } finally {
    await file.close();
  }
}

async function nextChunk(file: FileHandle, buffer: Buffer): Promise<Buffer> {
  return buffer.subarray(0, (await file.read(buffer, 0, buffer.length, null)).bytesRead);
}

function isText(start: Buffer): boolean {
  const text = new TextDecoder(encodingOf(start).encoding).decode(start);
  return !text.includes("\0") && !text.startsWith("%PDF-");
}

/** Reads as far as the page needs or, to return the hash of just what it saw, to the end. */
async function fill(
  page: Page,
  file: FileHandle,
  start: Buffer,
  hashed: boolean,
  signal: AbortSignal,
): Promise<string | undefined> {
  const decoder = new TextDecoder(encodingOf(start).encoding);
  const hash = hashed ? startHash() : undefined;
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let chunk = start; chunk.length && (hash || !page.overflowed); chunk = await nextChunk(file, buffer)) {
    signal.throwIfAborted();
    hash?.update(chunk);
    if (!page.overflowed) page.add(decoder.decode(chunk, { stream: true }));
  }
  page.add(decoder.decode());
  return hash?.digest("base64");
}
