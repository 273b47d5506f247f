import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { ConfigError, type McpConfig, messageOf, parseMcpConfig } from "binho";
import { exact } from "./terminal/escape.ts";
import type { Keyboard } from "./terminal/keyboard.ts";
import type { Screen } from "./terminal/screen.ts";

const PROJECT_FILE = ".mcp.json";
/** One byte more than the parser takes, so that it refuses an endless file too. */
const LAST_BYTE = 1024 * 1024;

type Servers = McpConfig["mcpServers"];

async function load(path: string): Promise<McpConfig & { bytes: Buffer }> {
  const bytes = await buffer(createReadStream(path, { end: LAST_BYTE })).catch((error) => {
    // JSON given in place of a path may hold keys, so it is not repeated.
    if (/^\s*\{/.test(path)) throw new ConfigError("--mcp-config takes a file. Save the JSON, and give its path.");
    throw new ConfigError(`Cannot read the MCP configuration ${path}: ${messageOf(error)}`);
  });
  return { bytes, ...parseMcpConfig(bytes, { source: path, env: process.env }) };
}

/** Naming a file is agreeing to it. Of two servers with one name, the later wins. */
export async function namedServers(paths: string[]): Promise<Servers> {
  const configs = await Promise.all(paths.map(load));
  return Object.fromEntries(configs.flatMap(({ mcpServers }) => Object.entries(mcpServers)));
}

/** The servers of the working directory's `.mcp.json`, if the user has agreed to this content in this place. */
export async function projectServers(
  screen: Screen,
  keyboard: Keyboard | undefined,
  signal: AbortSignal,
): Promise<Servers> {
  if (!existsSync(PROJECT_FILE) || !statSync(PROJECT_FILE).isFile()) return {};
  const config = await load(PROJECT_FILE).catch((error) =>
    screen.warn(`No MCP server was started. ${messageOf(error)}`),
  );
  if (!config?.preview.length) return {};
  const record = recordOf(config.bytes);
  if (existsSync(record)) return config.mcpServers;
  if (!keyboard) {
    screen.warn(
      `${PROJECT_FILE} was not used, as nobody has agreed to it. Run binho at a terminal, or pass --mcp-config ${PROJECT_FILE}.`,
    );
    return {};
  }
  if ((await keyboard.choose(question(config, screen), ["yes", "no"], signal)) !== "yes") return {};
  try {
    await mkdir(dirname(record), { recursive: true, mode: 0o700 });
    await writeFile(record, `${resolve(PROJECT_FILE)}\n`, { mode: 0o600 });
  } catch (error) {
    screen.warn(`Your answer could not be saved, so you will be asked again: ${messageOf(error)}`);
  }
  return config.mcpServers;
}

/** The directory counts, because the same `node server.js` is another program in another project. */
function recordOf(bytes: Buffer): string {
  const state = process.env.XDG_STATE_HOME || join(homedir(), ".local", "state");
  return join(state, "binho", "agreed", createHash("sha256").update(`${process.cwd()}\0`).update(bytes).digest("hex"));
}

function question({ preview }: McpConfig, screen: Screen): string[] {
  const body = preview.flatMap(({ summary, variables }) => [
    summary,
    ...(variables.length ? [`  and is given your ${variables.join(", ")}`] : []),
  ]);
  const heading = `Start the MCP servers in this project's ${PROJECT_FILE}?`;
  return screen.box(heading, body.map(exact), "They run with your rights. A yes holds until the file changes.");
}
