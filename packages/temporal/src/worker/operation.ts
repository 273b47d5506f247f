import type { Context } from "@binho/core";
import { type Cancellable, type Deferred, deferred } from "@binho/core/host";
import { DurabilityError, settle, toWire } from "../wire/errors.ts";
import type { Ask, Outcome, Settled } from "../wire/protocol.ts";

const OPERATION = Symbol("operation");
type Marked = Context & { [OPERATION]?: Operation };

/** A run, model call or tool call on the worker. It spans several activities when it has to wait for the workflow. */
export class Operation {
  readonly key: string;
  readonly abort: () => void;
  readonly ended: Promise<void>;
  readonly #asks = new Map<number, { ask: Ask; answer: Deferred<Settled> }>();
  #asked = 0;
  #settled?: Settled;
  #news = deferred<void>();
  #isDropped = false;

  constructor(
    key: string,
    { signal, abort, release }: Cancellable,
    work: (patch: Partial<Context>) => Promise<unknown>,
  ) {
    this.key = key;
    this.abort = abort;
    this.ended = settle(work({ signal, [OPERATION]: this } as Partial<Context>)).then((settled) => {
      release();
      this.#settled = settled;
      this.#news.resolve();
    });
  }

  /** The operation that `ctx` is inside. A subagent's run is inside its parent's Task call. */
  static of(ctx: Marked): Operation {
    return ctx[OPERATION] ?? Operation.of(ctx.parent as Context);
  }

  async ask(ask: Ask): Promise<Settled> {
    const answer = deferred<Settled>();
    this.#asks.set(this.#asked++, { ask, answer });
    this.#news.resolve();
    const settled = this.#isDropped ? undefined : await answer.promise;
    if (!settled || this.#isDropped) throw dropped();
    return settled;
  }

  answer(ask: number, settled: Settled): void {
    this.#asks.get(ask)?.answer.resolve(settled);
    this.#asks.delete(ask);
  }

  /** Its end, or else the oldest thing that it waits for. */
  async outcome(): Promise<Outcome> {
    for (;;) {
      if (this.#settled) return this.#settled;
      for (const [id, { ask }] of this.#asks) return { ask: id, ...ask };
      this.#news = deferred();
      await this.#news.promise;
    }
  }

  /** Unwinds it with an error and not a result, so that plugins clean up without taking the run to have stopped. */
  drop(): void {
    this.#isDropped = true;
    this.abort();
    for (const id of this.#asks.keys()) this.answer(id, { error: toWire(dropped()) });
  }
}

function dropped(): Error {
  return new DurabilityError("The run has left this worker.");
}
