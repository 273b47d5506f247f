import { type Access, type Context, type JsonObject, namesTool, type Tool } from "@binho/core";
import { NAMED_BY, type Named, namesOf, type Rule } from "./rule.ts";

/** A call, as rules see it. */
export interface Subject {
  tool: Tool;
  accesses: Access[];
  cwd: string;
  /** The subagent or skill that it names. */
  target?: string;
}

/** `maybe` when that depends on something known only once the call runs. */
export type Match = "yes" | "maybe" | "no";

export function strongest(matches: readonly Match[]): Match {
  return (["yes", "maybe"] as const).find((match) => matches.includes(match)) ?? "no";
}

/** Rejects if the input does not fit the tool. */
export async function subjectOf(tool: Tool, input: JsonObject, ctx: Context): Promise<Subject> {
  const field = NAMED_BY.get(tool.name);
  // Parsed, because the schema may supply a default.
  const named = field && ((await tool.parse(input)) as JsonObject)[field];
  const target = typeof named === "string" ? named : undefined;
  return { tool, accesses: (await tool.touches?.(input, ctx)) ?? [], cwd: ctx.cwd, target };
}

/** How a `deny` or `ask` rule matches: any part of the call will do, in any spelling. */
export async function restricts(rule: Rule, subject: Subject, allow: readonly Rule[]): Promise<Match> {
  if (namesCall(rule, subject)) return "yes";
  if (!rule.kind) return "no";
  if (rule.tool === subject.tool.name && !subject.tool.touches) return "maybe";
  const matches = subject.accesses.map(async (access): Promise<Match> => {
    if (access.kind !== rule.kind) return "no";
    if (!rule.specifier) return "yes";
    if (access.kind === "command") {
      return (await import("./command-rules.ts")).restrictsCommand(rule, access.command, specificTo("command", allow));
    }
    return (await import("./path-rules.ts")).restrictsPath(rule, access.path, subject.cwd) ? "yes" : "no";
  });
  return strongest(await Promise.all(matches));
}

/** Whether `allow` rules cover the call: every part of it, in every spelling. */
export async function allows(rules: readonly Rule[], subject: Subject): Promise<boolean> {
  if (rules.some((rule) => namesCall(rule, subject))) return true;
  const covered = allowable(subject).map(async (access) => {
    if (rules.some(({ kind, specifier }) => kind === access.kind && !specifier)) return true;
    const specific = specificTo(access.kind, rules);
    if (!specific.length) return false;
    if (access.kind === "command") return (await import("./command-rules.ts")).allowsCommand(specific, access.command);
    return (await import("./path-rules.ts")).allowsPath(specific, access.path, subject.cwd);
  });
  return covered.length > 0 && (await Promise.all(covered)).every(Boolean);
}

/** Whether this `allow` rule is one of the tool's, matched or not. */
export function concerns(rule: Rule, subject: Subject): boolean {
  return isAbout(rule, subject.tool) || allowable(subject).some(({ kind }) => kind === rule.kind);
}

/** The accesses that need an `allow` rule. Leave to read a file is no leave for whatever else a tool does with it. */
export function allowable({ tool, accesses }: Subject): Access[] {
  const written = accesses.flatMap((access) => (access.kind === "write" ? access.path : []));
  if (!tool.readOnly && accesses.every(({ kind }) => kind === "read")) return [];
  return accesses.filter((access) => access.kind !== "read" || !written.includes(access.path));
}

export function specificTo(kind: Access["kind"], rules: readonly Rule[]): Rule[] {
  return rules.filter((rule) => rule.kind === kind && rule.specifier);
}

export function isAbout(rule: Rule, tool: Named): boolean {
  return namesOf(tool).some((name) => namesTool(rule.tool, name));
}

function namesCall(rule: Rule, { tool, target }: Subject): boolean {
  return isAbout(rule, tool) && (!rule.specifier || (target !== undefined && namesTool(rule.specifier, target)));
}
