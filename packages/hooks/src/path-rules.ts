import { homedir } from "node:os";
import { resolve, sep } from "node:path";
import picomatch from "picomatch";
import { realPath } from "./real-path.ts";
import { type Rule, ruleError } from "./rule.ts";

type Matcher = (path: string) => boolean;

const WILDCARD = /(?<!\\)[*?[{]/;

export function checkPathRule({ text, specifier = "" }: Rule): void {
  const problem = [
    specifier.startsWith("!") && "a rule cannot be negated. Put the pattern in another list.",
    /^(\$\{?\w+\}?|~\w+)\//.test(specifier) &&
      "variables are not expanded. Start with ~/ for home, or // for the root.",
    /\\[\w.]/.test(specifier) && "separate folders with /, on every system.",
    /[*?].*\/\.\.?(\/|$)/.test(specifier) && "paths are judged without . and .., so neither can follow a wildcard.",
    /\), *\w+\(/.test(specifier) && "it holds several rules. Give each an entry of its own.",
  ].find(Boolean);
  if (problem) throw ruleError(text, problem);
}

export function restrictsPath(rule: Rule, path: string, cwd: string): boolean {
  return spellingsOf(path).some(matcher(rule, cwd, true));
}

export function allowsPath(rules: readonly Rule[], path: string, cwd: string): boolean {
  const matchers = rules.map((rule) => matcher(rule, cwd, false));
  return spellingsOf(path).every((spelling) => matchers.some((matches) => matches(spelling)));
}

/** For the many hits of a search, so it stays off the disk: the search asks about each spelling of a hit. */
export function hitMatcher(rules: readonly Rule[], cwd: string): Matcher {
  const matchers = rules.map((rule) => matcher(rule, cwd, true));
  return (path) => matchers.some((matches) => matches(path));
}

/** Patterns for this path and nothing beside it. */
export function specifiersFor(path: string, cwd: string): string[] {
  const roots = spellingsOf(cwd).map(slashed);
  return spellingsOf(path).map((spelling) => {
    const inside = below(roots, slashed(spelling));
    return (inside === undefined ? `//${slashed(spelling).replace(/^\//, "")}` : `./${inside}`).replace(
      /[*?[\]{}]/g,
      "\\$&",
    );
  });
}

/**
 * Reads a gitignore pattern. A `wide` one, for `deny` and `ask`, takes every reading that its author may have meant,
 * and ignores letter case and Unicode form as some file systems do.
 */
function matcher({ specifier = "" }: Rule, cwd: string, wide: boolean): Matcher {
  const fold = (path: string): string => (wide ? slashed(path).normalize().toLowerCase() : slashed(path));
  const pattern = specifier.replace(/(?<=[^/~])\/$/, "");
  const isAnyDepth = pattern.startsWith("**/") || !/\/|^(~|\.\.?)$/.test(pattern);
  const segments = isAnyDepth ? ["**", pattern.replace(/^\*\*\//, "")] : pattern.replace(/^~/, "").split("/");
  const wildAt = segments.findIndex((segment) => WILDCARD.test(segment));
  const fixed = segments.splice(0, wildAt < 0 ? segments.length : wildAt).map((name) => name.replace(/\\(.)/g, "$1"));

  const anchors = pattern.startsWith("//") ? ["/"] : [/^~(\/|$)/.test(pattern) ? homedir() : cwd];
  if (/^\/[^/]/.test(pattern) && (wide || pattern.startsWith(`${slashed(resolve(cwd))}/`))) anchors.push("/");
  // A link inside the project must not stretch an allow rule to wherever it points.
  const bases = anchors
    .flatMap((anchor) =>
      wide || anchor !== cwd
        ? [resolve(realPath(resolve(anchor)), ...fixed), ...spellingsOf(resolve(anchor, ...fixed))]
        : spellingsOf(cwd).map((root) => resolve(root, ...fixed)),
    )
    .map(fold);

  const glob = globOf(wide ? segments.join("/").normalize() : segments.join("/"), wide);
  return (path) => {
    const folded = fold(path);
    const rest = below(bases, folded) ?? (wide && isAnyDepth ? folded.replace(/^\//, "") : undefined);
    return rest !== undefined && glob(rest);
  };
}

/** Whatever matches a folder matches all that is in it. */
function globOf(pattern: string, ignoreCase: boolean): Matcher {
  if (!pattern || pattern === "**") return () => true;
  // To gitignore these are plain characters. The flag lets a wildcard cross a line break in a name.
  const plain = pattern.replace(/(?<!\\)[()|+@!"](?<!\[!)/g, "\\$&");
  const options = { dot: true, posix: true, windows: false, flags: ignoreCase ? "si" : "s" };
  const regex = picomatch.makeRe(`${plain}/**`, options);
  return (path) => path !== "" && regex.test(`${path}/-`);
}

/** The part of `path` beneath the first of `folders` that holds it. */
function below(folders: readonly string[], path: string): string | undefined {
  for (const folder of folders) {
    if (path === folder) return "";
    const start = folder.endsWith("/") ? folder.length : folder.length + 1;
    if (path[start - 1] === "/" && path.startsWith(folder)) return path.slice(start);
  }
  return undefined;
}

function spellingsOf(path: string): string[] {
  return [...new Set([resolve(path), realPath(resolve(path))])];
}

function slashed(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}
