import { ConfigError, type Context, type Entry, limiter, messageOf, type RunInput, textOf } from "@binho/core";
import { isRequest } from "./is-request.ts";
import { mendingOf, replay } from "./replay.ts";
import { type OpenSession, SessionError, type SessionStore } from "./store.ts";

const TITLE_CHARS = 200;

/** Keeps one root agent's log and its saved session the same. */
export class Journal {
  readonly id: string;
  readonly #store: SessionStore;
  readonly #forkOf: string | undefined;
  readonly #inTurn = limiter(1);
  #session?: OpenSession;
  #users = 0;
  /** How many entries are saved. Absent until they have been loaded. */
  #length?: number;
  #failure?: unknown;

  constructor(store: SessionStore, id: string, forkOf: string | undefined) {
    this.id = id;
    this.#store = store;
    this.#forkOf = forkOf;
  }

  /** Holds the session for as long as `work` takes, and gives it the part of `input` that is not in the log yet. */
  async whileOpen<T>(input: RunInput, ctx: Context, work: (rest: RunInput) => Promise<T>): Promise<T> {
    this.#users++;
    try {
      const rest = await this.#step("open", () => (this.#session ? input : this.#open(input, ctx)));
      const result = await work(rest);
      if (this.#failure) throw this.#failure;
      return result;
    } finally {
      // A run that was aborted ends as such, whatever it throws.
      if (this.#failure && ctx.signal.aborted) ctx.emit({ type: "warning", message: messageOf(this.#failure) });
      await this.#inTurn(() => this.#leave(ctx));
    }
  }

  save(entry: Entry, ctx: Context): Promise<void> {
    const append = (): Promise<void> => this.#step("save", () => this.#append(entry));
    // A plugin further out may add an entry before or after the run.
    return this.#users ? append() : this.whileOpen({ prompt: isRequest(entry) ? entry.content : "" }, ctx, append);
  }

  /** After one failure nothing more is written, since a history with a gap could repeat a call. */
  #step<T>(verb: string, work: () => T | Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      if (this.#failure) throw this.#failure;
      try {
        return await work();
      } catch (error) {
        this.#failure = storageError(`${verb} the session ${JSON.stringify(this.id)}`, error);
        throw this.#failure;
      }
    });
  }

  async #append(entry: Entry): Promise<void> {
    await (this.#session as OpenSession).append(entry);
    (this.#length as number)++;
  }

  async #open(input: RunInput, ctx: Context): Promise<RunInput> {
    const session = await this.#store.open(this.id, (message) => ctx.emit({ type: "warning", message }));
    this.#session = session;
    if (this.#length === undefined) return this.#load(session, input, ctx);
    if (this.#length === session.entries.length) return input;
    throw new SessionError("locked", `Another run wrote to the session ${JSON.stringify(this.id)} during this one.`);
  }

  async #load(session: OpenSession, input: RunInput, ctx: Context): Promise<RunInput> {
    const isNew = !session.entries.length;
    const source = (isNew && this.#forkOf) || this.id;
    const history = source === this.id ? session.entries : await this.#store.read(source);
    const { messages = [], prompt } = input;
    const name = JSON.stringify(source);
    if (history.length && ctx.options.messages?.length) {
      throw new ConfigError(`The session ${name} already has a history. Leave out "messages", or use a new id.`);
    }
    if (!history.length && (this.#forkOf || (prompt === undefined && !messages.length))) {
      const fix = this.#forkOf ? "fork. Check its id and folder" : "resume. Check its id and folder, or give a prompt";
      throw new SessionError("not_found", `There is no session ${name} to ${fix}.`);
    }
    // Saved at once, because a crash between a call and its result would leave the call to be run again.
    const entries = history.length ? history : messages;
    replay(entries, ctx.log, name);
    if (isNew) await session.create({ cwd: ctx.cwd, title: titleOf(entries, input) }, entries);
    this.#length = entries.length;
    const mending = mendingOf(ctx.log);
    if (mending) {
      await this.#append(mending);
      ctx.log.add(mending);
    }
    return history.length ? input : { prompt };
  }

  async #leave(ctx: Context): Promise<void> {
    const session = this.#session;
    if (--this.#users) return;
    this.#session = undefined;
    try {
      await session?.close();
    } catch (error) {
      ctx.emit({ type: "warning", message: `The session was not released: ${messageOf(error)}` });
    }
  }
}

function titleOf(entries: readonly Entry[], { prompt = "" }: RunInput): string {
  const text = textOf(entries.find(isRequest)?.content ?? prompt);
  // Titles are printed, so nothing that a terminal obeys is kept.
  const line = text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
  return line.slice(0, TITLE_CHARS).toWellFormed();
}

/** Types what a store threw. */
export function storageError(action: string, cause: unknown): Error {
  if (cause instanceof SessionError || cause instanceof ConfigError) return cause;
  return new SessionError("storage", `Could not ${action}: ${messageOf(cause)}`, { cause });
}
