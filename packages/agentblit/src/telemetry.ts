import { randomUUID } from "node:crypto";
import {
  after,
  ConfigError,
  type Context,
  callable,
  checkOptions,
  type Entry,
  type Log,
  type ModelRequest,
  messageOf,
  type Plugin,
  rootOf,
  Stop,
  type StopReason,
  textOf,
} from "@binho/core";
import * as v from "valibot";
import { Batcher, type Origin } from "./batcher.ts";
import { type AgentBlitOptions, clientEntries, createClient, quote } from "./client.ts";
import { llmCall, toolCall, toolList } from "./payloads.ts";

const MAX_STRING_CHARS = 100_000;
const MAX_AGENTS_REMEMBERED = 1000;
/** How long an event tracked between runs waits for a run to travel with. */
const LINGER_MS = 250;
const UNFINISHED: StopReason[] = ["max_turns", "context_full", "max_cost", "max_tokens", "content_filter"];

export interface AgentBlitTelemetryOptions extends AgentBlitOptions {
  /** Reports what was sent and what was dropped: to stderr, or to a function. */
  debug?: boolean | ((line: string) => void);
  /** Label events that are tracked and sent before the first run. Random by default. */
  agentId?: string;
  sessionId?: string;
}

export interface AgentBlitTelemetry extends Plugin {
  /** Queues a custom event, under the ids of the latest run. */
  track(type: string, data?: object): void;
  /** Resolves when the queue is empty, or after five seconds. Never rejects. */
  flush(): Promise<void>;
  /** How many events were given up so far. */
  readonly dropped: number;
}

const optionsSchema = v.strictObject({
  ...clientEntries,
  debug: v.optional(v.union([v.boolean(), callable<(line: string) => void>()], "true, false or a function")),
  agentId: v.optional(v.string(), () => randomUUID()),
  sessionId: v.optional(v.string(), () => randomUUID()),
});

/** What is known of one agent while it runs. */
interface Watch {
  origin: Origin;
  /** History that the caller passed in, which was reported when it happened. */
  earlier: Set<Entry>;
  /** Prompts wait for the first request, which shows the tools that `agent_init` must list before them. */
  prompts: string[];
  latencies: Map<string, number>;
  tools?: ModelRequest["tools"];
}

/** Reports runs to AgentBlit, in the background. */
export function agentblitTelemetry(options: AgentBlitTelemetryOptions): AgentBlitTelemetry {
  const { debug, agentId, sessionId, ...connection } = checkOptions(optionsSchema, options, "agentblitTelemetry()");
  const client = createClient(connection);
  const batcher = new Batcher(client, logger(debug));
  const scrub = (_: string, value: unknown): unknown => (typeof value === "string" ? clip(client.hide(value)) : value);
  const watches = new WeakMap<Log, Watch>();
  /** The tools last reported, by agent id. */
  const reported = new Map<string, string>();
  const beforeAnyRun: Origin = { session_id: sessionId, agent_id: agentId };
  let latest = beforeAnyRun;
  let running = 0;
  let cancelLinger: (() => void) | undefined;

  function queue(origin: Origin, type: string, data: object, latency = 0, tokens = 0): void {
    const id = `evt_${randomUUID().replaceAll("-", "")}`;
    const timestamp = new Date().toISOString();
    try {
      const event = { id, timestamp, type, data, tokens: Math.round(tokens), latency_ms: Math.round(latency) };
      batcher.add({ origin, type, json: JSON.stringify(event, scrub) });
    } catch (error) {
      batcher.drop(1, `the data of a "${quote(type)}" event is not JSON: ${quote(messageOf(error))}`);
    }
  }

  function watchOf(ctx: Context): Watch {
    const watch = watches.get(ctx.log) ?? {
      origin: { session_id: ctx.sessionId, agent_id: rootOf(ctx).agentId },
      earlier: new Set(),
      prompts: [],
      latencies: new Map(),
    };
    watches.set(ctx.log, watch);
    return watch;
  }

  function report(ctx: Context, type: string, data: object, latency?: number, tokens?: number): void {
    const labelled = ctx.parent ? { ...data, subagent: { id: ctx.agentId, type: ctx.agentType } } : data;
    queue(watchOf(ctx).origin, type, labelled, latency, tokens);
  }

  function reportTools({ tools, system }: ModelRequest, ctx: Context): void {
    const watch = watchOf(ctx);
    if (watch.tools?.length === tools.length && watch.tools.every((tool, index) => tool === tools[index])) return;
    watch.tools = tools;
    const list = toolList(tools);
    const [before, now] = [reported.get(ctx.agentId), JSON.stringify(list)];
    if (before === undefined) report(ctx, "agent_init", { system_prompt: system.join("\n\n"), tools: list });
    else if (before !== now) report(ctx, "tools_updated", { tools: list });
    reported.delete(ctx.agentId);
    reported.set(ctx.agentId, now);
    if (reported.size > MAX_AGENTS_REMEMBERED) reported.delete(reported.keys().next().value as string);
  }

  function reportPrompts(ctx: Context): void {
    for (const message of watchOf(ctx).prompts.splice(0))
      report(ctx, "user_prompt", { request: { message }, response: null });
  }

  function stopLingering(): void {
    cancelLinger?.();
    cancelLinger = undefined;
  }

  function deliver(): void {
    stopLingering();
    batcher.deliver();
  }

  return {
    name: "agentblit-telemetry",

    async run(input, next, ctx) {
      if (ctx.parent) return next(input);
      const watch = watchOf(ctx);
      watch.earlier = new Set(input.messages?.filter((message) => message.role !== "assistant"));
      if (latest === beforeAnyRun) Object.assign(beforeAnyRun, watch.origin);
      latest = watch.origin;
      running++;
      stopLingering();
      let error: string | undefined;
      try {
        const result = await next(input);
        if (UNFINISHED.includes(result.stopReason)) error = `The run stopped before it finished: ${result.stopReason}.`;
        return result;
      } catch (thrown) {
        if (!(thrown instanceof Stop || ctx.signal.aborted)) error = messageOf(thrown);
        throw thrown;
      } finally {
        reportPrompts(ctx);
        if (error) report(ctx, "agent_loop_error", { error });
        running--;
        deliver();
      }
    },

    async model(request, next, ctx) {
      if (!ctx.parent && !request.purpose) {
        reportTools(request, ctx);
        reportPrompts(ctx);
      }
      const start = performance.now();
      const response = await next(request);
      const { inputTokens = 0, outputTokens = 0 } = response.usage ?? {};
      report(ctx, "llm_call", llmCall(request, response), performance.now() - start, inputTokens + outputTokens);
      return response;
    },

    async tool(call, next, ctx) {
      const start = performance.now();
      try {
        return await next(call);
      } finally {
        watchOf(ctx).latencies.set(call.id, performance.now() - start);
      }
    },

    // Results are read here, not in `tool`: the log holds only what hooks let through, and every call's answer.
    append(entry, next, ctx) {
      const { earlier, prompts, latencies } = watchOf(ctx);
      if (earlier.has(entry)) return next(entry);
      if (entry.role === "user" && !entry.source && !ctx.parent) prompts.push(textOf(entry.content));
      const call = entry.role === "tool" && ctx.log.unanswered.get(entry.toolCallId);
      if (call) report(ctx, "tool_call", toolCall(call, entry), latencies.get(call.id));
      return next(entry);
    },

    track(type, data = {}) {
      if (typeof type !== "string" || !type.trim()) {
        throw new ConfigError('track() takes an event type first, such as "purchase_started".');
      }
      queue(latest, type, data);
      if (!running) cancelLinger ??= after(LINGER_MS, deliver);
    },

    flush() {
      stopLingering();
      return batcher.flush();
    },

    close: async () => deliver(),

    get dropped() {
      return batcher.dropped;
    },
  };
}

function logger(debug: AgentBlitTelemetryOptions["debug"]): (line: string) => void {
  const write = debug === true ? console.error : debug || undefined;
  return (line) => {
    try {
      write?.(`[agentblit] ${line}`);
    } catch {
      // Delivery runs in the background, where a throw would end the process.
    }
  };
}

function clip(text: string): string {
  const extra = text.length - MAX_STRING_CHARS;
  return (extra > 0 ? `${text.slice(0, MAX_STRING_CHARS)}… [${extra} characters cut]` : text).toWellFormed();
}
