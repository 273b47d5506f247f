import { type Cancellable, cancellable, deferred, stopIfAborted } from "./abort.ts";
import { abandonCalls, answer, MAY_HAVE_RUN } from "./answer.ts";
import { callTool } from "./call-tool.ts";
import { Stop } from "./errors.ts";
import type { EmittedEvent, PendingApproval } from "./events.ts";
import { usableId } from "./history.ts";
import { limiter } from "./limiter.ts";
import type { ToolUse } from "./messages.ts";
import type { ModelResponse, RawToolCall } from "./model.ts";
import { parseCall } from "./parse-call.ts";
import type { Context } from "./plugin.ts";
import type { Tool, ToolResult } from "./tool.ts";

const MAX_PARALLEL_CALLS = 32;

/** The tool calls of one reply, from their first appearance in the stream to their results. */
export class Batch {
  readonly #tools: readonly Tool[];
  readonly #ctx: Context;
  readonly #limit = limiter(MAX_PARALLEL_CALLS);
  readonly #replyEnded = deferred<void>();
  /** By id, in the order asked. */
  readonly #asked = new Map<string, { raw: RawToolCall; call: ToolUse }>();
  readonly #dispatched = new Map<ToolUse, Promise<ToolResult>>();
  #scope?: Cancellable;

  constructor(tools: readonly Tool[], ctx: Context) {
    this.#tools = tools;
    this.#ctx = ctx;
  }

  /** Stands in for `emit` during the model call. */
  readonly observe = (event: EmittedEvent): void => {
    if (event.type === "retry") this.close();
    if (event.type === "tool_call_ready") this.#startEarly(event.call);
    else this.#ctx.emit(event);
  };

  /** The reply's calls, parsed and announced. */
  accept({ toolCalls, finishReason }: ModelResponse): ToolUse[] {
    const early = [...this.#asked.values()];
    if (!early.every(({ raw }, index) => sameCall(raw, toolCalls[index]))) {
      this.close();
      for (const { id, name } of early.map(({ call }) => call)) {
        this.#ctx.emit({
          type: "tool_result",
          id,
          name,
          output: "Withdrawn: the final reply changed its calls.",
          isError: true,
        });
      }
    }
    for (const raw of toolCalls.slice(this.#asked.size)) {
      this.#announce(raw, finishReason === "length" && raw === toolCalls.at(-1));
    }
    return [...this.#asked.values()].map(({ call }) => call);
  }

  /** Answers the log's unanswered calls. Only those that await approval, and those behind them, are left open. */
  async run(): Promise<void> {
    const ctx = this.#ctx;
    const calls = [...ctx.log.unanswered.values()];
    for (const call of calls) if (!this.#asked.has(call.id)) this.#emitUse(call);
    this.#replyEnded.resolve();
    const pending: PendingApproval[] = [];
    const failures: unknown[] = [];
    for (const group of this.#groups(calls)) {
      const held = pending.length > 0;
      const settle = async (call: ToolUse): Promise<void> => {
        try {
          await answer(call, await (this.#dispatched.get(call) ?? this.#dispatch(call, held)), ctx);
        } catch (error) {
          if (error instanceof Stop && error.reason === "awaiting_approval") pending.push(...error.pendingApprovals);
          else if (failures.push(error)) this.#scope?.abort();
        }
      };
      await Promise.all(group.map(settle));
      if (!failures.length) continue;
      await abandonCalls(ctx, (call) =>
        this.#dispatched.has(call) && this.#toolOf(call)?.readOnly
          ? "Interrupted before it finished."
          : "Not started: the run stopped first.",
      );
      throw failures[0];
    }
    if (ctx.log.unanswered.size) throw new Stop("awaiting_approval", pending);
  }

  /** Forgets what was asked, and aborts whatever of it is still running. */
  close(): void {
    if ([...this.#dispatched.keys()].some((call) => !this.#isAnswered(call))) this.#scope?.abort();
    this.#scope?.release();
    this.#scope = undefined;
    this.#asked.clear();
    this.#dispatched.clear();
  }

  /** Starts a read-only call that no other kind precedes. */
  #startEarly(raw: RawToolCall): void {
    const onlyReadsSoFar = this.#dispatched.size === this.#asked.size;
    const call = this.#announce(raw, false);
    // A failure surfaces when `run` awaits this call, or is void with the reply.
    if (onlyReadsSoFar && this.#toolOf(call)?.readOnly) this.#dispatch(call, false).catch(() => {});
  }

  #isAnswered({ id }: ToolUse): boolean {
    return this.#ctx.log.callIds.has(id) && !this.#ctx.log.unanswered.has(id);
  }

  #announce(raw: RawToolCall, atLimit: boolean): ToolUse {
    const { callIds } = this.#ctx.log;
    const id = usableId(
      raw.id,
      callIds.size + this.#asked.size + 1,
      (taken) => callIds.has(taken) || this.#asked.has(taken),
    );
    const call = parseCall(id, raw, atLimit);
    this.#asked.set(id, { raw: { ...raw }, call });
    this.#emitUse(call);
    return call;
  }

  #emitUse({ id, name, input }: ToolUse): void {
    this.#ctx.emit({ type: "tool_use", id, name, arguments: input });
  }

  #toolOf(call: ToolUse): Tool | undefined {
    return this.#tools.find((tool) => tool.name === call.name);
  }

  /** Neighbours that may run together form a group; any other call is a group by itself. */
  #groups(calls: ToolUse[]): ToolUse[][] {
    const groups: ToolUse[][] = [];
    let open: ToolUse[] | undefined;
    for (const call of calls) {
      const tool = this.#toolOf(call);
      const shares = tool?.readOnly || tool?.concurrent;
      if (shares && open) open.push(call);
      else groups.push([call]);
      open = shares ? groups.at(-1) : undefined;
    }
    return groups;
  }

  #dispatch(call: ToolUse, held: boolean): Promise<ToolResult> {
    this.#scope ??= cancellable(this.#ctx.signal);
    const patch = { signal: this.#scope.signal, replyEnded: this.#replyEnded.promise, held };
    const result = this.#limit(() => this.#call(call, patch));
    this.#dispatched.set(call, result);
    return result;
  }

  async #call(call: ToolUse, patch: Pick<Context, "signal" | "replyEnded" | "held">): Promise<ToolResult> {
    stopIfAborted(patch.signal);
    if (this.#ctx.log.started.has(call.id)) return MAY_HAVE_RUN;
    return callTool(call, this.#tools, this.#ctx, patch);
  }
}

function sameCall(a: RawToolCall, b: RawToolCall | undefined): boolean {
  return a.name === b?.name && a.arguments.trim() === b.arguments.trim();
}
