import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { query } from "@binho/core";
import { mcp } from "@binho/mcp-http";
import { scripted } from "@binho/testing";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { onTestFinished } from "vitest";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const say = (text) => ({ content: [{ type: "text", text }] });
export const calls = (...names) => ({ toolCalls: names.map((name) => (name.name ? name : { name })) });

/** Runs a script to its end. `servers` is a plugin, or the `mcpServers` to make one of. */
export async function run(servers, script = ["Done."], options = {}) {
  const provider = scripted(script);
  const plugins = [servers.toolNames ? servers : mcp({ mcpServers: servers })];
  const events = [];
  for await (const event of query({ prompt: "Go.", options: { model: "test/model", provider, plugins, ...options } })) {
    events.push(event);
  }
  const ofType = (type) => events.filter((event) => event.type === type);
  return {
    result: events.at(-1),
    requests: provider.requests,
    offered: provider.requests[0]?.tools.map((tool) => tool.name),
    results: ofType("tool_result"),
    outputs: ofType("tool_result").map((event) => event.output),
    progress: ofType("tool_progress").map((event) => event.delta),
    warnings: ofType("warning").map((event) => event.message),
  };
}

export async function listen(handler) {
  const http = createServer(handler).listen(0, "127.0.0.1");
  await once(http, "listening");
  const stop = () => {
    http.close();
    http.closeAllConnections();
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${http.address().port}/mcp`, stop };
}

/** An SDK server. `tools` maps a name to a handler, or to a list entry with a `run`. Results go out unchecked. */
export function sdkServer(tools, pageSize = Infinity) {
  const server = new Server({ name: "test", version: "1" }, { capabilities: { tools: { listChanged: true } } });
  server.fallbackRequestHandler = async ({ method, params }, extra) => {
    if (method === "tools/call") return (tools[params.name].run ?? tools[params.name])(params.arguments, extra);
    const entries = Object.entries(tools).map(([name, tool]) => ({ name, inputSchema: { type: "object" }, ...tool }));
    const start = Number(params?.cursor ?? 0);
    const end = start + pageSize;
    return { tools: entries.slice(start, end), ...(end < entries.length && { nextCursor: String(end) }) };
  };
  return server;
}

/** Serves `tools` over Streamable HTTP. `intercept` answers a request itself by returning true. */
export async function serve(tools, { pageSize, intercept, expiredStatus = 404, ...transportOptions } = {}) {
  const sessions = new Map();
  const seen = [];
  const { url, stop } = await listen(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : undefined;
    const method = body?.method ?? request.method;
    seen.push({ method, headers: request.headers });
    if (await intercept?.({ method, body, request, response })) return;
    const id = request.headers["mcp-session-id"];
    if (id && !sessions.has(id)) return response.writeHead(expiredStatus).end("Unknown session");
    const transport =
      sessions.get(id) ??
      new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (session) => sessions.set(session, transport),
        onsessionclosed: (session) => sessions.delete(session),
        ...transportOptions,
      });
    if (!id) await sdkServer(tools, pageSize).connect(transport);
    await transport.handleRequest(request, response, body);
  });
  return { url, stop, sessions, seen, count: (method) => seen.filter((entry) => entry.method === method).length };
}

export function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
