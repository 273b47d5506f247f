import { existsSync, readdirSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Place, Workspace } from "./workspace.ts";

/** What is at a place, if anything. Opening a pipe or a device can hang or have effects, so they are refused. */
export function inspect(place: Place, workspace: Workspace): Stats | undefined {
  const stats = statSync(place.real, { throwIfNoEntry: false });
  if (!stats || stats.isFile() || stats.isDirectory()) return stats;
  throw new Error(`${workspace.nameOf(place)} is a pipe, socket or device, not a regular file.`);
}

export function inspectFile(place: Place, workspace: Workspace): Stats | undefined {
  const stats = inspect(place, workspace);
  if (!stats?.isDirectory()) return stats;
  throw new Error(`${workspace.nameOf(place)} is a folder, not a file. Glob lists the files in it.`);
}

export function notFound(place: Place, workspace: Workspace): never {
  throw new Error(`${place.path} does not exist. ${suggestion(place, workspace) ?? "Glob finds files by name."}`);
}

function suggestion({ path }: Place, workspace: Workspace): string | undefined {
  try {
    const twin = workspace.locate(lookAlike(path) ?? path);
    if (twin.path === path || !workspace.mayShow(twin)) return undefined;
    const name = workspace.nameOf(twin);
    const escaped = name.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
    return `Did you mean "${name}"${escaped === name ? "" : ` (in JSON, "${escaped}")`}?`;
  } catch {
    // What cannot be listed or may not be named is not suggested.
    return undefined;
  }
}

/** The one existing path that looks the same to a reader. */
function lookAlike(path: string): string | undefined {
  if (existsSync(path)) return path;
  const folder = lookAlike(dirname(path));
  if (folder === undefined) return undefined;
  const wanted = appearance(basename(path));
  const [twin, another] = readdirSync(folder).filter((name) => appearance(name) === wanted);
  return twin === undefined || another ? undefined : join(folder, twin);
}

/** Text less the differences that are easy to miss: letter case, white space, and kinds of quote and dash. */
export function appearance(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/[‘’“”"]/g, "'")
    .replace(/\p{Pd}/gu, "-");
}
