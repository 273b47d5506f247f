import { type Options as CoreOptions, optionEntries, type Plugin, type Schema } from "@binho/core";
import type { Hooks, PermissionOptions } from "@binho/hooks";
import type { McpOptions } from "@binho/mcp-http";
import type { SessionOptions, SummarizerOptions } from "@binho/memory";
import type { OpenRouterOptions } from "@binho/provider-openrouter";
import type { FsToolsOptions } from "@binho/tools-fs";
import type { ShellToolsOptions } from "@binho/tools-shell";
import * as v from "valibot";

/** The options that configure the default provider. */
export const PROVIDER_OPTIONS = [
  "apiKey",
  "baseURL",
  "enablePromptCaching",
  "providerRouting",
  "allowProviderFallback",
] as const;

export interface Options<S extends Schema = Schema>
  extends Omit<CoreOptions<S>, "provider">,
    Pick<OpenRouterOptions, (typeof PROVIDER_OPTIONS)[number] | "fetch">,
    Pick<FsToolsOptions, "additionalDirectories" | "protectedPaths">,
    Pick<ShellToolsOptions, "env">,
    PermissionOptions,
    SummarizerOptions {
  /** A provider plugin, in place of OpenRouter and the OpenAI-compatible endpoints. */
  provider?: Plugin;
  /** A server's tools are offered once `tools` names them, as `mcp__server__tool` or `mcp__server__*`. */
  mcpServers?: McpOptions["mcpServers"];
  hooks?: Hooks;
  /** Saves the conversation, and resumes it if its id exists. */
  session?: SessionOptions;
  /** Turns on AgentBlit's tools and telemetry. */
  agentblitApiKey?: string;
  agentblitUrl?: string;
  /** `false` keeps the tools only. */
  agentblitTelemetry?: boolean;
  /** Logs requests, tool calls and results to stderr. */
  debug?: boolean;
}

/** Each of these is checked by the plugin that takes it. */
const PASSED_ON = [
  ...PROVIDER_OPTIONS,
  ...[
    "fetch",
    "additionalDirectories",
    "protectedPaths",
    "env",
    "mcpServers",
    "hooks",
    "permissionMode",
    "permissions",
  ],
  ...["canUseTool", "maxHistory", "compaction", "session", "agentblitApiKey", "agentblitUrl"],
];

export const optionsSchema = v.strictObject({
  ...optionEntries,
  ...v.entriesFromList(PASSED_ON, v.optional(v.unknown())),
  provider: v.optional(optionEntries.provider),
  agentblitTelemetry: v.optional(v.boolean()),
  debug: v.optional(v.boolean()),
});

/** Keeps the difference between an option that is absent and one that is present but undefined. */
export function pick<T extends object, K extends keyof T>(options: T, keys: readonly K[]): Pick<T, K> {
  return Object.fromEntries(keys.filter((key) => key in options).map((key) => [key, options[key]])) as Pick<T, K>;
}
