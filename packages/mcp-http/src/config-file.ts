import { ConfigError, checkOptions, dictionary, messageOf, withoutSecrets } from "@binho/core";
import * as v from "valibot";
import { type McpServerConfig, toSettings } from "./options.ts";

export interface McpServerPreview {
  name: string;
  /** One printable line: the name, and what would be started or contacted. Variables are not expanded. */
  summary: string;
  /** The environment variables that the server's entry reads. */
  variables: string[];
}

export interface McpConfig {
  /** For the `mcpServers` option. */
  mcpServers: Record<string, McpServerConfig>;
  /** What to show someone before they trust the file. */
  preview: McpServerPreview[];
}

type Env = Record<string, string | undefined>;
type Entry = Record<string, unknown>;

const MAX_FILE_BYTES = 1024 * 1024;
const VARIABLE = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
/** Other programs' settings that change nothing about what is started. */
const IGNORED = /^(description|timeout|autoApprove|alwaysAllow|alwaysLoad|disabled|[$_]?comment|\/\/)$/;

const fileSchema = v.object({
  mcpServers: dictionary(v.string(), v.looseObject({ disabled: v.optional(v.boolean()) })),
});

/** Reads a file in Claude Code's `.mcp.json` format. It starts nothing. `source` names the file in errors. */
export function parseMcpConfig(bytes: Uint8Array, { source, env }: { source: string; env: Env }): McpConfig {
  const file = checkOptions(fileSchema, parseJson(bytes, source), source);
  const servers = Object.entries(file.mcpServers)
    .filter(([, entry]) => !entry.disabled)
    .map(([name, entry]) => {
      const written = Object.fromEntries(Object.entries(entry).filter(([key]) => !IGNORED.test(key)));
      if (typeof written.type === "string") written.type = written.type.toLowerCase().replace(/^streamable-?/, "");
      return { name, written, ...expand(written, env, `${source}: the MCP server ${JSON.stringify(name)}`) };
    });
  const mcpServers = Object.fromEntries(
    servers.map(({ name, config }) => [name, config as unknown as McpServerConfig]),
  );
  toSettings({ mcpServers }, source);
  const preview = servers.map(({ name, written, variables }) => ({
    name,
    summary: summarize(name, written),
    variables,
  }));
  return { mcpServers, preview };
}

function parseJson(bytes: Uint8Array, source: string): unknown {
  if (bytes.length > MAX_FILE_BYTES) throw new ConfigError(`${source} is over the limit of 1 MiB.`);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new ConfigError(`${source} is not UTF-8 text. Save it as UTF-8.`);
  }
  if (!text.trim()) throw new ConfigError(`${source} is empty. It should hold {"mcpServers": {…}}.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file, which may hold keys.
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : "";
    const rules = "It takes UTF-8, straight double quotes and doubled backslashes, and no comments or trailing commas.";
    throw new ConfigError(`${source} is not valid JSON${where}. ${rules}`);
  }
}

function expand(written: Entry, env: Env, subject: string): { config: Entry; variables: string[] } {
  const variables = new Set<string>();
  const lookUp = (_: string, name: string, fallback: string | undefined): string => {
    variables.add(name);
    const set = typeof env[name] === "string" ? env[name] : undefined;
    const value = set || (fallback ?? set);
    if (value !== undefined) return value;
    throw new ConfigError(`${subject} needs the variable ${name}. Set it, or give a default: \${${name}:-value}.`);
  };
  const revive = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.replace(VARIABLE, lookUp) : value;
  return { config: JSON.parse(JSON.stringify(written), revive), variables: [...variables] };
}

function summarize(name: string, { url, headers, command, args = [], env = {} }: Entry): string {
  const masked = (value: string): string => (value.match(VARIABLE) ? value : "***");
  if (typeof url === "string") {
    const address = url.replace(/(?<=:\/\/)[^/\\?#]*(?=@)|(?<=[?&][^=&]*=)[^&]*/g, masked);
    const sent = Object.entries(headers ?? {}).map(([header, value]) => quoted(`${header}: ${masked(value)}`));
    return `${quoted(name)}: connects to ${quoted(address)}${sent.length ? ` with ${sent.join(", ")}` : ""}`;
  }
  // A variable such as NODE_OPTIONS decides what runs as much as the command does.
  const harmless = withoutSecrets(env as Env);
  const settings = Object.entries(env as object).map(([key, value]) => `${key}=${harmless[key] ?? masked(value)}`);
  return `${quoted(name)}: runs ${[...settings, command as string, ...(args as string[])].map(quoted).join(" ")}`;
}

/** Shows where a word ends, and lets no character move the cursor or reorder the line. */
function quoted(word: string): string {
  if (/^[\w@%+=:,./${}*?&~-]+$/.test(word)) return word;
  return JSON.stringify(word).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}
