import { basename, dirname, relative, resolve } from "node:path";
import { type Context, messageOf, type Tool, tool } from "@binho/core";
import * as v from "valibot";
import { confined, entriesOf, type Folder, filesBelow, find, orSkipped, readMarkdown, readText } from "./files.ts";
import { readDocument, textField } from "./front-matter.ts";

const HOMES = [".claude", ".agents"];
const MAX_DESCRIPTION_CHARS = 1536;
const MAX_LISTED_FILES = 100;

export interface Skill {
  description: string;
  body: string;
  /** Its SKILL.md, and the folder of that with links resolved. */
  path: string;
  home: string;
}

/** The skills of `.claude/skills` and `.agents/skills` that a model may load, by name. */
export async function loadSkills(folder: Folder): Promise<Map<string, Skill>> {
  const skills = new Map<string, Skill>();
  for (const name of HOMES) {
    const parent = await find(folder.root, name, "skills");
    const homes = (parent && (await orSkipped(folder, parent, () => entriesOf(folder.root, parent)))) || [];
    for (const home of homes) {
      const path = await find(home, "SKILL.md");
      if (path) await orSkipped(folder, path, () => addSkill(skills, folder.root, path));
    }
  }
  return skills;
}

async function addSkill(skills: Map<string, Skill>, root: string, path: string): Promise<void> {
  const document = await readDocument(await readMarkdown(root, path));
  if (/^(true|yes|on|1)$/i.test(textField(document, "disableModelInvocation") ?? "")) return;
  const name = textField(document, "name") ?? basename(dirname(path));
  const { body } = document;
  const description = textField(document, "description") ?? /^[^#\s].*/m.exec(body)?.[0].trim();
  if (!description) throw new Error('it needs a "description" in its front matter.');
  const earlier = skills.get(name);
  // Projects link or copy one skill into the folder of each agent that they use.
  if (earlier && earlier.body !== body) throw new Error(`another file already defines the skill "${name}".`);
  const home = await confined(root, dirname(path));
  if (!earlier) skills.set(name, { description: description.slice(0, MAX_DESCRIPTION_CHARS), body, path, home });
}

/** Names and descriptions stand in the tool's own description. Bodies cost nothing until they are asked for. */
export function skillTool(skills: Map<string, Skill>): Tool {
  return tool({
    name: "Skill",
    description: [
      "Loads a skill: this project's instructions for one kind of task. When a task fits a skill, load it first and",
      "follow it. The skills:",
      ...[...skills].map(([name, { description }]) => `- ${name}: ${description}`),
    ].join("\n"),
    input: v.object({
      skill: v.pipe(v.string(), v.description("The skill's name")),
      file: v.optional(
        v.pipe(v.string(), v.description("To read one of the skill's other files: its path in the skill's folder")),
      ),
    }),
    readOnly: true,
    everyMode: true,
    async execute({ skill: name, file }, ctx) {
      const skill = skills.get(name);
      if (!skill)
        throw new Error(`There is no skill "${name}". The skills are: ${[...skills.keys()].join(", ") || "none"}.`);
      try {
        return await (file ? companion(skill, file, ctx) : overview(skill, ctx));
      } catch (error) {
        throw new Error(`${file || name} cannot be read: ${messageOf(error)}`);
      }
    },
  });
}

async function overview({ body, path, home }: Skill, ctx: Context): Promise<string> {
  if (!ctx.canRead(path)) throw new Error("a permission rule hides it.");
  const found = isOwnFolder(home) ? await filesBelow(home, home).catch(() => []) : [];
  const files = found.filter((file) => !/^skill\.md$/i.test(basename(file)) && ctx.canRead(file));
  const listing = files.slice(0, MAX_LISTED_FILES).map((file) => `- ${relative(home, file)}`);
  if (files.length > listing.length) listing.push(`and ${files.length - listing.length} more`);
  const others = listing.length
    ? [`This skill's folder is ${home}. Pass "file" to read one of these in it:`, ...listing]
    : [];
  return [body, others.join("\n")].filter(Boolean).join("\n\n");
}

async function companion({ path, home }: Skill, file: string, ctx: Context): Promise<string> {
  if (!isOwnFolder(home)) throw new Error("the skill's folder is a link to one that holds more than a skill.");
  const real = await confined(home, resolve(home, file));
  if (![resolve(dirname(path), file), real].every((spelling) => ctx.canRead(spelling))) {
    throw new Error("a permission rule hides it.");
  }
  return readText(real);
}

/** A skill that is a link to any other folder, such as the project's root, would make this tool a second Read. */
function isOwnFolder(home: string): boolean {
  return basename(dirname(home)).toLowerCase() === "skills";
}
