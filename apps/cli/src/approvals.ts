import {
  allowedBy,
  type CallRequest,
  type Context,
  type JsonObject,
  limiter,
  namesTool,
  type Options,
  suggestRules,
} from "binho";
import type { Flags } from "./arguments.ts";
import { exact } from "./terminal/escape.ts";
import type { Keyboard } from "./terminal/keyboard.ts";
import type { Screen } from "./terminal/screen.ts";
import { isEdit, preview } from "./view/preview.ts";
import type { Transcript } from "./view/transcript.ts";

/** These change nothing by themselves. A subagent's own calls are judged one by one. */
const HARMLESS = ["Read", "Glob", "Grep", "Task", "Skill"];

/** A call that was denied because nobody could be asked. */
export interface Denial {
  name: string;
  input: JsonObject;
  /** `--allow` rules that together would let it run. */
  allow: string[];
}

export interface Approvals {
  options: Pick<Options, "permissionMode" | "permissions" | "canUseTool" | "approvalCallback">;
  denied: Denial[];
}

/** Without a keyboard, whatever would be asked is denied. */
export function approvals(flags: Flags, screen: Screen, transcript: Transcript, keyboard?: Keyboard): Approvals {
  const { permissionMode, allow, deny, tools = [] } = flags;
  const rules = [...allow];
  const denied: Denial[] = [];
  const oneAtATime = limiter(1);

  function isNamed(toolName: string): boolean {
    const isRuled = allow.some(
      (rule) => concerns(rule, toolName) || tools.some((entry) => narrows(rule, entry, toolName)),
    );
    return !isRuled && tools.some((entry) => namesTool(entry, toolName));
  }

  function runsUnasked(toolName: string): boolean {
    if (permissionMode === "bypassPermissions" || HARMLESS.includes(toolName)) return true;
    return (permissionMode === "acceptEdits" && isEdit(toolName)) || isNamed(toolName);
  }

  async function decide(call: CallRequest, ctx: Context & { toolCallId: string }): Promise<boolean> {
    const { toolName, toolInput } = call;
    if (ctx.signal.aborted) return false;
    if (await allowedBy(isNamed(toolName) ? [toolName] : rules, call, ctx)) return true;
    const suggested = await suggestRules(call, ctx);
    if (!keyboard) {
      denied.push({ name: toolName, input: toolInput, allow: suggested });
      const canBeAllowed = await allowedBy([toolName], call, ctx);
      const advice = canBeAllowed ? remedy(toolName, suggested) : "A --deny rule might match it, so no flag allows it.";
      screen.warn(`${toolName} was denied, as there is no terminal to ask at. ${advice}`);
      return false;
    }
    const task = transcript.taskOf(ctx.agentId);
    const heading = `Allow ${toolName}${task ? `, for the subagent "${screen.fit(task, 40)}"` : ""}?`;
    const body = preview(call, transcript.takeDiff(ctx.agentId, ctx.toolCallId), screen.colors);
    const always = suggested.length ? `always: ${exact(suggested.join(", ")).replaceAll("\n", "\\n")}` : "";
    const answers = always ? (["yes", "always", "no"] as const) : (["yes", "no"] as const);
    const answer = await keyboard.choose(screen.box(heading, body, always), answers, ctx.signal);
    if (answer === "always") rules.push(...suggested);
    return answer === "yes" || answer === "always";
  }

  return {
    denied,
    options: {
      permissionMode,
      permissions: { allow, deny },
      canUseTool: ({ toolName }) => ({ behavior: runsUnasked(toolName) ? "allow" : "ask" }),
      approvalCallback: (toolName, toolInput, ctx) => oneAtATime(() => decide({ toolName, toolInput }, ctx)),
    },
  };
}

/** Whether a rule is about this tool. One about edits is about both of the tools that make them. */
function concerns(rule: string, toolName: string): boolean {
  const [name = ""] = rule.split("(");
  return namesTool(name, toolName) || (isEdit(name) && isEdit(toolName) && rule !== name);
}

/** Whether a rule picks some of the tools that an entry such as `mcp__docs__*` names, and so leaves out the rest. */
function narrows(rule: string, entry: string, toolName: string): boolean {
  return entry.endsWith("*") && namesTool(entry, toolName) && namesTool(entry, rule);
}

function remedy(toolName: string, rules: string[]): string {
  const quoted = (rule: string): string => `'${rule.replaceAll("'", "'\\''")}'`;
  const flags = (rules.length ? rules : [toolName]).map((rule) => `--allow ${quoted(rule)}`).join(" ");
  return `To allow it, pass${isEdit(toolName) ? " --permission-mode acceptEdits, or" : ""}\n    ${flags}`;
}
