import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";

/** A name that ripgrep and picomatch read alike: letters, single stars and simple lists. */
const PLAIN = /^(?!.*\*\*)(?:[\w.*-]|\{[\w.-]+(?:,[\w.-]+)+\})+$/;
/** Syntax that can hide a slash, or make two stars mean something else. */
const SPANS_FOLDERS = /\\|[{[(][^/]*\/[^/]*[}\])]|[{[(][^}\])]*\/|[^/]\*\*|\*\*[^/]/;

/**
 * Runs `search` with arguments that spare ripgrep files which cannot match `globs`; it may still list others.
 * Its own `--glob` would override `.gitignore`. An ignore file of ours ranks below that.
 */
export async function narrowed<T>(globs: string[], search: (args: string[]) => Promise<T>): Promise<T> {
  const wanted = globs.filter((glob) => !glob.startsWith("!")).map(widen);
  const unwanted = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1).replace(/\/+$/, ""));
  const rules = [
    ...(wanted.length && !wanted.includes("**/*") ? ["*", "!*/", ...wanted.map((glob) => `!${glob}`)] : []),
    ...unwanted
      .map(anchor)
      .filter((glob) => glob.split("/").every((name) => !name || name === "**" || PLAIN.test(name))),
  ];
  if (!rules.length) return search([]);
  const file = resolve(tmpdir(), `binho-${crypto.randomUUID()}.ignore`);
  try {
    writeFileSync(file, rules.join("\n"), { mode: 0o600, flag: "wx" });
  } catch {
    // Without a temporary folder the search is only slower.
    return search([]);
  }
  return search([`--ignore-file=${file}`]).finally(() => rmSync(file, { force: true }));
}

function anchor(glob: string): string {
  return glob.includes("/") ? `/${glob.replace(/^\.?\/+/, "")}` : `**/${glob}`;
}

/** A glob in ripgrep's syntax that matches at least what this one does. */
function widen(glob: string): string {
  if (SPANS_FOLDERS.test(glob)) return "**/*";
  const widenName = (name: string): string =>
    !name || name === "**" || PLAIN.test(name)
      ? name
      : `${/^[\w.-]*/.exec(name)?.[0]}*${name.slice(name.search(/(?<![\w.-])[\w.-]*$/))}`;
  return anchor(glob).split("/").map(widenName).join("/");
}
