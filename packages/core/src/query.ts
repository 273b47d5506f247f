import { untilAborted } from "./abort.ts";
import { BinhoError } from "./errors.ts";
import { EventQueue } from "./event-queue.ts";
import type { AgentEvent, ResultEvent } from "./events.ts";
import type { Content } from "./messages.ts";
import type { Options } from "./options.ts";
import type { Plugin } from "./plugin.ts";
import { steering } from "./plugins/steering.ts";
import { checkPrompt, type QueryInput, runRoot } from "./run-root.ts";
import type { Infer, Schema } from "./schema.ts";

/** A run. It starts when it is first read or its result is asked for, and leaving a `for await` early aborts it. */
export interface Query<Output = unknown> extends AsyncIterableIterator<AgentEvent<Output>> {
  /** The `result` event, with or without iterating. */
  result(): Promise<ResultEvent<Output>>;
  /** Adds a user message at the next turn. Throws once the run can take no more. */
  send(message: Content): void;
  return(): Promise<IteratorResult<AgentEvent<Output>>>;
}

/** Runs an agent. The run ends in exactly one `result` event, or throws a `BinhoError`. */
export function query<S extends Schema = Schema>(input: QueryInput<Options<S>>): Query<Infer<S>> {
  return new Run(input) as Query as Query<Infer<S>>;
}

// Written out, because an async generator costs several promises an event and cannot be interrupted while it waits.
class Run implements Query {
  readonly #input: QueryInput;
  readonly #queue = new EventQueue();
  readonly #steering = steering();
  readonly #leaving = new AbortController();
  #outcome?: Promise<ResultEvent>;
  #state: "running" | "ended" | "read" = "running";
  #iterated = false;
  #awaited = false;

  constructor(input: QueryInput) {
    this.#input = input;
  }

  [Symbol.asyncIterator](): this {
    this.#iterated = true;
    return this;
  }

  async next(): Promise<IteratorResult<AgentEvent>> {
    this.#iterated = true;
    const outcome = this.#start();
    while (this.#state !== "read") {
      const event = this.#queue.take();
      if (event) return { done: false, value: event };
      if (this.#state === "ended") {
        this.#state = "read";
        return { done: false, value: await outcome };
      }
      await this.#queue.arrival();
    }
    return { done: true, value: undefined };
  }

  async return(): Promise<IteratorResult<AgentEvent>> {
    this.#state = "read";
    this.#leaving.abort();
    await this.#outcome?.catch(() => {});
    return { done: true, value: undefined };
  }

  result(): Promise<ResultEvent> {
    // Whoever awaits the result may have stopped reading, so the run no longer waits for them.
    this.#awaited = true;
    this.#queue.unblock();
    return this.#start();
  }

  send(message: Content): void {
    checkPrompt(message);
    if (this.#state !== "running" || !this.#steering.offer(message)) {
      throw new BinhoError(
        "This run has ended, so the message was not sent. Start a new query with the result's messages.",
      );
    }
  }

  #start(): Promise<ResultEvent> {
    if (this.#outcome) return this.#outcome;
    const pace: Plugin = {
      name: "pace",
      model: async (request, next, ctx) => {
        const room = this.#awaited ? undefined : this.#queue.room();
        if (room) await untilAborted(room, ctx.signal);
        return next(request);
      },
    };
    this.#outcome = runRoot(this.#input, {
      signal: this.#leaving.signal,
      surround: (plugins) => [pace, this.#steering.outer, ...plugins, this.#steering.inner],
      push: (event) => {
        if (this.#iterated && this.#state === "running") this.#queue.push(event);
      },
    });
    const end = (): void => {
      if (this.#state === "running") this.#state = "ended";
      this.#queue.wake();
    };
    this.#outcome.then(end, end);
    return this.#outcome;
  }
}
