import {
  after,
  type Content,
  type Context,
  cancellable,
  type JsonObject,
  messageOf,
  messageSchema,
  Stop,
  untilAborted,
} from "@binho/core";
import * as v from "valibot";
import { copyOf } from "./denial.ts";
import type { HookContext, Hooks } from "./hook-types.ts";

const TIMEOUT_MS = 60_000;
/** What a hook gets to take note of a run that was aborted. */
const AFTER_ABORT_MS = 1000;
const MAX_COMPLAINT_CHARS = 500;
/** A complaint that shares this many characters in a row with a withheld output counts as quoting it. */
const QUOTE_CHARS = 8;

export type HookEvent = Exclude<keyof Hooks, "timeoutMs">;

export interface Answer {
  decision: "allow" | "deny" | "modify" | "failed";
  reason?: string;
  modifiedInput?: JsonObject;
  modifiedOutput?: Content;
}

const CHANGES: Partial<Record<HookEvent, keyof Answer>> = {
  PreToolUse: "modifiedInput",
  PostToolUse: "modifiedOutput",
};

const answerSchema = v.object({
  decision: v.picklist(["allow", "deny", "modify"]),
  reason: v.optional(v.string()),
  modifiedInput: v.optional(
    v.custom<JsonObject>((input) => typeof input === "object" && !!input && !Array.isArray(input)),
  ),
  modifiedOutput: v.optional(v.custom<Content>((content) => v.is(messageSchema, { role: "user", content }))),
});

export interface HookCall<Fields> {
  event: HookEvent;
  hook: (ctx: Fields & HookContext) => unknown;
  fields: Fields;
  timeoutMs: number | undefined;
  /** Text that a warning must not repeat. */
  withheld?: string;
}

/** Calls one hook. One that throws, hangs or answers nonsense has `failed`, with a warning. */
export async function callHook<Fields>(call: HookCall<Fields>, ctx: Context): Promise<Answer> {
  const { event, hook, fields, withheld } = call;
  const { agentId, sessionId, cwd, agentType, parent } = ctx;
  const reportsAbort = ctx.signal.aborted && event.endsWith("Stop");
  const timeoutMs = reportsAbort ? AFTER_ABORT_MS : (call.timeoutMs ?? Math.min(TIMEOUT_MS, ctx.options.timeoutMs));
  const { signal, abort, release } = cancellable(reportsAbort ? undefined : ctx.signal);
  const cancelTimeout = after(timeoutMs, abort);
  try {
    const origin = { agentId, sessionId, cwd, signal, ...(parent && { agentType, parentAgentId: parent.agentId }) };
    return toAnswer(await untilAborted(hook({ ...origin, ...fields }), signal), event);
  } catch (error) {
    if (ctx.signal.aborted && !reportsAbort) throw new Stop("aborted");
    if (error instanceof Stop && !signal.aborted) throw error;
    const why = signal.aborted ? `it gave no answer in ${timeoutMs} ms (hooks.timeoutMs).` : complaint(error, withheld);
    ctx.emit({ type: "warning", message: `A ${event} hook failed: ${why}` });
    return { decision: "failed" };
  } finally {
    cancelTimeout();
    release();
  }
}

/** A rewrite that would be ignored is nonsense too: its author relies on it. */
function toAnswer(returned: unknown, event: HookEvent): Answer {
  if (returned === undefined) return { decision: "allow" };
  const change = CHANGES[event];
  if (v.is(answerSchema, returned)) {
    const { decision, reason, modifiedInput, modifiedOutput } = returned;
    const answer = copyOf<Answer>({ decision, reason, modifiedInput, modifiedOutput });
    const changes = Object.keys(answer).filter((key) => key.startsWith("modified"));
    if (decision === "deny" || (decision === "allow" ? !changes.length : change && change in answer)) return answer;
  }
  const modify = change ? `, or { decision: "modify", ${change} }` : "";
  throw new Error(`it must return nothing, or { decision: "allow" | "deny", reason? }${modify}.`);
}

function complaint(error: unknown, withheld = ""): string {
  const message = messageOf(error).slice(0, MAX_COMPLAINT_CHARS);
  for (let end = QUOTE_CHARS; end <= message.length; end++) {
    if (withheld.includes(message.slice(end - QUOTE_CHARS, end)))
      return "its error is not shown, as it quotes the output.";
  }
  return message;
}
