import { type Deferred, deferred } from "./abort.ts";
import type { AgentEvent } from "./events.ts";

/** With this many events unread, deltas are joined. At half as many, the next model call waits. */
const BACKLOG = 1024;
const MAX_UNREAD_PROGRESS_CHARS = 1_000_000;

/** Carries events from a run to its one consumer, in bounded memory however slowly they are read. */
export class EventQueue {
  #incoming: AgentEvent[] = [];
  /** Reversed, so that taking the oldest is a `pop`. */
  #outgoing: AgentEvent[] = [];
  #progressChars = 0;
  #arrival?: Deferred<void>;
  #room?: Deferred<void>;

  get #unread(): number {
    return this.#incoming.length + this.#outgoing.length;
  }

  /** Behind a backlog, text joins the delta before it, and progress, which is only of use while fresh, is dropped. */
  push(event: AgentEvent): void {
    const last = this.#incoming.at(-1);
    if (event.type === "tool_progress") {
      if (this.#progressChars > MAX_UNREAD_PROGRESS_CHARS) return;
      this.#progressChars += event.delta.length;
    }
    if (this.#unread >= BACKLOG && last && "delta" in event && continues(last, event)) last.delta += event.delta;
    else this.#incoming.push(event);
    this.wake();
  }

  take(): AgentEvent | undefined {
    if (!this.#outgoing.length && this.#incoming.length)
      [this.#outgoing, this.#incoming] = [this.#incoming.reverse(), this.#outgoing];
    const event = this.#outgoing.pop();
    if (event?.type === "tool_progress") this.#progressChars -= event.delta.length;
    if (this.#room && !this.#unread) this.unblock();
    return event;
  }

  /** Resolves at the next `push` or `wake`. */
  arrival(): Promise<void> {
    this.#arrival ??= deferred();
    return this.#arrival.promise;
  }

  wake(): void {
    this.#arrival?.resolve();
    this.#arrival = undefined;
  }

  /** While the consumer lags, a promise of its reading everything, or of `unblock`. A joined delta may hold a whole reply. */
  room(): Promise<void> | undefined {
    if (this.#unread >= BACKLOG / 2) this.#room ??= deferred();
    return this.#room?.promise;
  }

  unblock(): void {
    this.#room?.resolve();
    this.#room = undefined;
  }
}

type Delta = Extract<AgentEvent, { delta: string }>;

function continues(last: AgentEvent, event: Delta): last is Delta {
  const callOf = (item: AgentEvent): string | undefined => ("id" in item ? item.id : undefined);
  return last.type === event.type && last.agentId === event.agentId && callOf(last) === callOf(event);
}
