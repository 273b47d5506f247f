import type { Context } from "@binho/core";
import { inspect, notFound } from "./inspect.ts";
import { matchingLines } from "./matching-lines.ts";
import { findFiles, type Hit, SKIPPED_NOTE } from "./search.ts";
import type { GrepInput } from "./tools.ts";
import type { Workspace } from "./workspace.ts";

const DEFAULT_ENTRIES = 250;
const MAX_ENTRIES = 5000;
const MAX_RESULT_CHARS = 30_000;
const MAX_CONTEXT_LINES = 1000;

/** Worded only if it is shown. */
type Entry = () => string | Promise<string>;

export async function grep(input: GrepInput, workspace: Workspace, ctx: Context): Promise<string> {
  const { path = "", type, output_mode: mode, offset = 0, head_limit = DEFAULT_ENTRIES } = input;
  const limit = Math.min(head_limit || MAX_ENTRIES, MAX_ENTRIES);
  const root = workspace.locate(path);
  const isFolder = (inspect(root, workspace) ?? notFound(root, workspace)).isDirectory();
  const counted = mode === "count";
  const listing = counted ? ["--with-filename", input["-o"] ? "--count-matches" : "--count"] : ["--files-with-matches"];
  const args = [...listing, ...(type ? [`--type=${type}`] : []), ...patternArgs(input)];
  const globs = splitGlobs(input.glob ?? "", workspace.nameOf(root));
  // Each file gives at least one entry, and one more tells whether the list goes on.
  const search = { root, isFolder, args, globs, counted, most: offset + limit + 1 };
  const hits = await findFiles(search, workspace, ctx.signal);
  if (!hits.length) return `No matches found.${isFolder ? ` ${SKIPPED_NOTE}` : ""}`;
  const entries =
    mode === "content"
      ? lineEntries(hits, input, workspace, ctx.signal)
      : hits.map((hit) => () => `${workspace.nameOf(hit)}${counted ? `:${hit.count}` : ""}`);
  return paginate(entries, offset, limit);
}

function patternArgs({ pattern, multiline, "-i": ignoreCase }: GrepInput): string[] {
  // A line break in the pattern, outside a character class, also stands for CRLF.
  const anyEnding = (token: string): string => (token === "\\n" || token === "\n" ? "(?:\\r?\\n)" : token);
  const regexp = multiline ? pattern.replace(/\[(?:\\.|[^\]\\])*\]|\\.|\n/g, anyEnding) : pattern;
  return [
    "--crlf",
    "--engine=auto",
    ...(ignoreCase ? ["--ignore-case"] : []),
    ...(multiline ? ["--multiline", "--multiline-dotall"] : []),
    "--regexp",
    regexp,
  ];
}

/** Models list globs with commas or spaces between them, and start them from the workspace as often as from `path`. */
function splitGlobs(list: string, root: string): string[] {
  const globs: string[] = list.match(/(?:\{[^{}]*\}|[^\s,])+/g) ?? [];
  // A space may also be part of one name.
  if (/\s/.test(list) && !list.startsWith("!")) globs.push(list);
  const fromRoot = (glob: string): string => glob.replace(`${root}/`, "./");
  return globs.flatMap((glob) => (glob.replace(/^!/, "").startsWith(`${root}/`) ? [glob, fromRoot(glob)] : glob));
}

async function* lineEntries(
  hits: Hit[],
  input: GrepInput,
  workspace: Workspace,
  signal: AbortSignal,
): AsyncGenerator<Entry> {
  const around = input["-C"] ?? input.context ?? 0;
  const [before, after] = [input["-B"], input["-A"]].map((lines) => Math.min(lines ?? around, MAX_CONTEXT_LINES));
  const args = [`-B${before}`, `-A${after}`, ...(input["-o"] ? ["--only-matching"] : []), ...patternArgs(input)];
  let previous: { file: unknown; number: number } | undefined;
  for await (const line of matchingLines(hits, args, signal)) {
    const isApart = previous && (previous.file !== line.file || previous.number + 1 < line.number);
    const divider = isApart && (before || after) ? "--\n" : "";
    const mark = line.isMatch ? ":" : "-";
    const number = input["-n"] === false ? "" : `${line.number}${mark}`;
    yield async () => `${divider}${workspace.nameOf(line.file)}${mark}${number}${await line.text()}`;
    previous = line;
  }
}

async function paginate(entries: Entry[] | AsyncIterable<Entry>, offset: number, limit: number): Promise<string> {
  const shown: string[] = [];
  let skipped = 0;
  let chars = 0;
  for await (const entry of entries) {
    if (skipped < offset) {
      skipped++;
      continue;
    }
    const text = await entry();
    chars += text.length + 1;
    if (shown.length === limit || chars > MAX_RESULT_CHARS) {
      return `${shown.join("\n")}\n[More results were cut. Narrow the search, or continue with offset ${offset + shown.length}.]`;
    }
    shown.push(text);
  }
  return shown.join("\n") || `No results past offset ${offset}: there are ${skipped}.`;
}
