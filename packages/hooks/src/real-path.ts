import { readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** As many as Linux follows. */
const MAX_LINKS = 40;

/** Where a path leads, whether or not anything is there yet: writing through a dangling link creates its target. */
export function realPath(path: string, linksLeft = MAX_LINKS): string {
  const real = attempt(() => realpathSync.native(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const folder = realPath(dirname(path), linksLeft);
  const here = join(folder, basename(path));
  const target = linksLeft > 0 ? attempt(() => readlinkSync(here)) : undefined;
  return target === undefined ? here : realPath(resolve(folder, target), linksLeft - 1);
}

/** `realPath` for the many files of one search. It asks the disk once for each folder, not for each file. */
export function realPaths(): (path: string) => string {
  const folders = new Map<string, { real: string; links: Set<string> }>();
  return (path) => {
    const [parent, name] = [dirname(path), basename(path)];
    let folder = folders.get(parent);
    if (!folder) {
      const entries = attempt(() => readdirSync(parent, { withFileTypes: true })) ?? [];
      const links = new Set(entries.filter((entry) => entry.isSymbolicLink()).map((entry) => entry.name));
      folder = { real: realPath(parent), links };
      folders.set(parent, folder);
    }
    if (folder.links.has(name)) return realPath(path);
    return folder.real === parent ? path : join(folder.real, name);
  };
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
