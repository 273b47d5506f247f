import { randomUUID } from "node:crypto";
import type { AgentBlitTelemetry } from "@binho/agentblit";
import {
  BinhoError,
  ConfigError,
  type Content,
  type Context,
  type Options as CoreOptions,
  checkOptions,
  count,
  type Infer,
  type JsonObject,
  keptOpen,
  type Message,
  optionEntries,
  type Plugin,
  type Query,
  type QueryInput,
  query,
  type RunResult,
  type Schema,
  type StopReason,
  type Tool,
} from "@binho/core";
import * as v from "valibot";
import { askAtTerminal } from "./ask-at-terminal.ts";
import { type Assembled, toCoreOptions } from "./assemble.ts";
import { Conversation } from "./conversation.ts";
import { type Options, optionsSchema } from "./options.ts";

const TOOL_HINT = "Use tools when they help answer accurately.";
const FINISHED: StopReason[] = ["end_turn", "tool_terminate", "aborted"];

export interface AgentOptions<S extends Schema = Schema> extends Options<S> {
  /** Added to `tools`. */
  customTools?: readonly Tool[];
  /** Model calls in one run, unless `maxTurns` is given. Default 25. */
  maxToolRounds?: number;
}

/** For one run. Its `signal` aborts that run alone. */
export interface RunOptions extends Omit<QueryInput, "prompt" | "options"> {
  signal?: AbortSignal;
}

/** `Agent.run` stopped before the model had finished. */
export class IncompleteRunError extends BinhoError {
  override name = "IncompleteRunError";
  readonly stopReason: StopReason;

  constructor(result: RunResult) {
    super(`The run stopped before it finished: ${result.stopReason}.`);
    this.stopReason = result.stopReason;
    Object.defineProperty(this, "result", { value: result, enumerable: false });
  }
}

const agentSchema = v.strictObject({
  ...optionsSchema.entries,
  customTools: optionEntries.tools,
  maxToolRounds: v.optional(count(1)),
});

/** One conversation. Connections stay open from run to run, until `close`. */
export class Agent<S extends Schema = Schema> {
  readonly agentId: string;
  readonly sessionId: string;
  readonly #options: Assembled<S>;
  readonly #conversation: Conversation;
  readonly #telemetry?: AgentBlitTelemetry;
  readonly #registered = new Map<string, Tool>();

  constructor(options: AgentOptions<S>) {
    checkOptions(agentSchema, options);
    const { customTools = [], maxToolRounds = 25, systemPrompt = "", tools, ...rest } = options;
    this.agentId = options.agentId ?? randomUUID();
    this.sessionId = options.sessionId ?? (options.session?.fork ? undefined : options.session?.id) ?? randomUUID();
    this.#options = toCoreOptions({
      ...rest,
      agentId: this.agentId,
      sessionId: this.sessionId,
      tools: [...(tools ?? []), ...customTools],
      systemPrompt: systemPrompt.includes(TOOL_HINT) ? systemPrompt : `${systemPrompt}\n\n${TOOL_HINT}`.trimStart(),
      maxTurns: options.maxTurns ?? maxToolRounds,
      maxHistory: options.maxHistory ?? 5,
      approvalCallback:
        options.approvalCallback ?? (process.stderr.isTTY && process.stdin.isTTY ? askAtTerminal : undefined),
    });
    this.#conversation = new Conversation(options.session !== undefined);
    this.#telemetry = this.#options.plugins.find((plugin): plugin is AgentBlitTelemetry => "track" in plugin);
  }

  /** The conversation as the last run left it. */
  get messages(): readonly Message[] {
    return this.#conversation.messages;
  }

  /** Yields the root agent's text. Throws unless the model finishes or the caller aborts. */
  async *run(message?: Content, options?: RunOptions): AsyncGenerator<string, void> {
    for await (const event of this.#start(message, options, [textIsFinal])) {
      if (event.type === "text_delta" && !event.parentAgentId) yield event.delta;
      if (event.type === "result" && !FINISHED.includes(event.stopReason)) throw new IncompleteRunError(event);
    }
  }

  /** Yields every event, as `query` does. Without a message, it resumes calls that await approval. */
  stream(message?: Content, options?: RunOptions): Query<Infer<S>> {
    return this.#start(message, options, []);
  }

  /** Offers a tool from the next run on, in place of any other of its name. */
  registerTool(tool: Tool): void {
    checkOptions(v.strictObject({ tools: optionEntries.tools }), { tools: [tool] }, "registerTool()");
    this.#registered.set(tool.name, tool);
  }

  /** Queues a custom AgentBlit event. Without telemetry it does nothing. */
  track(type: string, data?: JsonObject): void {
    this.#telemetry?.track(type, data);
  }

  /** Waits, for a bounded time, until queued AgentBlit events are delivered. */
  async flush(): Promise<void> {
    await this.#telemetry?.flush();
  }

  /** Aborts any run, delivers queued events and closes connections. */
  async close(): Promise<void> {
    if (this.#conversation.isClosed) return;
    await this.#conversation.close();
    await Promise.all([
      this.flush(),
      ...[...this.#options.plugins, this.#options.provider].map((plugin) => plugin.close?.()),
    ]);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #start(prompt: Content | undefined, { signal, ...overrides }: RunOptions = {}, extra: Plugin[]): Query<Infer<S>> {
    const options = (): CoreOptions<S> => {
      if (this.#conversation.isClosed) throw new ConfigError("This agent is closed.");
      const { tools = [], plugins, provider } = this.#options;
      const kept = tools.filter((entry) => typeof entry === "string" || !this.#registered.has(entry.name));
      return {
        ...this.#options,
        tools: [...kept, ...this.#registered.values()],
        provider: keptOpen(provider),
        plugins: [this.#conversation.join(signal), ...extra, ...plugins.map(keptOpen)],
      };
    };
    return query({ ...overrides, prompt, options });
  }
}

/** Text that was yielded cannot be taken back, so a turn that has produced some is not retried. */
const textIsFinal: Plugin = {
  name: "text-is-final",
  model(request, next, ctx) {
    if (ctx.parent) return next(request);
    let isSilent = true;
    const emit: Context["emit"] = (event) => {
      if (event.type === "text_delta") isSilent = false;
      ctx.emit(event);
    };
    return next(request, { emit, canRetry: () => isSilent });
  },
};
