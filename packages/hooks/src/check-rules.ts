import { type Context, DEFAULT_AGENTS, namesTool } from "@binho/core";
import { namesOf, type Rule, ruleError } from "./rule.ts";

/** Rules may name these in any run, so that one list serves runs with different tools. */
const BUILT_IN = ["Read", "Write", "Edit", "Glob", "Grep", "Bash", "Task", "Skill", "StructuredOutput"];

/** Throws for the first rule whose specifier is malformed. */
export async function checkSpecifiers(rules: readonly Rule[]): Promise<void> {
  for (const rule of rules) {
    if (!rule.specifier || !rule.kind) continue;
    if (rule.kind === "command") (await import("./command-rules.ts")).patternOf(rule);
    else (await import("./path-rules.ts")).checkPathRule(rule);
  }
}

/** Throws for the first rule that names a tool or a subagent which this run cannot have. */
export async function checkNames(rules: readonly Rule[], ctx: Context): Promise<void> {
  const { agents = {}, plugins, tools = [] } = ctx.options;
  const usesDefaults = !Object.keys(agents).length && tools.includes("Task");
  const agentNames = Object.keys(usesDefaults ? DEFAULT_AGENTS : agents);
  for (const { text, tool, specifier } of rules) {
    if (tool !== "Task" || !specifier || !agentNames.length) continue;
    if (agentNames.some((name) => namesTool(specifier, name))) continue;
    throw ruleError(text, `there is no such subagent. The subagents are: ${agentNames.join(", ")}.`);
  }

  const others = rules.filter(({ tool }) => !BUILT_IN.some((name) => namesTool(tool, name)));
  if (!others.length) return;
  const ofSubagents = Object.values(agents).flatMap((agent) => agent.tools ?? []);
  const present = [...(await ctx.tools()), ...ofSubagents].flatMap((tool) =>
    typeof tool === "string" ? [] : namesOf(tool),
  );
  const declared = plugins.flatMap((plugin) => plugin.toolNames ?? []);
  const listed = tools.filter((entry) => typeof entry === "string");
  // A source that is down, or whose tools are only partly listed, may have more than shows here.
  const isAllPresent = (source: string): boolean =>
    present.some((name) => namesTool(source, name)) &&
    (!listed.length || listed.some((entry) => namesTool(entry, source)));

  for (const { text, tool } of others) {
    // Nothing is misspelt in "every MCP tool".
    if (tool === "mcp__*" || [...present, ...declared].some((name) => namesTool(tool, name))) continue;
    if (declared.some((source) => namesTool(source, tool) && (tool.endsWith("*") || !isAllPresent(source)))) continue;
    const known = [...new Set([...BUILT_IN, ...declared, ...present])];
    const meant = known.find((name) => name.toLowerCase() === tool.toLowerCase());
    const hint = meant ? `Did you mean "${meant}"?` : `The tools are: ${known.join(", ")}.`;
    throw ruleError(text, `there is no such tool. ${hint}`);
  }
}
