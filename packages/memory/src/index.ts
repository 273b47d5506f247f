export { type FileStoreOptions, fileStore } from "./file-store.ts";
export { type ListSessionsOptions, listSessions, type SessionOptions, session } from "./session.ts";
export type { OpenSession, SessionErrorKind, SessionInfo, SessionStore } from "./store.ts";
export { SessionError } from "./store.ts";
export { type SummarizerOptions, summarizer } from "./summarizer.ts";
