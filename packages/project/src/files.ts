import { lstat, readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { messageOf } from "@binho/core";

const MAX_FILE_BYTES = 190_000;
const MAX_ENTRIES = 1000;
const MAX_DEPTH = 4;

const PRIVATE = /(^|[\\/])(\.git|\.env(\.(?!(example|sample|template)$)[^\\/]*)?)([\\/]|$)/i;
export const MARKDOWN = /\.(md|mdc|markdown)$/i;

/** The project being loaded. */
export interface Folder {
  /** Absolute, with links resolved. */
  root: string;
  warnings: string[];
}

/** Resolves to nothing if `work` fails, and leaves a warning that names the file and the cause. */
export async function orSkipped<T>(folder: Folder, path: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    warn(folder, path, `was skipped: ${messageOf(error)}`);
    return undefined;
  }
}

export function warn({ root, warnings }: Folder, path: string, problem: string): void {
  warnings.push(`${relative(root, path)} ${problem}`);
}

/** The path that these names lead to in any letter case, the given one first. */
export async function find(from: string, ...[name, ...rest]: string[]): Promise<string | undefined> {
  if (name === undefined) return from;
  const entries = await readdir(from).catch((): string[] => []);
  const entry = entries.includes(name) ? name : entries.find((other) => other.toLowerCase() === name.toLowerCase());
  return entry && find(join(from, entry), ...rest);
}

/** A folder's entries in a fixed order, less the hidden ones. */
export async function entriesOf(root: string, path: string): Promise<string[]> {
  const names = (await readdir(await confined(root, path))).filter((name) => !name.startsWith("."));
  if (names.length > MAX_ENTRIES) throw new Error(`it holds more than ${MAX_ENTRIES} entries.`);
  return names.sort().map((name) => join(path, name));
}

/** The files beneath a folder. A link counts as a file, so no loop is followed. */
export async function filesBelow(root: string, path: string, depth = MAX_DEPTH): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await entriesOf(root, path)) {
    if (!(await lstat(entry)).isDirectory()) files.push(entry);
    else if (depth > 1 && basename(entry) !== "node_modules") files.push(...(await filesBelow(root, entry, depth - 1)));
    if (files.length > MAX_ENTRIES) throw new Error(`it holds more than ${MAX_ENTRIES} files.`);
  }
  return files;
}

/** Where a path leads. Throws unless that is inside `root`, and neither a `.env` file nor in `.git`. */
export async function confined(root: string, path: string): Promise<string> {
  const real = await realpath(path).catch((error) => {
    throw error.code === "ENOENT" ? new Error("it does not exist, or links to a file that does not.") : error;
  });
  const inside = relative(root, real);
  if (inside.split(sep)[0] === ".." || isAbsolute(inside)) throw new Error(`it leads outside ${root}.`);
  if (PRIVATE.test(inside)) throw new Error("it leads to a .env file or into .git.");
  return real;
}

/** A file that goes into a prompt. A link may lead only to prose: any other file could hold the user's secrets. */
export async function readMarkdown(root: string, path: string): Promise<string> {
  const real = await confined(root, path);
  if (!MARKDOWN.test(real) && !/^\.\w+rules$/.test(basename(real)))
    throw new Error("it links to a file that is not Markdown.");
  return (await readText(real))
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");
}

/** UTF-8, or UTF-16 with a byte order mark, with any line ending. */
export async function readText(path: string): Promise<string> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error("it is not a file.");
  if (stats.size > MAX_FILE_BYTES) throw new Error(`it has ${stats.size} bytes, and the limit is ${MAX_FILE_BYTES}.`);
  const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding-lite.js");
  const bytes = await readFile(path);
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text.replace(/\r{0,2}\n|\r/g, "\n");
  } catch {
    // Reported below, as is UTF-16 without its mark.
  }
  throw new Error("it is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8.");
}
