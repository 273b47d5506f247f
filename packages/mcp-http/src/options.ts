import { ConfigError, callable, checkOptions, dictionary } from "@binho/core";
import * as v from "valibot";
import type { OAuthClientProvider, Transport } from "./connection.ts";
import { prefixesOf } from "./names.ts";

interface CommonConfig {
  /** Fails the run, instead of warning, when the server is down. */
  required?: boolean;
  /** For connecting, and for listing the tools. Default 30,000. */
  connectTimeoutMs?: number;
  /** The longest a call may go without an answer or a progress report. Default 120,000. */
  timeoutMs?: number;
  /** The longest a call may take in all. Default one hour. */
  maxCallMs?: number;
}

export interface HttpConfig extends CommonConfig {
  /** `"sse"` goes straight to the legacy transport, which is otherwise the fall-back. */
  type?: "http" | "sse";
  url: string;
  headers?: Record<string, string>;
  authProvider?: OAuthClientProvider;
}

export interface StdioConfig extends CommonConfig {
  type?: "stdio";
  command: string;
  args?: readonly string[];
  env?: Record<string, string | undefined>;
}

interface CustomConfig extends CommonConfig {
  /** Makes a new SDK transport for each connection. */
  transport(): Transport | Promise<Transport>;
}

export type McpServerConfig = HttpConfig | StdioConfig | CustomConfig;

export interface McpOptions {
  mcpServers: Record<string, McpServerConfig>;
  /** Added to what every stdio server inherits. `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  fetch?: typeof fetch;
}

/** One server's checked options, with their defaults and those that all servers share. */
export type ServerSettings = McpServerConfig & Required<CommonConfig> & Omit<McpOptions, "mcpServers">;

const MAX_TIMER_MS = 2 ** 31 - 1;
const duration = v.pipe(
  v.number(),
  v.minValue(1),
  v.transform((ms) => Math.min(ms, MAX_TIMER_MS)),
);
const common = {
  required: v.optional(v.boolean(), false),
  connectTimeoutMs: v.optional(duration, 30_000),
  timeoutMs: v.optional(duration, 120_000),
  maxCallMs: v.optional(duration, 3_600_000),
};

/** Checks like `schema`, but a complaint does not repeat the value. */
function unquoted<T>(schema: v.GenericSchema<T>, expected: string): v.GenericSchema<unknown, T> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      if (!v.is(schema, value))
        addIssue({ message: expected, input: null, received: value ? "another value" : "none" });
      return value as T;
    }),
  );
}

const env = v.optional(dictionary(v.string(), unquoted(v.optional(v.string()), "a string")));
const headerName = v.pipe(v.string(), v.regex(/^[\w!#$%&'*+.^`|~-]+$/, "a header's name"));
const headerValue = unquoted(
  v.pipe(v.string(), v.regex(/^[\t -~]*[\r\n]*$/)),
  "one line of ASCII text (look for a pasted non-breaking space)",
);

const KINDS = {
  url: v.strictObject({
    type: v.optional(v.picklist(["http", "sse"])),
    url: unquoted(v.pipe(v.string(), v.regex(/^\s*https?:\/\//i), v.url()), "an http:// or https:// URL"),
    headers: v.optional(dictionary(headerName, headerValue)),
    authProvider: v.optional(
      v.custom((provider) => v.is(v.object({ tokens: callable() }), provider), "an OAuthClientProvider"),
    ),
    ...common,
  }),
  command: v.strictObject({
    type: v.optional(v.literal("stdio")),
    command: v.pipe(v.string(), v.nonEmpty("a program's name or path")),
    args: v.optional(v.array(v.string())),
    env,
    ...common,
  }),
  transport: v.strictObject({ transport: callable(), ...common }),
};

const optionsSchema = v.strictObject({
  mcpServers: dictionary(v.pipe(v.string(), v.nonEmpty("a server's name")), v.unknown()),
  env,
  fetch: v.optional(callable<typeof fetch>()),
});

/** Each server's settings, by name. `owner` names the options' source in errors. */
export function toSettings(options: unknown, owner: string): Map<string, ServerSettings> {
  const { mcpServers, ...shared } = checkOptions(optionsSchema, options, owner);
  const servers = new Map<string, ServerSettings>();
  for (const [name, config] of Object.entries(mcpServers)) {
    const subject = `${owner}: the MCP server ${JSON.stringify(name)}`;
    const [kind, second] = Object.entries(KINDS).filter(([key]) => key in Object(config));
    if (!kind || second) throw new ConfigError(`${subject} needs exactly one of "url", "command" and "transport".`);
    const twin = [...servers.keys()].find((other) => overlaps(name, other) || overlaps(other, name));
    if (twin) {
      throw new ConfigError(`${subject} cannot be told from ${JSON.stringify(twin)} in tool names. Rename one.`);
    }
    const own = checkOptions(kind[1], config, subject) as ServerSettings;
    servers.set(name, { ...shared, ...own, env: { ...shared.env, ...own.env } });
  }
  return servers;
}

function overlaps(one: string, other: string): boolean {
  return prefixesOf(one).some((prefix) => prefixesOf(other).some((start) => prefix.startsWith(start)));
}
