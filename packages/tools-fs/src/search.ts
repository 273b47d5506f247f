import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { globMatcher } from "./patterns.ts";
import { ripgrep } from "./ripgrep.ts";
import type { Place, Workspace } from "./workspace.ts";

export const SKIPPED_NOTE = "Ignored files (.gitignore) and links were skipped; to search one, give it as path.";

export interface Search {
  root: Place;
  isFolder: boolean;
  /** Tell ripgrep which files to list. */
  args: string[];
  globs: string[];
  type?: string;
  /** The arguments ask for a count after each name. */
  counted?: boolean;
  most: number;
}

export interface Hit extends Place {
  count: number;
}

/** The first `most` files by path that a search finds and the model may see. Every Grep and Glob result starts here. */
export async function findFiles(search: Search, workspace: Workspace, signal: AbortSignal): Promise<Hit[]> {
  const { root, isFolder } = search;
  // Inside a repository this flag would also apply the .gitignore files above it.
  const rules = isInRepository(root.real) ? [] : ["--no-require-git"];
  const hits = await collect(search, rules, workspace, signal);
  if (hits.length || !isFolder || workspace.nameOf(root) === ".") return hits;
  // Rules such as `out/*` hide all that a folder holds even when it is named, which is not what naming it meant.
  const args = [...rules, ...WALK, "--files", "--glob=!.git{keep,ignore}", "--glob=!.keep", "."];
  for await (const names of ripgrep({ args, cwd: root.real, signal, separator: "\0" })) if (names.length) return hits;
  return collect(search, ["--no-ignore"], workspace, signal);
}

const WALK = ["--hidden", "--glob=!.{git,hg,svn,jj}"];

async function collect(search: Search, rules: string[], workspace: Workspace, signal: AbortSignal): Promise<Hit[]> {
  const { root, isFolder, globs, counted, most } = search;
  const cwd = isFolder ? root.real : dirname(root.real);
  const args = [...rules, ...WALK, ...narrowing(search), ...search.args, `./${isFolder ? "" : basename(root.real)}`];
  const matches = globMatcher(globs);
  const toHit = (record: string): Hit => {
    const [name = "", count] = record.slice(2).split("\0");
    const place = isFolder ? { path: join(root.path, name), real: join(root.real, name) } : root;
    return { ...place, count: Number(count) };
  };
  const isWanted = (record: string): boolean =>
    matches(record.slice(2, counted ? record.indexOf("\0") : undefined)) && workspace.mayShow(toHit(record));

  // Ripgrep sorts on one thread only, so the first few are picked here, from whatever order it finds them in.
  let kept: string[] = [];
  let candidates: string[] = [];
  let last: string | undefined;
  function prune(): void {
    const judged = new Set(kept);
    const sorted = kept.concat(candidates).sort();
    kept = [];
    candidates = [];
    for (const record of sorted) if ((judged.has(record) || isWanted(record)) && kept.push(record) === most) break;
    last = kept[most - 1];
  }
  for await (const records of ripgrep({ args, cwd, signal, separator: counted ? /(?<=\0\d+)\r?\n/ : "\0" })) {
    for (const record of records) if (last === undefined || record < last) candidates.push(record);
    if (candidates.length > most + 10_000) prune();
  }
  prune();
  return kept.map(toHit);
}

/** Spares ripgrep the files that cannot match. Its own `--glob` would override the ignore rules; a file type does not. */
function narrowing({ globs, type }: Search): string[] {
  if (type) return [`--type=${type}`];
  const names = globs
    .filter((glob) => !glob.startsWith("!"))
    .map((glob) => glob.slice(glob.lastIndexOf("/") + 1).replace(/\*+/g, "*"));
  const isPlain = (name: string): boolean => /^[\w.*-]*(\{\w[\w-]*(,\w[\w-]*)+\})?$/.test(name) && !/^\*?$/.test(name);
  return names.length && names.every(isPlain) ? [...names.map((name) => `--type-add=only:${name}`), "--type=only"] : [];
}

function isInRepository(path: string): boolean {
  return existsSync(join(path, ".git")) || (dirname(path) !== path && isInRepository(dirname(path)));
}
