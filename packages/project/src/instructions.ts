import { realpath } from "node:fs/promises";
import { dirname, relative, resolve } from "node:path";
import { type Folder, find, MARKDOWN, orSkipped, readMarkdown, warn } from "./files.ts";

const CANDIDATES = [["AGENTS.md"], ["CLAUDE.md"], [".claude", "CLAUDE.md"]];
const MAX_FILES = 20;

/** The first instructions file that says anything, then the Markdown files that it imports with `@path`. */
export async function loadInstructions(folder: Folder): Promise<string | undefined> {
  for (const names of CANDIDATES) {
    const path = await find(folder.root, ...names);
    const sections = path ? await sectionsFrom(folder, path) : [];
    if (sections.length) return ["Follow this project's instructions.", ...sections].join("\n\n");
  }
  return undefined;
}

async function sectionsFrom(folder: Folder, first: string): Promise<string[]> {
  const sections: string[] = [];
  const seen = new Set<string>();
  // Grows as imports are found.
  const paths = new Set([first]);
  for (const path of paths) {
    const real = await realpath(path).catch(() => path);
    if (seen.has(real)) continue;
    if (seen.add(real).size > MAX_FILES) {
      warn(folder, path, `was skipped, with any later imports: instructions may span ${MAX_FILES} files.`);
      break;
    }
    const text = (await orSkipped(folder, path, () => readMarkdown(folder.root, path)))?.trim();
    if (!text) continue;
    sections.push(`<instructions file=${JSON.stringify(relative(folder.root, path))}>\n${text}\n</instructions>`);
    for (const target of importsIn(text)) paths.add(resolve(dirname(real), target));
  }
  return sections;
}

function importsIn(text: string): string[] {
  const prose = text.replace(/```.*?(```|$)|`[^`\n]*`/gs, " ");
  const mentions = [...prose.matchAll(/(?<!\S)@(\S+)/g)].map(([, target = ""]) => target.replace(/[.,;:)]{1,3}$/, ""));
  return mentions.filter((target) => MARKDOWN.test(target));
}
