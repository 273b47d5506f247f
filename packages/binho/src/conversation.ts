import { cancellable, type Message, onAbort, type Plugin, untilAborted } from "@binho/core";

/** One history across many runs, which take their turns in the order they start. */
export class Conversation {
  /** Empty until the first run has ended. */
  messages: readonly Message[] = [];
  readonly #isStored: boolean;
  readonly #closing = new AbortController();
  #idle: Promise<unknown> = Promise.resolve();

  /** A conversation that a session stores is loaded by that session, not from memory. */
  constructor(isStored: boolean) {
    this.#isStored = isStored;
  }

  /** The outermost plugin of one run. */
  join(callSignal: AbortSignal | undefined): Plugin {
    return {
      name: "conversation",
      run: async (input, next, ctx) => {
        if (ctx.parent) return next(input);
        const { signal, abort, release } = cancellable(ctx.signal);
        const releases = [
          release,
          ...[this.#closing.signal, callSignal].map((other) => other && onAbort(other, abort)),
        ];
        const previous = this.#idle;
        const run = untilAborted(previous, signal).then(async () => {
          if (!this.#isStored) for (const message of this.messages) ctx.log.add(message);
          try {
            if (!this.messages.length) return await next(input, { signal });
            // The caller's own `messages` open the conversation, once.
            return await next({ prompt: input.prompt }, { signal, options: { ...ctx.options, messages: undefined } });
          } finally {
            if (ctx.messages.length) this.messages = ctx.messages;
          }
        });
        this.#idle = Promise.allSettled([previous, run]).then(() => {});
        return run.finally(() => {
          for (const stopWatching of releases) stopWatching?.();
        });
      },
    };
  }

  get isClosed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** Aborts every run, under way or waiting, and resolves when they have ended. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#idle;
  }
}
