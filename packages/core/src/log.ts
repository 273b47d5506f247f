import type { Entry, JsonObject, Message, ToolMessage, ToolUse } from "./messages.ts";

/** An agent's only state: what its entries add up to. Replaying the same entries gives the same log. */
export class Log {
  readonly messages: Message[] = [];
  /** Every message's `state`, merged by key. */
  readonly state: JsonObject = {};
  /** The last reply's calls that have no result yet, in the order asked. */
  readonly unanswered = new Map<string, ToolUse>();
  /** Those of them that began to run and may have had effects. */
  readonly started = new Set<string>();
  /** Every call id so far, with its place in the order asked. */
  readonly callIds = new Map<string, number>();

  /** Applies an entry without telling plugins, as loading a session does. New entries go through `ctx.append`. */
  add(entry: Entry): void {
    if (entry.role === "started") {
      this.started.add(entry.toolCallId);
    } else if (entry.role === "splice") {
      // Not as arguments to `splice`, which overflow the stack in a long conversation.
      const rest = this.messages.splice(entry.start).slice(entry.count);
      for (const message of [...entry.messages, ...rest]) this.messages.push(message);
    } else if (entry.role === "assistant") {
      this.messages.push(entry);
      for (const call of entry.toolCalls ?? []) {
        this.unanswered.set(call.id, call);
        this.callIds.set(call.id, this.callIds.size);
      }
    } else {
      if (entry.role === "tool") this.#addResult(entry);
      else this.messages.push(entry);
      Object.assign(this.state, entry.state);
    }
  }

  /** Results are logged as they finish, so that a crash loses none, but read in the order asked. */
  #addResult(result: ToolMessage): void {
    const place = (message: ToolMessage): number => this.callIds.get(message.toolCallId) ?? 0;
    const before = this.messages.findLastIndex((message) => message.role !== "tool" || place(message) < place(result));
    this.messages.splice(before + 1, 0, result);
    this.unanswered.delete(result.toolCallId);
    this.started.delete(result.toolCallId);
  }
}
