import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { narrowed } from "./narrowing.ts";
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
  /** The arguments ask for a count after each name. */
  counted?: boolean;
  most: number;
}

export interface Hit extends Place {
  count: number;
}

/** The first `most` files by path that a search finds and the model may see. Every Grep and Glob result starts here. */
export async function findFiles(search: Search, workspace: Workspace, signal: AbortSignal): Promise<Hit[]> {
  const { root, isFolder, globs } = search;
  const isTop = workspace.nameOf(root) === ".";
  // Inside a repository, `--no-require-git` would also apply the .gitignore files above it.
  const repository = repositoryOf(root.real);
  const rules = repository ? [] : ["--no-require-git"];
  // The project starts here, so rules further up are not its own. Looking for them also slows the walk.
  if (repository ? repository === root.real : isTop) rules.push("--no-ignore-parent");
  return narrowed(globs, async (narrowing) => {
    const hits = await collect(search, [...rules, ...narrowing], workspace, signal);
    if (hits.length || !isFolder || isTop) return hits;
    // Rules such as `out/*` hide all that a folder holds even when it is named, which is not what naming it meant.
    const args = [...rules, ...WALK, "--files", "--glob=!.git{keep,ignore}", "--glob=!.keep", "."];
    for await (const names of ripgrep({ args, cwd: root.real, signal, separator: "\0" })) if (names.length) return hits;
    return collect(search, ["--no-ignore", ...narrowing], workspace, signal);
  });
}

// One glob each, which ripgrep looks up by name where a list would need a regular expression.
const WALK = ["--hidden", ...["git", "hg", "svn", "jj"].map((system) => `--glob=!.${system}`)];

async function collect(search: Search, rules: string[], workspace: Workspace, signal: AbortSignal): Promise<Hit[]> {
  const { root, isFolder, globs, counted, most } = search;
  const cwd = isFolder ? root.real : dirname(root.real);
  const args = [...rules, ...WALK, ...search.args, `./${isFolder ? "" : basename(root.real)}`];
  const matches = globMatcher(globs);
  const toHit = (record: string): Hit => {
    const [name = "", count] = record.slice(2).split("\0");
    const place = isFolder ? { path: join(root.path, name), real: join(root.real, name) } : root;
    return { ...place, count: Number(count) };
  };
  const fits = (record: string): boolean => matches(record.slice(2, counted ? record.indexOf("\0") : undefined));

  // Ripgrep sorts on one thread only, so the first few are picked here, from whatever order it finds them in.
  let kept: string[] = [];
  let candidates: string[] = [];
  let last: string | undefined;
  function prune(): void {
    const judged = new Set(kept);
    const sorted = kept.concat(candidates).sort();
    kept = [];
    candidates = [];
    for (const record of sorted) {
      if ((judged.has(record) || workspace.mayShow(toHit(record))) && kept.push(record) === most) break;
    }
    last = kept[most - 1];
  }
  for await (const records of ripgrep({ args, cwd, signal, separator: counted ? /(?<=\0\d+)\r?\n/ : "\0" })) {
    for (const record of records) if ((last === undefined || record < last) && fits(record)) candidates.push(record);
    if (candidates.length > most + 10_000) prune();
  }
  prune();
  return kept.map(toHit);
}

function repositoryOf(path: string): string | undefined {
  if (existsSync(join(path, ".git"))) return path;
  return dirname(path) === path ? undefined : repositoryOf(dirname(path));
}
