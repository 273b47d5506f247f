// The model, an MCP server and AgentBlit, each behind a chaos proxy. A process of its own, so that whatever the
// soak's process still holds at the end is binho's.
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { fakeAgentBlit, fakeOpenAI } from "@binho/testing";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { chaosProxy } from "./chaos-proxy.ts";
import { answer } from "./model.ts";

export type Urls = Record<"model" | "mcp" | "agentblit", string>;

export interface ServerReport {
  effects: string[];
  refusals: string[];
  faults: Record<string, number>;
  events: number;
}

const effects: string[] = [];
const faults: Record<string, number> = {};
const inputSchema = { type: "object" as const, properties: { key: { type: "string" } } };

function effect(key: unknown): string {
  effects.push(String(key));
  return `did ${key}`;
}

async function listen(handler: RequestListener): Promise<string> {
  const server = createServer(handler).listen({ host: "127.0.0.1", port: 0, backlog: 4096 });
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const model = await fakeOpenAI(answer);
const agentblit = await fakeAgentBlit({ tools: [{ name: "remote", inputSchema, execute: ({ key }) => effect(key) }] });
const mcp = await listen(async (request, response) => {
  if (request.method !== "POST") return void response.writeHead(405).end();
  const server = new Server({ name: "soak", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ name: "effect", inputSchema }] }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
    content: [{ type: "text", text: effect(params.arguments?.key) }],
  }));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await transport.handleRequest(request, response);
});

const behindChaos = (name: string, url: string): Promise<string> =>
  listen(chaosProxy(url, `${process.argv[2]} ${name}`, faults));
process.send?.({
  model: `${await behindChaos("model", model.url)}/v1`,
  mcp: await behindChaos("mcp", mcp),
  agentblit: await behindChaos("agentblit", agentblit.url),
} satisfies Urls);

process.on("message", () => {
  const refusals = model.requests.flatMap(({ refusal }) => refusal ?? []);
  process.send?.({ effects, refusals, faults, events: agentblit.events.length } satisfies ServerReport);
});
process.on("disconnect", () => process.exit());
