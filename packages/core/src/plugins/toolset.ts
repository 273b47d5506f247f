import { ConfigError } from "../errors.ts";
import type { Options } from "../options.ts";
import type { Context, Plugin } from "../plugin.ts";
import type { Tool } from "../tool.ts";

const PACKAGES: [RegExp, string][] = [
  [/^(Read|Write|Edit|Glob|Grep)$/, "fsTools() from @binho/tools-fs"],
  [/^Bash$/, "shellTools() from @binho/tools-shell"],
  [/^mcp__/, "its server in the mcpServers option, or in mcp() from @binho/mcp-http"],
];

/** Whether an entry of a `tools` list names this tool. A final `*` stands for any ending. */
export function namesTool(entry: string, name: string): boolean {
  return entry.endsWith("*") ? name.startsWith(entry.slice(0, -1)) : entry === name;
}

/** Every name in the `tools` lists of an agent and its subagents. */
export function listedToolNames({ tools, agents = {} }: Pick<Options, "tools" | "agents">): string[] {
  const lists = [tools, ...Object.values(agents).map((agent) => agent.tools)];
  return [...new Set(lists.flatMap((list) => list?.filter((entry) => typeof entry === "string") ?? []))];
}

/** Narrows what the plugins provide to what this agent was given, sorted so that the cached prefix stays the same. */
export function toolset(plugins: readonly Plugin[]): Plugin {
  const declared = plugins.flatMap((plugin) => plugin.toolNames ?? []);
  const isDeclared = (name: string): boolean => declared.some((entry) => namesTool(entry, name));
  let checked = false;

  function isGiven(name: string, { options: { tools }, parent }: Context): boolean {
    if (tools?.some((entry) => (typeof entry === "string" ? namesTool(entry, name) : entry.name === name))) return true;
    if (parent) return !tools && name !== "Task" && isGiven(name, parent);
    return !isDeclared(name) || !tools?.some((entry) => typeof entry === "string");
  }

  function checkNames(provided: Tool[], ctx: Context): void {
    const objects = Object.values(ctx.options.agents ?? {}).flatMap((agent) => agent.tools ?? []);
    const names = [...provided, ...objects.filter((entry) => typeof entry !== "string")].map((tool) => tool.name);
    const known = [...new Set([...declared, ...names])];
    const unknown = listedToolNames(ctx.options).find(
      (entry) => !isDeclared(entry) && !known.some((name) => namesTool(entry, name)),
    );
    if (unknown === undefined) return;
    const source = PACKAGES.find(([pattern]) => pattern.test(unknown))?.[1];
    throw new ConfigError(
      `Unknown tool "${unknown}". ${source ? `It needs ${source}.` : `The tools are: ${known.join(", ")}.`}`,
    );
  }

  return {
    name: "toolset",
    async tools(_, next, ctx) {
      const provided = await next();
      if (!checked && !ctx.parent) checkNames(provided, ctx);
      checked = true;
      const byName = new Map<string, Tool>();
      for (const tool of provided) {
        const given = isGiven(tool.name, ctx) || tool.aliases?.some((alias) => isGiven(alias, ctx));
        if (given && !byName.has(tool.name)) byName.set(tool.name, tool);
      }
      return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    },
  };
}
