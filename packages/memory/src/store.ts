import { BinhoError, type Entry } from "@binho/core";

export interface SessionInfo {
  id: string;
  /** ISO 8601, in UTC. */
  createdAt: string;
  /** When the last entry was saved. ISO 8601, in UTC. */
  updatedAt: string;
  /** The working directory of the run that created it. */
  cwd: string;
  /** The start of its first prompt, on one line. */
  title: string;
}

/** Where sessions are kept. An id is any text: a store must not treat it as a path. */
export interface SessionStore {
  /** Becomes the session's only writer, or throws a `SessionError` of kind `locked`. The session need not exist. */
  open(id: string, warn: (message: string) => void): Promise<OpenSession>;
  /** A session's entries, or none if it does not exist. Changes nothing, and works while it has a writer. */
  read(id: string): Promise<Entry[]>;
  /** In any order. */
  list(): Promise<SessionInfo[]>;
}

/** Calls never overlap. What a call has saved by the time it settles must outlive the process. */
export interface OpenSession {
  /** What was saved before it was opened. */
  entries: Entry[];
  /** Starts a session that has no entries, with all of these or, on failure, none. */
  create(about: Pick<SessionInfo, "cwd" | "title">, entries: readonly Entry[]): void | Promise<void>;
  append(entry: Entry): void | Promise<void>;
  /** Lets the next writer in. */
  close(): void | Promise<void>;
}

export type SessionErrorKind = "locked" | "not_found" | "damaged" | "newer_format" | "too_large" | "storage";

/** A session could not be opened or saved. */
export class SessionError extends BinhoError {
  override name = "SessionError";
  readonly kind: SessionErrorKind;

  constructor(kind: SessionErrorKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}
