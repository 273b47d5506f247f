import picomatch from "picomatch";
import { absolutePath } from "./paths.ts";

export type Matcher = (path: string) => boolean;

/** A glob as `.gitignore` reads one: without a slash it matches a name at any depth. */
function toRegExp(glob: string, flags = ""): RegExp {
  // Parentheses outside an extglob belong to a name, as in `app/(shop)`.
  const literal = /[@+*?!]\(/.test(glob) ? glob : glob.replace(/(?<!\\)[()]/g, "\\$&");
  const anchored = literal.includes("/") ? literal.replace(/^\.?\/+/, "") : `**/${literal}`;
  // The `s` flag, because a name may hold a line break.
  return picomatch.makeRe(anchored, { dot: true, nonegate: true, posix: true, flags: `s${flags}` });
}

function exactly(glob: string, flags?: string): Matcher {
  const form = toRegExp(glob, flags);
  return (path) => form.test(path);
}

/** Matches a path that is the pattern or lies inside it. */
function subtree(pattern: string, flags?: string): Matcher {
  const name = pattern.replace(/\/+$/, "");
  const forms = [name, `${name.includes("/") ? "" : "**/"}${name}/**`].map((glob) => toRegExp(glob, flags));
  return (path) => forms.some((form) => form.test(path));
}

/** Matches any of some globs, less those that start with `!`. */
export function globMatcher(globs: string[]): Matcher {
  const wanted = globs.filter((glob) => !glob.startsWith("!")).map((glob) => toRegExp(glob));
  const unwanted = globs.filter((glob) => glob.startsWith("!")).map((glob) => subtree(glob.slice(1)));
  return (path) =>
    (!wanted.length || wanted.some((glob) => glob.test(path))) && !unwanted.some((matches) => matches(path));
}

/** Judges a file by its absolute path and its paths below each root. The last pattern that matches decides. */
export function protection(patterns: readonly string[]): (absolute: string, relatives: string[]) => boolean {
  const rules = patterns.map((given) => {
    const pattern = given.trim().replace(/^!/, "");
    const expanded = pattern.startsWith("~/") ? absolutePath(pattern, ".") : pattern;
    const protects = !given.trim().startsWith("!");
    // An exception for `.env.example` must not open a folder of that name, with a real `.env` in it.
    const matches = protects || expanded.endsWith("/") ? subtree(expanded, "i") : exactly(expanded, "i");
    return { protects, mayBeAbsolute: expanded[0] === "/", matches };
  });
  return (absolute, relatives) =>
    rules.findLast(
      ({ matches, mayBeAbsolute }) => relatives.some(matches) || (mayBeAbsolute && matches(absolute.slice(1))),
    )?.protects ?? false;
}
