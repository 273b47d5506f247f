import * as v from "valibot";
import { callable, checkOptions, count, dictionary } from "./check-options.ts";
import { ConfigError } from "./errors.ts";
import { messageSchema } from "./history.ts";
import type { JsonObject, Message } from "./messages.ts";
import type { Context, Plugin } from "./plugin.ts";
import type { Schema } from "./schema.ts";
import type { Tool } from "./tool.ts";

export const PERMISSION_MODES = ["default", "plan", "acceptEdits", "bypassPermissions"] as const;
export type PermissionMode = (typeof PERMISSION_MODES)[number];

export interface AgentDefinition {
  /** Tells the parent's model when to use this agent. */
  description: string;
  /** Its system prompt. */
  prompt: string;
  /** By default its parent's, less Task. */
  tools?: readonly (string | Tool)[];
  model?: string;
  /** Needs the `permissions` plugin. Every ancestor's mode applies too. */
  permissionMode?: PermissionMode;
  maxTurns?: number;
}

export type ApprovalCallback = (
  toolName: string,
  input: JsonObject,
  ctx: Context & { toolCallId: string },
) => boolean | "defer" | Promise<boolean | "defer">;

export interface Options<S extends Schema = Schema> {
  model: string;
  /** The plugin that answers `model`. */
  provider: Plugin;
  /** Tried in order once `model` has failed for good. The one that answers serves the rest of the run. */
  fallbackModels?: readonly string[];
  /** The longest silence from a model. Default 300,000. Keep-alives alone hold a call open three times as long. */
  timeoutMs?: number;
  /** For each model call and model. Default 3. */
  maxRetries?: number;
  systemPrompt?: string;
  /** A second system message, which leaves the first one's cache warm. */
  systemPromptAppend?: string;
  maxTokens?: number;
  temperature?: number;
  thinkingBudget?: number | "adaptive";
  /** Makes the run end with a checked `result.output`. */
  outputSchema?: S;
  /** Tool objects, and names of plugins' tools. A final `*` stands for any ending. */
  tools?: readonly (string | Tool)[];
  agents?: Record<string, AgentDefinition>;
  /** Default: the process's working directory. */
  cwd?: string;
  /** Without it, a call that needs approval is denied. */
  approvalCallback?: ApprovalCallback;
  signal?: AbortSignal;
  /** The first is outermost. Falsy entries are skipped. */
  plugins?: readonly (Plugin | false | undefined)[];
  /** Model calls of one agent. Default 100. */
  maxTurns?: number;
  /** For the whole run, checked before each request. */
  maxCostUsd?: number;
  /** In tokens. Unset, only the provider's own overflow error ends a run as `context_full`. */
  contextWindow?: number;
  /** The share of `contextWindow` that a request may fill. Default 0.9. */
  contextSafetyMargin?: number;
  /** An earlier result's `messages`. Calls in it that have no result never run. */
  messages?: readonly Message[];
  /** The root agent's id. Random by default. */
  agentId?: string;
  /** Labels the conversation for providers and telemetry. Random by default. It stores nothing. */
  sessionId?: string;
}

/** Checked options, with their defaults. */
export interface Settings extends Options {
  timeoutMs: number;
  maxRetries: number;
  maxTurns: number;
  contextSafetyMargin: number;
  plugins: readonly Plugin[];
}

const OPTIONS_OF_OTHER_PACKAGES: Record<string, string[]> = {
  "@binho/provider-openrouter": [
    "apiKey",
    "baseURL",
    "fetch",
    "enablePromptCaching",
    "providerRouting",
    "allowProviderFallback",
  ],
  "@binho/tools-fs": ["additionalDirectories", "protectedPaths"],
  "@binho/tools-shell": ["env"],
  "@binho/mcp-http": ["mcpServers"],
  "@binho/hooks": ["hooks", "permissionMode", "permissions", "canUseTool"],
  "@binho/memory": ["maxHistory", "compaction", "session"],
  "@binho/agentblit": ["agentblitApiKey", "agentblitUrl", "agentblitTelemetry"],
  binho: ["debug"],
};

/** Accepts what `shape` accepts, but keeps the value itself: plugins, tools and messages are known by identity. */
function shaped<T>(shape: v.GenericSchema, expected: string): v.GenericSchema<T> {
  return v.custom<T>((value) => v.is(shape, value), expected);
}

const name = v.pipe(v.string(), v.nonEmpty("a non-empty string"));
const pluginShape = v.pipe(
  v.object({ name }),
  v.check((plugin) => typeof plugin === "object"),
);
const toolShape = v.object({ name, parse: callable(), execute: callable() });
const toolList = v.pipe(
  v.array(shaped<string | Tool>(v.union([name, toolShape]), "a tool's name or the result of tool()")),
  v.rawCheck(({ dataset, addIssue }) => {
    const names = dataset.typed ? dataset.value.flatMap((item) => (typeof item === "string" ? [] : item.name)) : [];
    const twice = names.find((item, index) => names.indexOf(item) < index);
    if (twice) addIssue({ message: "tools with different names", received: `"${twice}" twice` });
  }),
);

/** The schema of each of core's options, for packages that take them among their own. */
export const optionEntries = {
  model: name,
  provider: shaped<Plugin>(v.object({ name, model: callable() }), "a provider plugin, such as openrouter()"),
  fallbackModels: v.optional(v.array(name)),
  timeoutMs: v.optional(count(1), 300_000),
  maxRetries: v.optional(count(0), 3),
  systemPrompt: v.optional(v.string()),
  systemPromptAppend: v.optional(v.string()),
  maxTokens: v.optional(v.pipe(count(1), v.finite("finite"))),
  temperature: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(2))),
  thinkingBudget: v.optional(v.union([count(0), v.literal("adaptive")], 'a number of tokens or "adaptive"')),
  outputSchema: v.optional(v.custom<Schema>((schema) => Object(schema) === schema, "a Standard Schema or JSON Schema")),
  tools: v.optional(toolList),
  agents: v.optional(
    dictionary(
      name,
      v.strictObject({
        description: name,
        prompt: v.string(),
        tools: v.optional(toolList),
        model: v.optional(name),
        permissionMode: v.optional(v.picklist(PERMISSION_MODES)),
        maxTurns: v.optional(count(1)),
      }),
    ),
  ),
  cwd: v.optional(name),
  approvalCallback: v.optional(callable<ApprovalCallback>()),
  signal: v.optional(shaped<AbortSignal>(v.object({ aborted: v.boolean() }), "an AbortSignal")),
  plugins: v.optional(
    v.array(
      shaped<Plugin | false | undefined>(
        v.nullish(v.union([v.literal(false), pluginShape])),
        "a plugin: an object with a name",
      ),
    ),
    [],
  ),
  maxTurns: v.optional(count(1), 100),
  maxCostUsd: v.optional(v.pipe(v.number(), v.minValue(0))),
  contextWindow: v.optional(count(1)),
  contextSafetyMargin: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(1)), 0.9),
  messages: v.optional(
    v.array(shaped<Message>(messageSchema, "a user, assistant or tool message, as in result.messages")),
  ),
  agentId: v.optional(name),
  sessionId: v.optional(name),
};

const optionsSchema = v.strictObject(optionEntries);

export function toSettings(options: Options): Settings {
  for (const [source, names] of Object.entries(OPTIONS_OF_OTHER_PACKAGES)) {
    const stray = names.find((key) => key in Object(options));
    if (stray)
      throw new ConfigError(
        `Option "${stray}" needs ${source}: give it to that package's plugin, or use query from "binho".`,
      );
  }
  const checked = checkOptions(optionsSchema, options);
  const plugins = checked.plugins.filter((plugin) => !!plugin);
  const [guarded] = Object.entries(checked.agents ?? {}).find(([, agent]) => agent.permissionMode) ?? [];
  if (guarded && !plugins.some((plugin) => plugin.name === "permissions")) {
    throw new ConfigError(
      `Option "agents.${guarded}.permissionMode" needs @binho/hooks: add its permissions() to plugins.`,
    );
  }
  return { ...checked, plugins };
}
