import { readFile, stat } from "node:fs/promises";
import type { JsonObject } from "binho";
import { exact } from "../terminal/escape.ts";
import type { Screen } from "../terminal/screen.ts";

const MAX_COMPARED_BYTES = 5 * 1024 * 1024;
/** Past this many changed lines, comparing takes too long, and both versions are shown whole. */
const MAX_CHANGED_LINES = 1000;

type Colors = Screen["colors"];

export function isEdit(toolName: string): boolean {
  return toolName === "Edit" || toolName === "Write";
}

/** All of a call's input, as lines for the screen. Nothing is shortened, and no character is invisible. */
export async function preview(toolName: string, input: JsonObject, colors: Colors): Promise<string[]> {
  if (toolName === "Bash") {
    const { command, description, ...rest } = input;
    // The description is only the model's claim, so it is not set beside the command.
    return [...fields(rest, colors), ...exact(String(command)).split("\n")];
  }
  if (!isEdit(toolName)) return fields(input, colors);
  const { file_path, old_string, new_string, content, ...rest } = input;
  const heading = [colors.bold(exact(String(file_path)).replaceAll("\n", "\\n")), ...fields(rest, colors)];
  return [...heading, ...(await diffOf(toolName, input, colors))];
}

/** What an Edit or a Write would change. Ask before it runs. */
export async function diffOf(toolName: string, input: JsonObject, colors: Colors): Promise<string[]> {
  if (toolName === "Edit") return compare(`${input.old_string}\n`, `${input.new_string}\n`, Infinity, colors);
  const before = await textIn(String(input.file_path));
  const lines = await compare(before ?? "", String(input.content), 3, colors);
  return before === undefined ? [colors.yellow("(replaces a file that cannot be shown)"), ...lines] : lines;
}

function fields(input: JsonObject, colors: Colors): string[] {
  return Object.entries(input).flatMap(([key, value]) =>
    `${colors.dim(`${exact(JSON.stringify(key).slice(1, -1))}:`)} ${exact(JSON.stringify(value, null, 2))}`.split("\n"),
  );
}

/** Empty for a file that does not exist yet. */
async function textIn(path: string): Promise<string | undefined> {
  try {
    const stats = await stat(path);
    const text = stats.isFile() && stats.size <= MAX_COMPARED_BYTES ? await readFile(path, "utf8") : undefined;
    return text?.includes("\0") ? undefined : text;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? "" : undefined;
  }
}

async function compare(before: string, after: string, context: number, colors: Colors): Promise<string[]> {
  const { structuredPatch } = await import("diff");
  const patch = structuredPatch("", "", before, after, "", "", { context, maxEditLength: MAX_CHANGED_LINES });
  const whole = (text: string, sign: string): string[] => (text ? text.split("\n").map((line) => sign + line) : []);
  const lines = patch
    ? patch.hunks.flatMap(({ lines, newStart }, index) =>
        index || newStart > 1 ? [`@line ${newStart}`, ...lines] : lines,
      )
    : [...whole(before, "-"), ...whole(after, "+")];
  return lines.map((line) => {
    const paint = { "+": colors.green, "-": colors.red, " ": String }[line.charAt(0)] ?? colors.dim;
    return paint(`${line.charAt(0)} ${exact(line.slice(1))}`);
  });
}
