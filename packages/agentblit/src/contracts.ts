import { type Json, type JsonSchema, type Part, type ToolResult, toolResult } from "@binho/core";
import * as v from "valibot";
import { AgentBlitError, quote } from "./client.ts";

export interface RemoteTool {
  name: string;
  description?: string | null;
  schema?: JsonSchema | null;
  mode?: unknown;
}

/** What differs between the generations of AgentBlit's API. */
export interface Contract {
  listPath: string;
  callPath: string;
  tool: v.GenericSchema<unknown, RemoteTool>;
  sendsSessionId: boolean;
  /** Reads the `result` of a row that has no `error`. */
  read(result: unknown): ToolResult;
}

const name = v.pipe(v.string(), v.nonEmpty());
const description = v.nullish(v.string());
const schema = v.nullish(v.record(v.string(), v.unknown()));
const anything = v.optional(v.unknown());

const unversioned: Contract = {
  listPath: "/api/tools/list",
  callPath: "/api/tools/call",
  tool: v.pipe(
    v.object({ name, description, inputSchema: schema, permissionMode: anything }),
    v.transform(({ inputSchema, permissionMode, ...rest }) => ({ ...rest, schema: inputSchema, mode: permissionMode })),
  ),
  sendsSessionId: false,
  read: readContent,
};

const versioned: Contract = {
  listPath: "/api/1.0/tools/list",
  callPath: "/api/1.0/tools/call",
  tool: v.pipe(
    v.object({ function: v.object({ name, description, parameters: schema }), permission_mode: anything }),
    v.transform(({ function: { parameters, ...rest }, permission_mode: mode }) => ({
      ...rest,
      schema: parameters,
      mode,
    })),
  ),
  sendsSessionId: true,
  read: (result) => toolResult({ content: JSON.stringify(result ?? null), isError: Object(result).isError === true }),
};

/** In the order tried. The newest servers list tools only as part of the agent's description. */
export const CONTRACTS: Contract[] = [unversioned, versioned, { ...versioned, listPath: "/api/1.0/agent" }];

export function failure(error: unknown): ToolResult {
  return toolResult({ content: JSON.stringify({ error }), isError: true });
}

const imageBlock = v.object({ type: v.literal("image"), mimeType: v.string(), data: v.string() });
const textBlock = v.object({ text: v.string() });
const contentResult = v.object({
  content: v.nullish(v.array(v.unknown()), []),
  structuredContent: anything,
  isError: anything,
});

function readContent(result: unknown): ToolResult {
  const parsed = v.safeParse(contentResult, result);
  if (!parsed.success)
    throw new AgentBlitError(`AgentBlit sent no usable result: ${quote(JSON.stringify(result ?? null))}`);
  const { content, structuredContent, isError } = parsed.output;
  const images: Part[] = [];
  const lines: string[] = [];
  for (const block of content) {
    if (v.is(imageBlock, block)) images.push({ type: "image", mediaType: block.mimeType, data: block.data });
    else lines.push(v.is(textBlock, block) ? block.text : JSON.stringify(block));
  }
  if (isError) return failure(lines.join("\n") || structuredContent || "The tool failed without saying why.");
  const text = JSON.stringify(structuredContent ?? { result: lines.join("\n") });
  return toolResult({ content: images.length ? [{ type: "text", text }, ...images] : text });
}

/** The list under `field` in a reply's body. */
export function listIn(body: string, field: "tools" | "results"): Json[] {
  const parsed = parseJson(body);
  const reply = Object(parsed);
  if (reply.ok === false) throw new AgentBlitError(`AgentBlit refused the request: ${quote(body)}`);
  if (Array.isArray(reply[field])) return reply[field];
  throw new AgentBlitError(
    `AgentBlit's reply is not JSON with a "${field}" list. Check the AgentBlit URL. It sent: ${quote(body)}`,
    // What is not JSON at all may have been cut or garbled on its way.
    { transient: parsed === undefined },
  );
}

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A call in OpenAI's format, which both the tool and the event endpoints take. */
export function wireCall(id: string, name: string, args: string): Json {
  return { id, type: "function", function: { name, arguments: args } };
}
