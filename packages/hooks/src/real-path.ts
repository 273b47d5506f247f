import { readlinkSync, realpathSync } from "node:fs";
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

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
