import type { Access, Context, JsonObject } from "@binho/core";
import { checkSpecifiers } from "./check-rules.ts";
import { allowable, allows, type Subject, subjectOf } from "./match.ts";
import { parseRule, RULE_TOOLS } from "./rule.ts";

export interface CallRequest {
  toolName: string;
  toolInput: JsonObject;
}

/** The inputs that went for approval because a `deny` rule might match them. No rule can answer for those. */
export const doubted = new WeakSet<JsonObject>();

/**
 * Whether these `allow` rules cover a call, as they would under `permissions.allow`. For use in `approvalCallback` and
 * `canUseTool`, with the input and context that those are given. Rejects if a rule is malformed.
 */
export async function allowedBy(rules: readonly string[], call: CallRequest, ctx: Context): Promise<boolean> {
  const parsed = rules.map(parseRule);
  await checkSpecifiers(parsed);
  const subject = await find(call, ctx);
  return !!subject && allows(parsed, subject);
}

/** The narrowest `allow` rules that together cover a call, to offer as "always allow". Empty when none would. */
export async function suggestRules(call: CallRequest, ctx: Context): Promise<string[]> {
  const subject = await find(call, ctx);
  if (!subject) return [];
  const accesses = allowable(subject);
  if (!accesses.length) return [subject.target ? `${call.toolName}(${subject.target})` : call.toolName];
  const rules = [...new Set((await Promise.all(accesses.map((access) => rulesFor(access, ctx.cwd)))).flat())];
  return (await allowedBy(rules, call, ctx).catch(() => false)) ? rules : [];
}

async function find({ toolName, toolInput }: CallRequest, ctx: Context): Promise<Subject | undefined> {
  const tool = (await ctx.tools()).find(({ name }) => name === toolName);
  return tool && !doubted.has(toolInput) ? subjectOf(tool, toolInput, ctx).catch(() => undefined) : undefined;
}

async function rulesFor(access: Access, cwd: string): Promise<string[]> {
  const specifiers =
    access.kind === "command"
      ? (await import("./command-rules.ts")).specifiersFor(access.command)
      : (await import("./path-rules.ts")).specifiersFor(access.path, cwd);
  return specifiers.map((specifier) => `${RULE_TOOLS[access.kind]}(${specifier})`);
}
