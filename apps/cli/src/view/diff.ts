import { readFile, stat } from "node:fs/promises";
import type { Context, JsonObject, ToolCall } from "binho";
import { structuredPatch } from "diff";
import { exact } from "../terminal/escape.ts";
import type { Colors } from "../terminal/screen.ts";

const MAX_COMPARED_BYTES = 5 * 1024 * 1024;
/** Past this many changed lines, comparing takes too long, and both versions are shown whole. */
const MAX_CHANGED_LINES = 1000;
const CONTEXT_LINES = 2;

/** What an Edit or a Write is about to change, as lines for the screen. No character is invisible. */
export async function diffOf({ name, input, tool }: ToolCall, ctx: Context, colors: Colors): Promise<string[]> {
  const [access] = (await tool.touches?.(input, ctx).catch(() => undefined)) ?? [];
  const stored = access && "path" in access ? await textIn(access.path) : undefined;
  const lines = name === "Edit" ? editLines(stored, input) : writeLines(stored, String(input.content));
  return lines.map((line) => {
    const paint = { "+": colors.green, "-": colors.red, " ": String }[line.charAt(0)] ?? colors.dim;
    return paint(`${line.charAt(0)} ${exact(line.slice(1))}`);
  });
}

/** In its place in the file, or else by itself. */
function editLines(stored: string | undefined, input: JsonObject): string[] {
  const [old, fresh] = [String(input.old_string), String(input.new_string)];
  const before = asMatched(stored ?? "", old);
  const pieces = old ? before.split(old) : [];
  const fits = pieces.length === 2 || (pieces.length > 2 && input.replace_all === true);
  const inPlace = fits && pieces.length * fresh.length <= MAX_COMPARED_BYTES && hunks(before, pieces.join(fresh));
  return inPlace || whole(old, fresh);
}

function writeLines(stored: string | undefined, content: string): string[] {
  if (stored === undefined) return ["!replaces a file that cannot be shown", ...whole("", content)];
  const before = asMatched(stored, content);
  return (before && hunks(before, content)) || whole(before, content);
}

/** The tools keep a file's CRLF line ends unless the model's text has a CR of its own. */
function asMatched(stored: string, given: string): string {
  return given.includes("\r") ? stored : stored.replaceAll("\r\n", "\n");
}

/** Empty for a file that does not exist yet, and nothing for one that is not text. */
async function textIn(path: string): Promise<string | undefined> {
  try {
    const stats = await stat(path);
    if (!stats.isFile() || stats.size > MAX_COMPARED_BYTES) return undefined;
    const text = new TextDecoder().decode(await readFile(path));
    return text.includes("\0") ? undefined : text;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? "" : undefined;
  }
}

function hunks(before: string, after: string): string[] | undefined {
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_CHANGED_LINES };
  const patch = structuredPatch("", "", before, after, "", "", options);
  return patch?.hunks.flatMap(({ lines, newStart }) => [`@line ${newStart}`, ...lines]);
}

function whole(before: string, after: string): string[] {
  const signed = (sign: string, text: string): string[] =>
    (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => sign + line.replace("\n", ""));
  return [...signed("-", before), ...signed("+", after)];
}
