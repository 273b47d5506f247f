import {
  type ApprovalCallback,
  type Context,
  cancellable,
  type Log,
  type Options,
  type Plugin,
  type RunInput,
  type RunResult,
} from "@binho/core";
import { orStopped, receive, resultOf, runRoot } from "@binho/core/host";
import { DurabilityError, toWire, unwrap } from "../wire/errors.ts";
import { type Call, type Finish, type Note, type Request, type Restored, ROOT } from "../wire/protocol.ts";
import { loadLog } from "../wire/saved-log.ts";
import { hostModelCall, hostToolCall, type Looping } from "./calls.ts";
import type { Configuration } from "./configuration.ts";
import { Operation } from "./operation.ts";
import { Report } from "./report.ts";

/**
 * The worker's half of a run: core's agent with all its plugins, as in-process, but for the loop. Where the loop would
 * begin, the `run` operation waits for the workflow, which calls back in for each model and tool call.
 */
export class HostedRun {
  readonly report = new Report();
  readonly #id: string;
  readonly #configuration: Configuration;
  readonly #operations = new Map<string, Operation>();
  readonly #looping = new Map<string, Looping>();
  /** By origin, the agents that began on another worker and have not been entered here. */
  readonly #restored = new Map<string, Restored>();
  readonly #agents = new WeakMap<Log, { key: string; isResuming: boolean }>();

  constructor(id: string, configuration: Configuration) {
    this.#id = id;
    this.#configuration = configuration;
  }

  /** Applies a request's notes and acts on its call. Resolves to the operation whose outcome is the reply. */
  async accept({ key, call, agent, notes }: Request): Promise<Operation | undefined> {
    const failure = await this.#hear(agent, notes);
    const known = this.#operations.get(key);
    if (call.op === "abort") return void known?.abort();
    if (call.op === "answer") known?.answer(call.ask, failure ? { error: toWire(failure.error) } : call.answer);
    if (known || call.op === "answer") return known;
    const looping = this.#looping.get(agent);
    const operation = new Operation(key, cancellable(looping?.ctx.signal), async (patch) => {
      if (failure) throw failure.error;
      if (call.op === "run") return this.#run(call, patch);
      if (!looping) throw new DurabilityError("The workflow called for an agent that is not running.");
      if (call.op === "model") return hostModelCall(looping, call.turn, patch);
      return hostToolCall(looping, call.id, { ...patch, held: call.held });
    });
    this.#operations.set(key, operation);
    return operation;
  }

  forget({ key }: Operation): void {
    this.#operations.delete(key);
  }

  /** Resolves once its plugins have cleaned up. */
  async drop(): Promise<void> {
    for (const operation of this.#operations.values()) operation.drop();
    await this.#operations.get("run")?.ended;
  }

  async #hear(key: string, notes: Note[]): Promise<{ error: unknown } | undefined> {
    const ctx = this.#looping.get(key)?.ctx;
    let failure: { error: unknown } | undefined;
    for (const note of notes) {
      this.report.changeOf(key).heard++;
      try {
        if ("entry" in note) await ctx?.append(note.entry);
        else ctx?.emit(note.event);
      } catch (error) {
        failure ??= { error };
      }
    }
    return failure;
  }

  async #run({ start, agentId, restored }: Extract<Call, { op: "run" }>, patch: Partial<Context>): Promise<Finish> {
    for (const agent of restored) this.#restored.set(agent.origin, agent);
    const { agent: _, messages, ...input } = start;
    const options = async (): Promise<Options> => {
      const given = await this.#configuration.optionsFor({ id: this.#id });
      return {
        ...given,
        agentId: given.agentId ?? agentId,
        sessionId: given.sessionId ?? this.#id,
        messages: messages ?? given.messages,
        approvalCallback: orWait(given.approvalCallback),
      };
    };
    let logged: Context["messages"] = [];
    const inOperation: Plugin = {
      name: "temporal-operation",
      run(input, next, ctx) {
        if (ctx.parent) return next(input);
        logged = ctx.messages;
        return next(input, patch);
      },
    };
    const { type, ...ended } = await runRoot(
      { ...input, options },
      {
        signal: patch.signal as AbortSignal,
        push: (event) => this.report.emit(event),
        surround: (plugins) => [inOperation, this.#entrance, ...plugins],
        loop: this.#loop,
      },
    );
    const { agentId: __, messages: told, ...rest } = ended;
    const isLog = told.length === logged.length && told.every((message, index) => message === logged[index]);
    return isLog ? rest : { ...rest, messages: told };
  }

  /** An agent that began on another worker is entered again with its input, and gets its log. */
  readonly #entrance: Plugin = {
    name: "temporal",
    run: async (input, next, ctx) => {
      if (this.#agents.has(ctx.log)) return next(input);
      const origin = Operation.of(ctx).key;
      const restored = this.#restored.get(origin);
      this.#restored.delete(origin);
      if (restored) {
        loadLog(ctx.log, restored.log);
        Object.assign(ctx.meter, restored.meter);
        // Not a patch, because the parent reads the id from this object when it labels events.
        if (ctx.parent) ctx.agentId = restored.key;
      }
      const key = ctx.parent ? ctx.agentId : ROOT;
      this.#agents.set(ctx.log, { key, isResuming: !!restored });
      this.report.watch(key, ctx);
      try {
        return await next(input);
      } finally {
        if (ctx.parent) this.report.unwatch(key);
      }
    },
  };

  /** Stands where the loop would. */
  readonly #loop = async (input: RunInput, ctx: Context): Promise<RunResult> => {
    const agent = this.#agents.get(ctx.log);
    if (!agent) throw new DurabilityError('A plugin that replaces "log" cannot run on Temporal.');
    // A restored log holds the input already.
    if (!agent.isResuming) await receive(input, ctx);
    agent.isResuming = false;
    const { agentId, sessionId, options } = ctx;
    const loop = {
      agent: agent.key,
      agentId,
      sessionId,
      maxTurns: Math.min(options.maxTurns, Number.MAX_SAFE_INTEGER),
      provider: options.provider.name,
    };
    this.#looping.set(agent.key, { ctx });
    const end = await Operation.of(ctx).ask({ loop });
    this.#looping.delete(agent.key);
    return orStopped(ctx, async () => {
      const { stopReason, pendingApprovals } = unwrap<RunResult>(end);
      return { ...resultOf(ctx, stopReason), pendingApprovals };
    });
  };
}

/** With no callback, or on "defer", the call waits in the workflow for a client's answer. */
function orWait(callback: ApprovalCallback = () => "defer"): ApprovalCallback {
  return async (name, input, ctx) => {
    const answer = await callback(name, input, ctx);
    if (answer !== "defer") return answer;
    const { agentId, toolCallId } = ctx;
    return unwrap(await Operation.of(ctx).ask({ approval: { name, input, toolCallId, agentId } }));
  };
}
