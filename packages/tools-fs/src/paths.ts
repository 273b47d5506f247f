import { homedir } from "node:os";
import { resolve, sep } from "node:path";

/** A path as a model or user spelled it, made absolute. Links are not resolved. */
export function absolutePath(path: string, cwd: string): string {
  return resolve(cwd, path.replace(/^~(?=$|\/)/, homedir));
}

/** The part of `path` below `folder`, with forward slashes, or undefined if it lies elsewhere. Both are absolute. */
export function below(folder: string, path: string): string | undefined {
  if (path === folder) return "";
  const prefix = folder.endsWith(sep) ? folder : folder + sep;
  return path.startsWith(prefix) ? path.slice(prefix.length).replaceAll(sep, "/") : undefined;
}

/** Where a search starts, and what must match from there. */
export interface SearchScope {
  root: string;
  glob?: string;
}

/** Moves a glob's leading folders into the root, so that naming an ignored folder there counts as an explicit path. */
export function globScope({ pattern, path = "" }: { pattern: string; path?: string }, cwd: string): SearchScope {
  const folders = /^(?:[^*?[{(\\/]*\/)*/.exec(pattern)?.[0] ?? "";
  const rest = pattern.slice(folders.length);
  return { root: absolutePath(folders, absolutePath(path, cwd)), glob: folders ? `./${rest || "**"}` : rest };
}
