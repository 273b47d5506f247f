import { basename } from "node:path";
import {
  type AgentDefinition,
  namesTool,
  PERMISSION_MODES,
  type PermissionMode,
  type Settings,
  type Tool,
} from "@binho/core";
import { type Folder, filesBelow, find, MARKDOWN, orSkipped, readMarkdown, warn } from "./files.ts";
import { type Document, readDocument, textField } from "./front-matter.ts";

/** Claude Code's names, which mean nothing to an endpoint. */
const MODEL_ALIAS = /^(inherit|default|sonnet|opus|haiku)\b/i;

export interface FileAgent {
  /** It has no `tools`: they are picked from its parent's when it starts. */
  definition: AgentDefinition;
  wants(tool: Tool): boolean;
}

type Note = (problem: string) => void;

/** The subagents of `.claude/agents`, by name. */
export async function loadAgents(folder: Folder, options: Settings): Promise<Map<string, FileAgent>> {
  const agents = new Map<string, FileAgent>();
  const home = await find(folder.root, ".claude", "agents");
  const paths = (home && (await orSkipped(folder, home, () => filesBelow(folder.root, home)))) || [];
  for (const path of paths.filter((file) => MARKDOWN.test(file) && !/^readme\./i.test(basename(file)))) {
    await orSkipped(folder, path, async () => {
      const document = await readDocument(await readMarkdown(folder.root, path));
      const name = textField(document, "name") ?? basename(path).replace(MARKDOWN, "");
      if (agents.has(name)) throw new Error(`another file already defines the agent "${name}".`);
      agents.set(
        name,
        agentOf(document, options, (problem) => warn(folder, path, problem)),
      );
    });
  }
  return agents;
}

function agentOf(document: Document, options: Settings, note: Note): FileAgent {
  const description = textField(document, "description");
  if (!description) throw new Error('it needs a "description" in front matter, between two --- lines at its top.');
  const definition = {
    description,
    prompt: document.body || description,
    permissionMode: modeOf(document, options),
    maxTurns: turnsOf(document, options),
    model: modelOf(document, options, note),
  };
  for (const field of ["hooks", "mcpServers"]) {
    if (document.fields.has(field.toLowerCase()))
      note(`has "${field}", which is ignored: a project's files start nothing.`);
  }
  const listed = listField(document, "tools") ?? listField(document, "allowedTools");
  const unwanted = listField(document, "disallowedTools") ?? [];
  // The whole tool would be more than the file's author meant to give.
  const narrowed = listed?.filter((entry) => /\((?!\*\))/.test(entry)) ?? [];
  if (narrowed.length) note(`lists ${narrowed.join(", ")}, left out because "tools" takes only whole tools.`);
  const wanted = listed?.filter((entry) => !narrowed.includes(entry));
  const wants = (tool: Tool): boolean =>
    (wanted ? holds(wanted, tool) : tool.name !== "Task") && !holds(unwanted, tool);
  return { definition, wants };
}

/** Every ancestor's mode applies too, so no mode can loosen anything. One that cannot be enforced is refused. */
function modeOf(document: Document, { plugins }: Settings): PermissionMode | undefined {
  const written = textField(document, "permissionMode") ?? "default";
  const mode = PERMISSION_MODES.find((known) => known.toLowerCase() === written.toLowerCase());
  if (!mode) throw new Error(`its permissionMode "${written}" is not one of ${PERMISSION_MODES.join(", ")}.`);
  if (mode === "default" || mode === "bypassPermissions") return undefined;
  if (plugins.some(({ name }) => name === "permissions")) return mode;
  throw new Error(`its permissionMode "${mode}" needs permissions() from @binho/hooks among the plugins.`);
}

function turnsOf(document: Document, { maxTurns }: Settings): number | undefined {
  const written = textField(document, "maxTurns");
  if (written === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(written)) throw new Error(`its maxTurns "${written}" is not a whole number above 0.`);
  return Math.min(Number(written), maxTurns);
}

/** A model decides where data goes and what it costs, so a file may only pick among the caller's. */
function modelOf(
  document: Document,
  { model, fallbackModels = [], agents = {} }: Settings,
  note: Note,
): string | undefined {
  const written = textField(document, "model");
  if (!written || MODEL_ALIAS.test(written)) return undefined;
  if ([model, ...fallbackModels, ...Object.values(agents).map((agent) => agent.model)].includes(written))
    return written;
  note(`asks for the model "${written}", which this run does not use. The agent runs on its parent's.`);
  return undefined;
}

/** A YAML list, or names set apart by commas, semicolons or spaces. */
function listField({ fields }: Document, name: string): string[] | undefined {
  const value = fields.get(name.toLowerCase());
  if (!value) return undefined;
  const items = [value].flat();
  if (items.some((item) => typeof item !== "string")) throw new Error(`its "${name}" must be a list of tool names.`);
  return items.join(",").match(/[\w*][\w*./-]*(\([^)]*\)?)?/g) ?? [];
}

function holds(entries: string[], { name: own, aliases = [] }: Tool): boolean {
  return entries.some((entry) => {
    const name = entry
      .toLowerCase()
      .replace(/\(.*/s, "")
      .replace(/^agent$/, "task");
    const isWholeServer = /^mcp__(?!.*__)[^*]+$/.test(name);
    return [own, ...aliases].some((known) => namesTool(isWholeServer ? `${name}__*` : name, known.toLowerCase()));
  });
}
