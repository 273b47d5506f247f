import { type Context, type ToolResult, toolResult } from "@binho/core";
import { decode } from "./encoding.ts";
import { known, knownHash } from "./read-tracker.ts";
import { load, save, unread } from "./store.ts";
import type { WriteInput } from "./tools.ts";
import type { Workspace } from "./workspace.ts";

export function write({ file_path, content }: WriteInput, workspace: Workspace, ctx: Context): ToolResult {
  if (file_path.endsWith("/")) throw new Error(`${file_path} names a folder. Write a file in it, which creates it.`);
  const place = workspace.locate(file_path);
  const previous = load(place, workspace);
  if (previous && previous.hash !== knownHash(place, ctx)) throw unread(place, workspace, ctx);
  const { bytes, note = "" } = previous ? inFormOf(previous.bytes, content) : { bytes: Buffer.from(content) };
  return toolResult({
    content: `${previous ? "Replaced" : "Created"} ${workspace.nameOf(place)}.${note}`,
    state: known(place, save(place, bytes, previous)),
  });
}

/** Read shows neither a file's encoding nor its line endings, so a rewrite keeps them. */
function inFormOf(previous: Buffer, content: string): { bytes: Buffer; note?: string } {
  const { text, opaque, encode } = decode(previous);
  if (opaque && content.includes("\ufffd")) {
    throw new Error(
      "Not changed: the file is not UTF-8, and \ufffd would replace bytes that Read could not show. Use Edit.",
    );
  }
  const toCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text) && !content.includes("\r");
  const ended = toCrlf ? content.replaceAll("\n", "\r\n") : content;
  // A mark at the start of the content stands in for the file's own.
  const hasOwnMark = ended.startsWith("\ufeff") && encode("").length > 0;
  return {
    bytes: opaque ? Buffer.from(ended) : encode(hasOwnMark ? ended.slice(1) : ended),
    note: (toCrlf ? " Its CRLF line endings were kept." : "") + (opaque ? " It is now UTF-8." : ""),
  };
}
