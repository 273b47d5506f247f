import type { Entry, UserMessage } from "@binho/core";

/** Whether the user wrote this, and not a plugin. */
export function isRequest(entry: Entry): entry is UserMessage {
  return entry.role === "user" && !entry.source;
}
