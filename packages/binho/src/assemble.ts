import { resolve } from "node:path";
import { agentblitTelemetry, agentblitTools } from "@binho/agentblit";
import {
  ConfigError,
  type Options as CoreOptions,
  checkOptions,
  listedToolNames,
  namesTool,
  optionEntries,
  type Plugin,
  type Schema,
} from "@binho/core";
import { hooks, permissions } from "@binho/hooks";
import { mcp } from "@binho/mcp-http";
import { session, summarizer } from "@binho/memory";
import { openrouter } from "@binho/provider-openrouter";
import { fsTools } from "@binho/tools-fs";
import { shellTools } from "@binho/tools-shell";
import { debugLog } from "./debug-log.ts";
import { hideKeys } from "./hide-keys.ts";
import { type Options, optionsSchema, PROVIDER_OPTIONS, pick } from "./options.ts";

export interface Assembled<S extends Schema> extends CoreOptions<S> {
  plugins: Plugin[];
}

const CORE_OPTIONS = Object.keys(optionEntries) as (keyof CoreOptions)[];

/** Turns flat options into core's: a provider and a list of plugins. Throws a `ConfigError` for a wrong option. */
export function toCoreOptions<S extends Schema = Schema>(options: Options<S>): Assembled<S> {
  checkOptions(optionsSchema, options);
  const { maxHistory, compaction, mcpServers, env, debug, agentId, sessionId } = options;
  const agentblit = agentblitOptions(options);
  const cwd = resolve(options.cwd ?? ".");
  const listed = listedToolNames(options);
  const sources = [
    fsTools({ cwd, ...pick(options, ["additionalDirectories", "protectedPaths"]) }),
    shellTools({ cwd, env }),
  ];
  // The first is outermost. Observers sit inside the summariser, to see its requests, and outside the guards, to see
  // only what those let through. Guards come last, so that nothing can rewrite a call after they have judged it.
  const plugins = [
    options.session !== undefined && session(options.session),
    (maxHistory !== undefined || compaction !== undefined) && summarizer({ maxHistory, compaction }),
    debug && debugLog,
    agentblit &&
      options.agentblitTelemetry !== false &&
      agentblitTelemetry({ ...agentblit, debug, agentId, sessionId }),
    agentblit && agentblitTools(agentblit),
    ...(options.plugins ?? []),
    ...(listed.length ? sources : []),
    mcpServers !== undefined && whenListed(mcp({ mcpServers, env }), listed),
    hideKeys(options),
    options.hooks !== undefined && hooks(options.hooks),
    permissions(pick(options, ["permissionMode", "permissions", "canUseTool"])),
  ];
  return {
    ...pick(options, CORE_OPTIONS),
    cwd,
    tools: rootTools(options, listed),
    provider: providerOf(options),
    plugins: plugins.filter((plugin) => !!plugin),
  };
}

function providerOf(options: Options): Plugin {
  if (!options.provider) return openrouter(pick(options, [...PROVIDER_OPTIONS, "fetch"]));
  const unused = PROVIDER_OPTIONS.find((name) => options[name] !== undefined);
  if (unused)
    throw new ConfigError(`Option "${unused}" has no effect beside "provider". Give it to the provider itself.`);
  return options.provider;
}

function agentblitOptions(options: Options): Parameters<typeof agentblitTools>[0] | undefined {
  const { agentblitApiKey: apiKey, agentblitUrl: url, fetch, timeoutMs } = options;
  if (!("agentblitApiKey" in options) && url === undefined) return undefined;
  if (!apiKey)
    throw new ConfigError(
      'Option "agentblitApiKey" is empty or undefined. Set it, or leave out every agentblit option.',
    );
  return { apiKey, url, fetch, timeoutMs };
}

/** Core offers a whole source while `tools` holds no name. Here, an agent gets only the tools that it lists. */
function rootTools({ tools }: Options, listed: string[]): Options["tools"] {
  const onlySubagentsList = listed.length > 0 && !tools?.some((entry) => typeof entry === "string");
  return onlySubagentsList ? [...(tools ?? []), "Task"] : tools;
}

/** Stands in for servers that no agent could use, which are not worth starting. */
function whenListed(servers: Plugin, listed: string[]): Plugin {
  const families = servers.toolNames ?? [];
  const isListed = (family: string): boolean =>
    listed.some((name) => namesTool(family, name) || namesTool(name, family));
  if (!families.length || families.some(isListed)) return servers;
  const message = `An MCP server's tools are offered only when listed. Add ${JSON.stringify(families)} to "tools".`;
  return {
    name: "unlisted-servers",
    run(input, next, ctx) {
      if (!ctx.parent) ctx.emit({ type: "warning", message });
      return next(input);
    },
  };
}
