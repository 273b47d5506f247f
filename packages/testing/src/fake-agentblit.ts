import type { IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { type JsonObject, type JsonSchema, messageOf } from "@binho/core";
import { type Served, serve } from "./serve.ts";

const MAX_BATCH_EVENTS = 100;

export interface FakeAgentBlitTool {
  name: string;
  description?: string;
  inputSchema?: JsonSchema;
  /** Default `"always_allow"`. */
  permissionMode?: string;
  /** Returns text or any JSON value. A throw becomes the call's error. */
  execute?(input: JsonObject): unknown;
}

export interface FakeAgentBlitEvent {
  id: string;
  session_id: string;
  agent_id: string;
  timestamp: string;
  type: string;
  data: JsonObject;
  tokens: number;
  latency_ms: number;
}

export interface FakeAgentBlitRequest {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body?: JsonObject;
}

export interface FakeAgentBlitReply {
  /** Default 200. */
  status?: number;
  headers?: Record<string, string>;
  /** Text is sent as it is, and anything else as JSON. */
  body?: unknown;
}

/** A reply, or a dropped connection, or silence. Nothing lets the server answer as usual. */
type Interception = FakeAgentBlitReply | "reset" | "stall" | undefined;

export interface FakeAgentBlitOptions {
  /** `"0.1"`, the default, serves `/api/tools/…`. `"1.0"` serves `/api/1.0/tools/…`. */
  contract?: "0.1" | "1.0";
  tools?: FakeAgentBlitTool[];
  /** Refuses any other key with a 401. By default any key will do. */
  apiKey?: string;
  /** Refuses, with a 400, a batch that holds any other type. By default any type will do. */
  eventTypes?: string[];
  /** Sees each request first, to delay it or to answer in the server's place. */
  intercept?(request: FakeAgentBlitRequest): Interception | Promise<Interception>;
}

export interface FakeAgentBlit extends Served {
  /** What is listed. Change it between runs. */
  tools: FakeAgentBlitTool[];
  requests: FakeAgentBlitRequest[];
  /** The tool calls that ran. */
  calls: { id: string; name: string; input: JsonObject }[];
  /** The events that were accepted. */
  events: FakeAgentBlitEvent[];
}

type WireCall = { id: string; function: { name: string; arguments: string } };

/** Starts an AgentBlit server on 127.0.0.1. */
export async function fakeAgentBlit(options: FakeAgentBlitOptions = {}): Promise<FakeAgentBlit> {
  const { contract = "0.1", tools = [], apiKey, eventTypes, intercept } = options;
  const { prefix, envelope, listed, succeeded, failed } = SHAPES[contract];

  async function runCall({ id, function: { name, arguments: args } }: WireCall): Promise<object> {
    try {
      const tool = fake.tools.find((tool) => tool.name === name);
      if (!tool) throw new Error(`Unknown tool: ${name}`);
      const input = JSON.parse(args);
      fake.calls.push({ id, name, input });
      return { tool_call_id: id, ...succeeded((await tool.execute?.(input)) ?? "ok") };
    } catch (error) {
      return { tool_call_id: id, ...failed(messageOf(error)) };
    }
  }

  function ingest(events: FakeAgentBlitEvent[]): FakeAgentBlitReply {
    if (!events.length || events.length > MAX_BATCH_EVENTS)
      return refusal(400, `events: expected 1 to ${MAX_BATCH_EVENTS} items`);
    for (const [index, event] of events.entries()) {
      if (!isComplete(event)) return refusal(400, `events[${index}]: a field is missing or ill-typed`);
      if (eventTypes?.includes(event.type) === false) return refusal(400, `events[${index}].type: Invalid option`);
    }
    fake.events.push(...events);
    return { body: { ok: true } };
  }

  async function answer({ method, path, headers, body }: FakeAgentBlitRequest): Promise<FakeAgentBlitReply> {
    const key = headers["x-api-key"];
    if (!key || key !== (apiKey ?? key)) return refusal(401, "Invalid API key");
    switch (`${method} ${path}`) {
      case `GET ${prefix}/tools/list`:
        return { body: { ...envelope, tools: fake.tools.map((tool) => listed({ ...TOOL_DEFAULTS, ...tool })) } };
      case `POST ${prefix}/tools/call`:
        return {
          body: { ...envelope, results: await Promise.all((Object(body).tool_calls as WireCall[]).map(runCall)) },
        };
      case "POST /api/events/batch":
        return ingest(Object(body).events);
      default:
        return refusal(404, "Not found");
    }
  }

  const served = await serve(async (incoming, response) => {
    let reply: NonNullable<Interception>;
    try {
      const { method = "", url: path = "", headers } = incoming;
      const raw = await text(incoming);
      const request = { method, path, headers, body: raw ? JSON.parse(raw) : undefined };
      fake.requests.push(request);
      reply = (await intercept?.(request)) ?? (await answer(request));
    } catch (error) {
      reply = refusal(400, messageOf(error));
    }
    if (reply === "stall") return;
    if (reply === "reset") return void response.destroy();
    const { status = 200, headers, body = "" } = reply;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  const fake: FakeAgentBlit = { ...served, tools, requests: [], calls: [], events: [] };
  return fake;
}

const TOOL_DEFAULTS = { description: "", inputSchema: { type: "object" }, permissionMode: "always_allow" };

interface Shape {
  prefix: string;
  envelope: object;
  listed(tool: FakeAgentBlitTool): object;
  succeeded(value: unknown): object;
  failed(message: string): object;
}

const SHAPES: Record<"0.1" | "1.0", Shape> = {
  "0.1": {
    prefix: "/api",
    envelope: { ok: true },
    listed: (tool) => tool,
    succeeded: (value) => ({
      result: {
        content: [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) }],
        structuredContent: typeof value === "object" ? value : undefined,
      },
    }),
    failed: (text) => ({ result: { content: [{ type: "text", text }], isError: true } }),
  },
  "1.0": {
    prefix: "/api/1.0",
    envelope: {},
    listed: ({ name, description, inputSchema: parameters, permissionMode }) => ({
      type: "function",
      function: { name, description, parameters },
      permission_mode: permissionMode,
    }),
    succeeded: (result) => ({ result }),
    failed: (error) => ({ error }),
  },
};

function isComplete({
  id,
  session_id,
  agent_id,
  timestamp,
  type,
  data,
  tokens,
  latency_ms,
}: FakeAgentBlitEvent): boolean {
  return (
    [id, session_id, agent_id, type].every((field) => typeof field === "string" && field) &&
    [tokens, latency_ms].every(Number.isInteger) &&
    Date.parse(timestamp) > 0 &&
    Object(data) === data
  );
}

function refusal(status: number, error: string): FakeAgentBlitReply {
  return { status, body: { ok: false, error } };
}
