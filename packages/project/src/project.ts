import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import {
  type AgentDefinition,
  ConfigError,
  type Context,
  checkOptions,
  DEFAULT_AGENTS,
  type Log,
  lineage,
  listedToolNames,
  namesTool,
  type Plugin,
  rootOf,
  type Settings,
  type Tool,
} from "@binho/core";
import * as v from "valibot";
import { type FileAgent, loadAgents } from "./agents.ts";
import type { Folder } from "./files.ts";
import { loadInstructions } from "./instructions.ts";
import { loadSkills, skillTool } from "./skills.ts";

export interface ProjectOptions {
  /** The project's folder. Default: the run's `cwd`. */
  cwd?: string;
}

interface Project {
  instructions?: string;
  agents: Map<string, FileAgent>;
  skillTool?: Tool;
  warnings: string[];
}

/** Gives the agent a project's instructions, subagents and skills. They are read anew for each run. */
export function project(options: ProjectOptions = {}): Plugin {
  const { cwd } = checkOptions(v.strictObject({ cwd: v.optional(v.string()) }), options, "project()");
  const projects = new WeakMap<Log, Project>();
  let lastWarned: { sessionId: string; warnings: string[] } | undefined;
  return {
    name: "project",
    async run(input, next, ctx) {
      const loaded = projects.get(rootOf(ctx).log) ?? (await load(resolve(cwd ?? ctx.cwd), ctx.options));
      if (ctx.parent) return next(input, { options: await forSubagent(loaded, ctx) });
      projects.set(ctx.log, loaded);
      // Each message of a conversation is a run, and one warning is enough.
      const known = lastWarned?.sessionId === ctx.sessionId ? lastWarned.warnings : [];
      for (const message of loaded.warnings) if (!known.includes(message)) ctx.emit({ type: "warning", message });
      lastWarned = { sessionId: ctx.sessionId, warnings: loaded.warnings };
      return next(input, { options: forRoot(loaded, ctx.options) });
    },
    tools: async (_, next, ctx) => [...(await next()), ...[projects.get(rootOf(ctx).log)?.skillTool ?? []].flat()],
  };
}

async function load(cwd: string, options: Settings): Promise<Project> {
  const root = await realpath(cwd).catch(() => {
    throw new ConfigError(`project(): the folder ${cwd} does not exist.`);
  });
  const folder: Folder = { root, warnings: [] };
  const instructions = await loadInstructions(folder);
  const agents = hasTask(options) ? await loadAgents(folder, options) : new Map();
  const skills = await loadSkills(folder);
  // A caller who lists Skill should not see the run fail in a project that has none.
  const hasSkills = skills.size > 0 || listedToolNames(options).includes("Skill");
  return { instructions, agents, skillTool: hasSkills ? skillTool(skills) : undefined, warnings: folder.warnings };
}

/** Whether the caller gave Task. Any agent at all would bring it along, so files add none unless so. */
function hasTask({ tools = [], agents = {} }: Settings): boolean {
  const names = tools.filter((entry) => typeof entry === "string");
  if (!Object.keys(agents).length) return names.includes("Task");
  return !names.length || names.some((entry) => namesTool(entry, "Task"));
}

function forRoot(loaded: Project, options: Settings): Settings {
  if (!loaded.agents.size) return instructed(loaded, options);
  const fromFiles = [...loaded.agents].map(([name, { definition }]): [string, AgentDefinition] => [name, definition]);
  const builtIn = Object.keys(options.agents ?? {}).length ? {} : DEFAULT_AGENTS;
  return {
    ...instructed(loaded, options),
    agents: { ...builtIn, ...Object.fromEntries(fromFiles), ...options.agents },
  };
}

/** An agent from a file gets those of the tools it asks for that every agent above it has. */
async function forSubagent(loaded: Project, ctx: Context): Promise<Settings> {
  const options = instructed(loaded, ctx.options);
  const agent = loaded.agents.get(ctx.agentType ?? "");
  if (!agent || agent.definition !== ctx.definition) return options;
  const [parents = [], ...others] = await Promise.all(
    lineage(ctx)
      .slice(1)
      .map((above) => above.tools()),
  );
  const isEveryones = (name: string): boolean => others.every((tools) => tools.some((tool) => tool.name === name));
  return {
    ...options,
    tools: parents.filter((tool) => agent.wants(tool) && isEveryones(tool.name)).map(({ name }) => name),
  };
}

/** In the first system message, which is the cached one. Nothing in it changes unless a file does. */
function instructed({ instructions }: Project, options: Settings): Settings {
  if (!instructions) return options;
  return { ...options, systemPrompt: [options.systemPrompt, instructions].filter(Boolean).join("\n\n") };
}
