import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { ripgrep } from "./ripgrep.ts";
import type { Place } from "./workspace.ts";

const MAX_LINE_CHARS = 500;
/** Keeps a command line well inside the system's limit. */
const FILES_AT_ONCE = 128;
/** The path, the line's number, a match's column, the line's byte offset, and the text. */
const RECORD = /^([^\0]*)\0(\d+)(?::(\d+))?([:-])(\d+)[:-](.*?)\r?$/s;
const CUT_MARK = / \[\.\.\. (?:\d+ more match(?:es)?|omitted end of long line)\]$/;

export interface Line {
  file: Place;
  number: number;
  isMatch: boolean;
  text(): Promise<string>;
}

/** The lines that ripgrep prints for `args` in these files, in order. */
export async function* matchingLines(files: Place[], args: string[], signal: AbortSignal): AsyncGenerator<Line> {
  const format = ["--threads=1", "--text", "--with-filename", "--line-number", "--column", "--byte-offset"];
  const bounds = ["--no-context-separator", `--max-columns=${MAX_LINE_CHARS}`, "--max-columns-preview"];
  for (let first = 0; first < files.length; first += FILES_AT_ONCE) {
    const batch = new Map(files.slice(first, first + FILES_AT_ONCE).map((file) => [file.real, file]));
    const call = { args: [...format, ...bounds, ...args, ...batch.keys()], signal, separator: "\n" };
    let pending = "";
    for await (const records of ripgrep({ ...call, cwd: dirname(files[first]?.real ?? "") })) {
      for (const record of records) {
        const [, path = "", number, column, kind, offset, text = ""] = RECORD.exec(pending + record) ?? [];
        // A record without a NUL is the start of a path that holds a line break.
        pending = record.includes("\0") ? "" : `${pending}${record}\n`;
        const file = batch.get(path);
        if (!file) continue;
        const skip = args.includes("--only-matching") ? 0 : Number(column ?? 0) - MAX_LINE_CHARS / 2;
        yield {
          file,
          number: Number(number),
          isMatch: kind === ":",
          text: () => excerpt(text, path, Number(offset), skip),
        };
      }
    }
  }
}

/** Ripgrep prints the start of a long line. If the match lies further in, the text around it is read from the file. */
async function excerpt(printed: string, path: string, lineOffset: number, skip: number): Promise<string> {
  if (printed.length <= MAX_LINE_CHARS || !CUT_MARK.test(printed)) return printed;
  const start = printed.replace(CUT_MARK, " [rest of line cut]");
  if (skip <= 0) return start;
  const file = await open(path);
  const { buffer, bytesRead } = await file
    .read(Buffer.alloc(MAX_LINE_CHARS), 0, MAX_LINE_CHARS, lineOffset + skip)
    .finally(() => file.close());
  const [around = "", nextLine] = buffer.toString("utf8", 0, bytesRead).split(/\r?\n/);
  // In a UTF-16 file, ripgrep's offsets are not the file's.
  if (around.includes("\0")) return start;
  const goesOn = nextLine === undefined && bytesRead === MAX_LINE_CHARS;
  return `[${skip} bytes cut] ${around.replace(/^\ufffd+|\ufffd+$/g, "")}${goesOn ? " [rest of line cut]" : ""}`;
}
