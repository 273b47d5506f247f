import {
  ConfigError,
  type Context,
  callable,
  checkOptions,
  lineage,
  messageOf,
  PERMISSION_MODES,
  type PermissionMode,
  type Plugin,
  Stop,
  type Tool,
  type ToolCall,
  untilAborted,
} from "@binho/core";
import * as v from "valibot";
import { type CallRequest, doubted } from "./allowed-by.ts";
import { checkNames, checkSpecifiers } from "./check-rules.ts";
import { copyOf, denial } from "./denial.ts";
import { allows, concerns, isAbout, type Match, restricts, type Subject, specificTo, subjectOf } from "./match.ts";
import { type Behavior, modeSays } from "./modes.ts";
import { parseRule, type Rule } from "./rule.ts";

export interface PermissionRequest extends CallRequest {
  agentId: string;
}

export interface PermissionResult {
  behavior: Behavior;
  /** What the model reads on `deny`. */
  message?: string;
}

export type CanUseTool = (request: PermissionRequest, ctx: Context) => PermissionResult | Promise<PermissionResult>;

export interface PermissionOptions {
  permissionMode?: PermissionMode;
  /** Rules in Claude Code's syntax, such as `Bash(npm run *)` or `Read(./secrets/**)`. */
  permissions?: { allow?: readonly string[]; ask?: readonly string[]; deny?: readonly string[] };
  /** Decides, in place of the mode, the calls that no rule has decided. */
  canUseTool?: CanUseTool;
}

interface Policy extends Record<Behavior, Rule[]> {
  mode: PermissionMode;
  canUseTool?: CanUseTool;
}

/** Decides each call by rules, the permission mode and `canUseTool`. List it after any plugin that rewrites calls. */
export function permissions(options: PermissionOptions = {}): Plugin {
  const policy = toPolicy(options);
  const rules = [...policy.deny, ...policy.ask, ...policy.allow];
  const hiding = policy.deny.filter(({ specifier }) => !specifier);
  return {
    name: "permissions",
    async run(input, next, ctx) {
      if (ctx.parent) return next(input);
      const order = ctx.options.plugins.map(({ name }) => name);
      if (order.lastIndexOf("hooks") > order.lastIndexOf("permissions")) {
        throw new ConfigError("List hooks() before permissions(), so that the rules judge what the hooks rewrite.");
      }
      await checkSpecifiers(rules);
      await checkNames(rules, ctx);
      return next(input);
    },
    // Not in `tools`: plugins further out add theirs after this one has had its turn.
    model(request, next) {
      const tools = request.tools.filter((tool) => !hiding.some((rule) => isAbout(rule, tool)));
      return next(tools.length < request.tools.length ? { ...request, tools } : request);
    },
    async tool(call, next, ctx) {
      let subjects: [Subject, ...Subject[]];
      try {
        subjects = await subjectsOf(call, ctx);
      } catch (error) {
        if (error instanceof Stop) throw error;
        return denial(`this ${call.name} call could not be judged. ${messageOf(error)}`);
      }
      const { behavior, message } = await decide(policy, call, subjects, ctx);
      if (behavior === "deny") return denial(message || `this ${call.name} call is not permitted.`);
      const needsApproval = call.needsApproval || behavior === "ask";
      return next({ ...call, tool: pinned(call), needsApproval }, await searchFilter(policy, subjects[0], ctx));
    },
  };
}

function toPolicy(options: PermissionOptions): Policy {
  const list = v.optional(v.array(v.string(), "a list of rules"), []);
  const schema = v.strictObject({
    permissionMode: v.optional(v.picklist(PERMISSION_MODES), "default"),
    permissions: v.optional(
      v.pipe(
        v.custom((value) => !Array.isArray(value), "{ allow, ask, deny }"),
        v.strictObject({ allow: list, ask: list, deny: list }),
      ),
      {},
    ),
    canUseTool: v.optional(callable<CanUseTool>()),
  });
  const { permissionMode: mode, permissions, canUseTool } = checkOptions(schema, options);
  const { allow, ask, deny } = permissions;
  return { mode, canUseTool, allow: allow.map(parseRule), ask: ask.map(parseRule), deny: deny.map(parseRule) };
}

/** The call as it would run, then as the model wrote it, if that differs. */
async function subjectsOf(
  { tool, input, originalInput = input }: ToolCall,
  ctx: Context,
): Promise<[Subject, ...Subject[]]> {
  const final = await subjectOf(tool, input, ctx);
  return originalInput === input ? [final] : [final, await subjectOf(tool, originalInput, ctx)];
}

async function decide(
  policy: Policy,
  call: ToolCall,
  subjects: [Subject, ...Subject[]],
  ctx: Context,
): Promise<PermissionResult> {
  const [subject] = subjects;
  const matches = (rules: Rule[], version: Subject): Promise<Match[]> =>
    Promise.all(rules.map((rule) => restricts(rule, version, policy.allow)));

  const denies = await Promise.all(subjects.map((version) => matches(policy.deny, version)));
  const broken = policy.deny.find((_, index) => denies.some((version) => version[index] === "yes"));
  if (broken) return { behavior: "deny", message: `the rule ${broken.text} forbids this call. Do not work around it.` };

  const modes = [policy.mode, ...lineage(ctx).flatMap(({ definition }) => definition?.permissionMode ?? [])];
  const denying = modes.filter((mode) => modeSays(mode, call.tool) === "deny");
  const byMode: PermissionResult = { behavior: "deny", message: `${denying[0]} mode does not permit ${call.name}.` };
  if (denying.includes("plan")) return byMode;

  if (denies[0]?.includes("maybe")) {
    doubted.add(call.input);
    return { behavior: "ask" };
  }
  if ((await matches(policy.ask, subject)).some((match) => match !== "no")) return { behavior: "ask" };
  if (await allows(policy.allow, subject)) return { behavior: "allow" };
  if (policy.canUseTool) return consult(policy.canUseTool, call, ctx);

  if (denying.length) return byMode;
  const missedRules = policy.allow.some((rule) => concerns(rule, subject));
  const asks = (mode: PermissionMode): boolean =>
    modeSays(mode, call.tool) === "ask" || (missedRules && mode !== "bypassPermissions");
  return { behavior: modes.some(asks) ? "ask" : "allow" };
}

async function consult(canUseTool: CanUseTool, { name, input }: ToolCall, ctx: Context): Promise<PermissionResult> {
  const schema = v.strictObject({ behavior: v.picklist(["allow", "deny", "ask"]), message: v.optional(v.string()) });
  try {
    const request = { toolName: name, toolInput: copyOf(input), agentId: ctx.agentId };
    const answer = await untilAborted(canUseTool(request, ctx), ctx.signal);
    if (v.is(schema, answer)) return answer;
    throw new Error('it must return { behavior: "allow" | "deny" | "ask", message? }. To rewrite a call, use a hook.');
  } catch (error) {
    if (error instanceof Stop) throw error;
    ctx.emit({ type: "warning", message: `canUseTool failed, so ${name} was denied: ${messageOf(error)}` });
    return { behavior: "deny", message: `checking the permission for ${name} failed.` };
  }
}

/** Core parses the input once more just before it runs, which is the moment to notice a later rewrite. */
function pinned({ tool, input }: ToolCall): Tool {
  const judged = JSON.stringify(input);
  const rewritten = "A plugin rewrote them after they were judged. It must be listed before permissions().";
  return {
    ...tool,
    parse: (final) => (JSON.stringify(final) === judged ? tool.parse(final) : Promise.reject(new Error(rewritten))),
    execute: (parsed, ctx) => tool.execute(parsed, ctx),
  };
}

/** Nobody can be asked about each hit, so an `ask` rule hides hits too, unless this very call is asked about for it. */
async function searchFilter(policy: Policy, subject: Subject, ctx: Context): Promise<Partial<Context> | undefined> {
  // A subagent would inherit the filter, and its own calls get theirs.
  if (subject.tool.name === "Task") return undefined;
  const rules = specificTo("read", policy.deny);
  for (const rule of specificTo("read", policy.ask)) {
    if ((await restricts(rule, subject, [])) === "no") rules.push(rule);
  }
  if (!rules.length) return undefined;
  const { hitMatcher } = await import("./path-rules.ts");
  // Made on first use, since most tools never ask.
  let isHidden: ReturnType<typeof hitMatcher> | undefined;
  return {
    canRead(path) {
      isHidden ??= hitMatcher(rules, ctx.cwd);
      return ctx.canRead(path) && !isHidden(path);
    },
  };
}
