import { type Access, type Context, type Tool, type ToolContext, tool } from "@binho/core";
import * as v from "valibot";
import { absolutePath, globScope } from "./paths.ts";
import type { Bounds, Workspace } from "./workspace.ts";

const SEARCH_TIMEOUT_MS = 120_000;

function about<T>(schema: v.GenericSchema<T>, description: string): v.GenericSchema<T> {
  return v.pipe(schema, v.description(description));
}

const path = v.pipe(
  v.string(),
  v.check((text) => text.length <= 4096 && !text.includes("\0"), "Too long, or holds a NUL character."),
);
const filePath = about(path, "Absolute, or relative to the workspace");
const text = v.pipe(
  v.string(),
  v.check((value) => value.isWellFormed(), "Holds half of a surrogate pair, which no file can store."),
);
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const flag = v.boolean();

const readInput = v.object({
  file_path: filePath,
  offset: v.optional(about(whole, "First line to show, from 1")),
  limit: v.optional(about(whole, "Number of lines (default 2000)")),
});
const writeInput = v.object({ file_path: filePath, content: text });
const editInput = v.object({
  file_path: filePath,
  old_string: text,
  new_string: text,
  replace_all: v.optional(about(flag, "Replace every occurrence")),
});
const globInput = v.object({
  pattern: about(path, 'Such as "**/*.ts" or "src/*.{js,json}". Without a slash, it matches names at any depth'),
  path: v.optional(about(path, "Folder to search (default: the workspace)")),
});
const grepInput = v.object({
  pattern: about(
    v.pipe(
      v.string(),
      v.check((pattern) => pattern.length <= 20_000 && !pattern.includes("\0"), "Too long, or holds a NUL character."),
    ),
    "Regular expression. Escape literal ( ) [ ] { } . with a backslash",
  ),
  path: v.optional(about(path, "File or folder (default: the workspace)")),
  glob: v.optional(about(path, 'Only files that match, such as "*.{ts,tsx}". A leading ! excludes')),
  type: v.optional(about(path, "Only this file type, such as js, py or rust")),
  output_mode: v.optional(
    about(v.picklist(["files_with_matches", "content", "count"]), "Default files_with_matches; content shows lines"),
  ),
  "-i": v.optional(about(flag, "Ignore case")),
  "-n": v.optional(about(flag, "Line numbers (default true)")),
  "-o": v.optional(about(flag, "Only the matched text")),
  "-A": v.optional(about(whole, "Lines after")),
  "-B": v.optional(about(whole, "Lines before")),
  "-C": v.optional(about(whole, "Lines before and after")),
  context: v.optional(about(whole, "Same as -C")),
  multiline: v.optional(about(flag, "Let a match span lines")),
  head_limit: v.optional(about(whole, "Most entries (default 250; 0 for all that fit)")),
  offset: v.optional(about(v.pipe(whole, v.maxValue(100_000)), "Entries to skip")),
});

export type ReadInput = v.InferOutput<typeof readInput>;
export type WriteInput = v.InferOutput<typeof writeInput>;
export type EditInput = v.InferOutput<typeof editInput>;
export type GlobInput = v.InferOutput<typeof globInput>;
export type GrepInput = v.InferOutput<typeof grepInput>;

function touchesFile(kind: "read" | "write"): (input: { file_path: string }, ctx: Context) => Access[] {
  return ({ file_path }, ctx) => [{ kind, path: absolutePath(file_path, ctx.cwd) }];
}

/** What the model sees of the tools. Their code loads on first use. */
export function createTools(bounds: Bounds): Tool[] {
  type Action<Input> = (input: Input, workspace: Workspace, ctx: ToolContext) => unknown;
  function lazily<Input>(load: () => Promise<Action<Input>>): (input: Input, ctx: ToolContext) => Promise<unknown> {
    return async (input, ctx) => {
      const [action, { openWorkspace }] = await Promise.all([load(), import("./workspace.ts")]);
      ctx.signal.throwIfAborted();
      return action(input, openWorkspace(bounds, ctx), ctx);
    };
  }

  return [
    tool({
      name: "Read",
      description:
        "Read a text file, or view a PNG, JPEG, GIF or WebP image. Each line comes after its number and a tab, " +
        "which are not part of the file. Give offset and limit only for long files. Ask for several files in one turn.",
      input: readInput,
      readOnly: true,
      touches: touchesFile("read"),
      execute: lazily(async () => (await import("./read.ts")).read),
    }),
    tool({
      name: "Write",
      description:
        "Create a file and its folders, or replace a whole file. An existing file must be Read first. " +
        "To change part of a file, use Edit.",
      input: writeInput,
      awaitOnAbort: true,
      touches: touchesFile("write"),
      execute: lazily(async () => (await import("./write.ts")).write),
    }),
    tool({
      name: "Edit",
      description:
        "Replace old_string with new_string in a file that you have Read. Copy old_string exactly, with its " +
        "indentation and without Read's line numbers. It must occur once: add neighbouring lines, or set replace_all.",
      input: editInput,
      awaitOnAbort: true,
      touches: touchesFile("write"),
      execute: lazily(async () => (await import("./edit.ts")).edit),
    }),
    tool({
      name: "Glob",
      description: "Find files by name: up to 100, newest first. Skips what .gitignore lists, unless path names it.",
      input: globInput,
      readOnly: true,
      timeoutMs: SEARCH_TIMEOUT_MS,
      touches: (input, ctx) => [{ kind: "read", path: globScope(input, ctx.cwd).root }],
      execute: lazily(async () => (await import("./glob.ts")).glob),
    }),
    tool({
      name: "Grep",
      description:
        'Search inside files with ripgrep. Lists the matching files; set output_mode to "content" to see the lines. ' +
        "Skips binary files, and what .gitignore lists unless path names it.",
      input: grepInput,
      readOnly: true,
      timeoutMs: SEARCH_TIMEOUT_MS,
      touches: ({ path = "" }, ctx) => [{ kind: "read", path: absolutePath(path, ctx.cwd) }],
      execute: lazily(async () => (await import("./grep.ts")).grep),
    }),
  ];
}
