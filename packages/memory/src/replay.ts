import { type Entry, type Log, repairHistory } from "@binho/core";
import { SessionError } from "./store.ts";

/** Rebuilds a log from saved entries. */
export function replay(entries: readonly Entry[], log: Log, name: string): void {
  for (const [index, entry] of entries.entries()) {
    if (entry.role === "splice" && entry.start + entry.count > log.messages.length) {
      throw new SessionError(
        "damaged",
        `Entry ${index + 1} of the session ${name} replaces messages that are missing. Restore them, or use a new id.`,
      );
    }
    log.add(entry);
  }
}

/** The entry that makes a loaded history valid, if it needs one. Only the last reply's calls are left to the loop. */
export function mendingOf({ messages, unanswered }: Log): Entry | undefined {
  const repaired = repairHistory(messages);
  const last = repaired.findLast((message) => message.role !== "tool");
  const open = new Set(last?.role === "assistant" ? last.toolCalls?.map((call) => call.id) : []);
  for (const id of unanswered.keys()) if (!open.has(id)) unanswered.delete(id);
  const sound = repaired.filter((message) => message.role !== "tool" || !unanswered.has(message.toolCallId));
  if (sound.length === messages.length && sound.every((message, index) => message === messages[index])) return;
  return { role: "splice", start: 0, count: messages.length, messages: sound };
}
