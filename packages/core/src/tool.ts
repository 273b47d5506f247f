import * as v from "valibot";
import { callable, checkOptions } from "./check-options.ts";
import { ConfigError } from "./errors.ts";
import type { Content, JsonObject } from "./messages.ts";
import type { ToolSpec } from "./model.ts";
import type { Context } from "./plugin.ts";
import { TOOL_NAME } from "./portable-name.ts";
import { compileSchema, type Infer, type Schema } from "./schema.ts";

export interface ToolContext extends Context {
  toolCallId: string;
  /** Emits `tool_progress`. */
  progress(delta: string): void;
}

export interface ToolResult {
  content: Content;
  isError?: boolean;
  /** Ends the run, if every other call that ran in this batch asks the same. */
  terminate?: boolean;
  /** Saved with the result and merged into `ctx.log.state`. The model never sees it. */
  state?: JsonObject;
}

/** What a call touches, for permission rules to judge. A path is absolute and spelled as given, links unresolved. */
export type Access = { kind: "read" | "write"; path: string } | { kind: "command"; command: string };

export interface ToolFlags {
  /** Has no effects: runs beside others, starts while the model is still streaming, and may be run again. */
  readOnly?: boolean;
  /** Has effects, but runs beside others. */
  concurrent?: boolean;
  /** Goes to `approvalCallback` in every permission mode. */
  needsApproval?: boolean;
  timeoutMs?: number;
  /** Does nothing outside the conversation by itself, so no permission mode stops it. Rules still apply. */
  everyMode?: boolean;
  /** Ends promptly once `ctx.signal` aborts, so the run waits for it to clean up. Other tools are left behind. */
  awaitOnAbort?: boolean;
}

export interface ToolDefinition<S extends Schema> extends ToolFlags {
  name: string;
  description: string;
  /** A Standard Schema or plain JSON Schema, of an object. Leave it out for a tool without arguments. */
  input?: S;
  touches?(input: Infer<S, JsonObject>, ctx: Context): Access[];
  /** Returns text, any JSON value or `toolResult()`. A throw becomes an error result. */
  execute(input: Infer<S, JsonObject>, ctx: ToolContext): unknown;
}

export interface Tool extends ToolSpec, ToolFlags {
  /** Other names by which `tools` lists and permission rules know it. The model sees only `name`. */
  aliases?: readonly string[];
  /** Resolves to what `execute` takes, or rejects with what is wrong. */
  parse(input: JsonObject): Promise<unknown>;
  /** Takes unparsed input, and rejects if it does not fit. */
  touches?(input: JsonObject, ctx: Context): Promise<Access[]>;
  execute(parsed: unknown, ctx: ToolContext): unknown;
}

const flag = v.optional(v.boolean());
const definitionSchema = v.strictObject({
  name: v.pipe(v.string(), v.regex(TOOL_NAME, "1 to 64 letters, digits, _ or -")),
  description: v.string(),
  input: v.optional(v.custom((input) => Object(input) === input, "a Standard Schema or JSON Schema")),
  touches: v.optional(callable()),
  execute: callable(),
  timeoutMs: v.optional(v.pipe(v.number(), v.minValue(1))),
  readOnly: flag,
  concurrent: flag,
  needsApproval: flag,
  everyMode: flag,
  awaitOnAbort: flag,
});

/** Defines a tool. Its arguments are checked against `input` before anything else sees them. */
export function tool<S extends Schema = v.ObjectSchema<Record<never, never>, undefined>>(
  definition: ToolDefinition<S>,
): Tool {
  const owner = `tool(${JSON.stringify(definition?.name) ?? ""})`;
  checkOptions(definitionSchema, definition, owner);
  const { input = v.object({}), touches, execute, ...rest } = definition;
  const { json, parse } = compileSchema(input, `The input of ${owner}`);
  if ((json.type ?? "object") !== "object") {
    throw new ConfigError(
      `The input of ${owner} must describe an object, not ${json.type}: models send named arguments.`,
    );
  }
  return {
    ...rest,
    inputSchema: { type: "object", properties: {}, ...json },
    parse,
    execute: execute as Tool["execute"],
    ...(touches && { touches: async (raw, ctx) => touches((await parse(raw)) as Infer<S, JsonObject>, ctx) }),
  };
}

// Tells a result from a JSON value that happens to have a `content` key.
const RESULT = Symbol.for("binho.toolResult");

/** Return it from `execute` to send images, flag an error or end the run. */
export function toolResult(result: ToolResult): ToolResult {
  return Object.defineProperty({ ...result }, RESULT, { value: true });
}

export function toToolResult(returned: unknown): ToolResult {
  if (typeof returned === "string") return { content: returned };
  if (typeof returned !== "object" || returned === null || !(RESULT in returned)) {
    return { content: JSON.stringify(returned) ?? "" };
  }
  return returned as unknown as ToolResult;
}
