import { statSync } from "node:fs";
import type { Context } from "@binho/core";
import { inspect, notFound } from "./inspect.ts";
import { globScope } from "./paths.ts";
import { findFiles, SKIPPED_NOTE } from "./search.ts";
import type { GlobInput } from "./tools.ts";
import type { Place, Workspace } from "./workspace.ts";

const MAX_SHOWN = 100;
/** Asking the age of every file in a large tree costs several times as much as finding them. */
const MAX_SORTED_BY_AGE = 1000;

export async function glob(input: GlobInput, workspace: Workspace, ctx: Context): Promise<string> {
  const scope = globScope(input, ctx.cwd);
  const root = workspace.locate(scope.root);
  const isFolder = (inspect(root, workspace) ?? notFound(root, workspace)).isDirectory();
  const search = { root, isFolder, args: ["--files"], globs: [scope.glob || "*"], most: MAX_SORTED_BY_AGE + 1 };
  const hits = await findFiles(search, workspace, ctx.signal);
  if (!hits.length) return `No files found. ${SKIPPED_NOTE}`;
  const tooMany = hits.length > MAX_SORTED_BY_AGE;
  const names = (tooMany ? hits : newestFirst(hits)).slice(0, MAX_SHOWN).map(workspace.nameOf);
  if (hits.length > MAX_SHOWN) {
    const which = tooMany
      ? `first ${MAX_SHOWN} by path of over ${MAX_SORTED_BY_AGE}`
      : `newest ${MAX_SHOWN} of ${hits.length}`;
    names.push(`[The ${which} files. Narrow the pattern or path.]`);
  }
  return names.join("\n");
}

function newestFirst(places: Place[]): Place[] {
  return places
    .map((place) => ({ ...place, modified: statSync(place.real, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.modified - a.modified);
}
