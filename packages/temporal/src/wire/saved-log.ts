import type { JsonObject, Log, Message } from "@binho/core";

/** A log as plain data, without what splices have taken out of it. */
export interface SavedLog {
  messages: Message[];
  state: JsonObject;
  callIds: string[];
  started: string[];
}

export function saveLog({ messages, state, callIds, started }: Log): SavedLog {
  return { messages, state, callIds: [...callIds.keys()], started: [...started] };
}

/** Fills an empty log. */
export function loadLog(log: Log, { messages, state, callIds, started }: SavedLog): Log {
  for (const message of messages) log.add(message);
  Object.assign(log.state, state);
  log.callIds.clear();
  for (const id of callIds) log.callIds.set(id, log.callIds.size);
  for (const id of started) log.started.add(id);
  return log;
}
