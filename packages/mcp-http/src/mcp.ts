import {
  BinhoError,
  ConfigError,
  type Context,
  type Log,
  listedToolNames,
  messageOf,
  namesTool,
  type Plugin,
  rootOf,
  type Tool,
  untilAborted,
} from "@binho/core";
import { prefixesOf } from "./names.ts";
import { type McpOptions, toSettings } from "./options.ts";
import { Pool } from "./pool.ts";
import type { Server } from "./server.ts";

/** What one run, with its subagents, knows about the servers. */
interface Run {
  servers: readonly Server[];
  /** The servers that were up at the start. The others are not waited for again before the next run. */
  up?: Promise<Server[]>;
  /** Those that have since failed to list their tools. They keep their last list. */
  unlistable: Set<Server>;
  warned: Set<string>;
}

/** Offers the tools of MCP servers, as `mcp__server__tool`. */
export function mcp(options: McpOptions): Plugin {
  const settings = toSettings(options, "mcp()");
  const pool = new Pool(settings);
  const runs = new WeakMap<Log, Run>();
  return {
    name: "mcp",
    toolNames: [...settings.keys()].flatMap(prefixesOf).map((prefix) => `${prefix}*`),
    run(input, next, ctx) {
      if (ctx.parent) return next(input);
      return pool.lend(ctx.cwd, (servers) => {
        const earlier = runs.get(ctx.log);
        if (earlier?.servers !== servers) {
          runs.set(ctx.log, { servers, unlistable: new Set(), warned: earlier?.warned ?? new Set() });
        }
        return next(input);
      });
    },
    async tools(_, next, ctx) {
      const run = runs.get(rootOf(ctx).log);
      if (!run) return next();
      const others = next();
      run.up ??= start(run, others, rootOf(ctx));
      const current = run.up.then((up) => Promise.all(up.map((server) => toolsOf(server, run, ctx))));
      return (await untilAborted(Promise.all([others, current]), ctx.signal)).flat(2);
    },
    close: () => pool.close(),
  };
}

/** Connects, all at once, the servers that some agent of this run may use. */
async function start(run: Run, others: Promise<Tool[]>, ctx: Context): Promise<Server[]> {
  const listed = listedToolNames(ctx.options);
  const takesAll = !ctx.options.tools?.some((entry) => typeof entry === "string");
  const started = run.servers.map(async (server) => {
    const prefixes = prefixesOf(server.name);
    const named = listed.filter((entry) => prefixes.some((prefix) => entry.startsWith(prefix)));
    const whole = listed.filter((entry) => prefixes.some((prefix) => namesTool(entry, prefix)));
    if (!(takesAll || named.length || whole.length || server.settings.required)) return [];
    try {
      await server.refresh();
    } catch (error) {
      const state = `MCP server "${server.name}" is not available`;
      if (server.settings.required) throw new BinhoError(`The required ${state}: ${messageOf(error)}`);
      warn(`The ${state}, so its tools are left out: ${messageOf(error)}`, run, ctx);
      return [];
    }
    const known = [...server.tools, ...(await others)].flatMap((tool) => [tool.name, ...(tool.aliases ?? [])]);
    const missing = named.find((entry) => !whole.includes(entry) && !known.some((name) => namesTool(entry, name)));
    if (missing) throw unknownTool(missing, server);
    return [server];
  });
  return (await Promise.all(started)).flat();
}

async function toolsOf(server: Server, run: Run, ctx: Context): Promise<Tool[]> {
  // A lost connection is made again by the next call, so that a dead server does not hold up every turn.
  if (server.isConnected && !run.unlistable.has(server)) {
    await server.refresh().catch((error) => {
      run.unlistable.add(server);
      warn(`The MCP server "${server.name}" keeps its earlier tools, as listing failed: ${messageOf(error)}`, run, ctx);
    });
  }
  for (const message of server.leftOut) warn(message, run, ctx);
  return server.tools;
}

function unknownTool(entry: string, { name, tools, leftOut }: Server): ConfigError {
  const has = tools.map((tool) => tool.name).join(", ") || "no tools";
  return new ConfigError([`Unknown tool "${entry}". The MCP server "${name}" has: ${has}.`, ...leftOut].join(" "));
}

function warn(message: string, run: Run, ctx: Context): void {
  if (run.warned.has(message) || ctx.signal.aborted) return;
  run.warned.add(message);
  // A server wrote part of it, and it may be printed to a terminal.
  ctx.emit({ type: "warning", message: message.replace(/[^\P{Cc}\n\t]/gu, "") });
}
