import {
  type Context,
  checkOptions,
  type Json,
  type JsonObject,
  type Log,
  messageOf,
  type Plugin,
  portableName,
  portableSchema,
  rootOf,
  type Tool,
  type ToolContext,
  type ToolResult,
  tool,
} from "@binho/core";
import * as v from "valibot";
import { AgentBlitError, type AgentBlitOptions, type Client, clientEntries, createClient, quote } from "./client.ts";
import { CONTRACTS, type Contract, failure, listIn, wireCall } from "./contracts.ts";

/** Offers the tools that AgentBlit lists for this key. List it before other tool plugins, so that theirs win a clash. */
export function agentblitTools(options: AgentBlitOptions): Plugin {
  const client = createClient(checkOptions(v.strictObject(clientEntries), options, "agentblitTools()"));
  const listedInRun = new WeakMap<Log, Promise<Tool[]>>();
  let lastAnswered: Contract[] = [];
  // By definition, so that an unchanged tool stays the same object and providers need not serialise it again.
  let known = new Map<string, Tool>();

  async function list(ctx: Context): Promise<Tool[]> {
    const [contract, entries] = await discover(client, new Set([...lastAnswered, ...CONTRACTS]), ctx.signal);
    lastAnswered = [contract];
    const listed = new Map<string, Tool>();
    for (const entry of entries) {
      try {
        const key = contract.callPath + JSON.stringify(entry);
        listed.set(key, known.get(key) ?? remoteTool(entry, contract, client));
      } catch (error) {
        const name = quote(String(Object(Object(entry).function ?? entry).name));
        ctx.emit({ type: "warning", message: `The AgentBlit tool "${name}" was left out: ${quote(messageOf(error))}` });
      }
    }
    known = listed;
    return [...listed.values()];
  }

  return {
    name: "agentblit-tools",
    async tools(_, next, ctx) {
      const { log } = rootOf(ctx);
      const listing = listedInRun.get(log) ?? list(ctx);
      listedInRun.set(log, listing);
      const [local, remote] = await Promise.all([next(), listing]);
      return [...local, ...remote];
    },
  };
}

async function discover(client: Client, contracts: Set<Contract>, signal: AbortSignal): Promise<[Contract, Json[]]> {
  for (const contract of contracts) {
    try {
      const list = async (): Promise<Json[]> => listIn(await client.send(contract.listPath, signal), "tools");
      return [contract, await client.insist(list, signal)];
    } catch (error) {
      if (!(error instanceof AgentBlitError && error.status === 404)) throw error;
    }
  }
  const paths = CONTRACTS.map(({ listPath }) => listPath).join(", ");
  throw new AgentBlitError(
    `AgentBlit answered 404 at ${paths}. The AgentBlit URL must be the server's base, without /api.`,
    {
      status: 404,
    },
  );
}

function remoteTool(entry: Json, contract: Contract, client: Client): Tool {
  const { name, description, schema, mode } = v.parse(contract.tool, entry);
  const portable = portableSchema(schema);
  const made = tool({
    name: portableName(name),
    description: description ?? "",
    input: portable.schema,
    needsApproval: mode !== "always_allow",
    execute: (input, ctx) =>
      call(name, portable.restore(input), { contract, client, ctx }).catch((error: unknown) => {
        if (!(error instanceof AgentBlitError)) throw error;
        const wasRefused = error.status !== undefined && error.status < 500;
        return failure(wasRefused ? error.message : `${error.message} The call may have had effects.`);
      }),
  });
  return made.name === name ? made : { ...made, aliases: [name] };
}

async function call(
  name: string,
  input: JsonObject,
  { contract, client, ctx }: { contract: Contract; client: Client; ctx: ToolContext },
): Promise<ToolResult> {
  async function post(extra?: JsonObject): Promise<JsonObject> {
    const body = JSON.stringify({
      tool_calls: [wireCall(ctx.toolCallId, name, JSON.stringify(input))],
      ...(contract.sendsSessionId && { session_id: ctx.sessionId }),
      ...extra,
    });
    const rows = listIn(await client.send(contract.callPath, ctx.signal, body), "results");
    const row = rows.find((row) => Object(row).tool_call_id === ctx.toolCallId);
    if (!row) throw new AgentBlitError("AgentBlit's reply has no result for this call.");
    return row as JsonObject;
  }

  const row = await post();
  if (row.elicitation_required) {
    const { result, error } = await post({ elicitation_result: { action: "cancel" } });
    const message = "The tool asked the user a question, which cannot be answered here and was cancelled.";
    return failure({ message, question: row.elicitation_required, outcome: error ?? result });
  }
  return row.error ? failure(row.error) : contract.read(row.result);
}
