import { ConfigError, type Context, callable, checkOptions, type Log, orStopped, type Plugin } from "@binho/core";
import * as v from "valibot";
import { dirSchema, fileStore } from "./file-store.ts";
import { Journal, storageError } from "./journal.ts";
import type { SessionInfo, SessionStore } from "./store.ts";

export interface ListSessionsOptions {
  /** The default store's folder. Default: `binho/sessions` in the user's state directory. */
  dir?: string;
  /** In place of the default store. */
  store?: SessionStore;
}

export interface SessionOptions extends ListSessionsOptions {
  /** Resumed if it exists, and created if not. Default: the run's `sessionId`. */
  id?: string;
  /** Starts a new session from the history of `id`, which stays as it is. */
  fork?: boolean;
}

const MAX_ID_CHARS = 256;

const storeShape = v.object({ open: callable(), read: callable(), list: callable() });
const storeEntries = {
  dir: dirSchema,
  store: v.optional(v.custom<SessionStore>((store) => v.is(storeShape, store), "an object with open, read and list")),
};
const idSchema = v.custom<string>(
  (id) => typeof id === "string" && id.length > 0 && id.length <= MAX_ID_CHARS,
  `a string of 1 to ${MAX_ID_CHARS} characters`,
);
const optionsSchema = v.strictObject({ id: v.optional(idSchema), fork: v.optional(v.boolean()), ...storeEntries });

/** Saves the root agent's conversation as it happens, and resumes one that was saved. */
export function session(options: SessionOptions = {}): Plugin {
  const { id, fork, ...place } = checkOptions(optionsSchema, options, "session()");
  if (fork && !id) throw new ConfigError('session(): Option "fork" needs the "id" of the session to start from.');
  const store = storeOf(place, "session()");
  const journals = new WeakMap<Log, Journal>();
  let forkId: string | undefined;

  function idFor({ sessionId }: Context): string {
    if (id && !fork) return id;
    if (sessionId !== id) return checkOptions(v.object({ sessionId: idSchema }), { sessionId }).sessionId;
    // The run is labelled with the original's id, which must not be written to.
    forkId ??= crypto.randomUUID();
    return forkId;
  }

  function journalOf(ctx: Context): Journal {
    const journal = journals.get(ctx.log) ?? new Journal(store, idFor(ctx), fork ? id : undefined);
    journals.set(ctx.log, journal);
    return journal;
  }

  return {
    name: "session",
    async run(input, next, ctx) {
      if (ctx.parent) return next(input);
      const journal = journalOf(ctx);
      const patch = { sessionId: journal.id };
      // Settled here, because further out a stop or an error would get the run's random id.
      return orStopped({ ...ctx, ...patch }, () => journal.whileOpen(input, ctx, (rest) => next(rest, patch)));
    },
    async append(entry, next, ctx) {
      if (!ctx.parent) await journalOf(ctx).save(entry, ctx);
      return next(entry);
    },
  };
}

/** Every saved session, the one last written to first. */
export async function listSessions(options: ListSessionsOptions = {}): Promise<SessionInfo[]> {
  const store = storeOf(checkOptions(v.strictObject(storeEntries), options, "listSessions()"), "listSessions()");
  const sessions = await store.list().catch((error) => Promise.reject(storageError("list the sessions", error)));
  return sessions.toSorted((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
}

function storeOf({ dir, store }: ListSessionsOptions, owner: string): SessionStore {
  if (dir && store) throw new ConfigError(`${owner}: Option "dir" is for the default store. Give it or "store".`);
  return store ?? fileStore({ dir });
}
