import { type Access, ConfigError, type Tool } from "@binho/core";

export interface Rule {
  /** As the caller wrote it. */
  text: string;
  /** A tool's name, in which a final `*` stands for any ending. */
  tool: string;
  /** What stood in the parentheses. Without it, the rule is about every call. */
  specifier?: string;
  /** The kind of access that it judges, whichever tool makes it. */
  kind?: Access["kind"];
}

export const RULE_TOOLS: Record<Access["kind"], string> = { read: "Read", write: "Edit", command: "Bash" };

/** The input field that a specifier names, for the tools whose rules pick a subagent or a skill. */
export const NAMED_BY = new Map([
  ["Task", "subagent_type"],
  ["Skill", "skill"],
]);

const PATH_RULE_FOR = new Map([
  ["Write", "Edit"],
  ["Glob", "Read"],
  ["Grep", "Read"],
]);

export type Named = Pick<Tool, "name" | "aliases">;

/** An MCP tool whose name had to change is also known as its server spells it. */
export function namesOf({ name, aliases = [] }: Named): string[] {
  return [name, ...aliases];
}

export function ruleError(text: string, problem: string): ConfigError {
  return new ConfigError(`The permission rule "${text}" can never match: ${problem}`);
}

/** Reads `Tool` or `Tool(specifier)`. */
export function parseRule(text: string): Rule {
  const [, name, inside] = /^(mcp__[^(),*]+\*?|[\w-]*\*|[\w-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  if (!name) throw ruleError(text, "write Tool or Tool(specifier), one rule for each entry.");
  const tool = toolNamedBy(name);
  const kind = (Object.keys(RULE_TOOLS) as Access["kind"][]).find((key) => RULE_TOOLS[key] === tool);
  const specifier = inside?.trim();
  if (specifier === undefined || specifier === "*") return { text, tool, kind };
  if (!specifier) throw ruleError(text, `its parentheses are empty. For every call, write ${name}.`);
  const instead = PATH_RULE_FOR.get(tool);
  if (instead) throw ruleError(text, `write ${instead}(${specifier}), which covers ${tool} too.`);
  if (!kind && !NAMED_BY.has(tool)) {
    throw ruleError(text, `only Bash, Read, Edit, Task and Skill take a specifier, and ${name} is none of them.`);
  }
  return { text, tool, specifier, kind };
}

function toolNamedBy(name: string): string {
  if (name === "Agent") return "Task";
  const isWholeServer = /^mcp__(?!.*__)[^*]+$/.test(name);
  return isWholeServer ? `${name}__*` : name;
}
