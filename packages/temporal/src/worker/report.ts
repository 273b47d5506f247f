import type { Context, Meter } from "@binho/core";
import type { Change, DurableEvent, Reply } from "../wire/protocol.ts";

/** Temporal stores each heartbeat. What does not fit in one is seen when the call ends. */
const MAX_LIVE_CHARS = 256_000;
const MAX_PROGRESS_CHARS = 64_000;

/** What has happened on the worker that the workflow has not been told. */
export class Report {
  readonly #meters = new Map<string, { meter: Meter; told: Meter["usage"] }>();
  #changes = new Map<string, Change>();
  #events: DurableEvent[] = [];
  #progressChars = 0;

  /** Records all that joins this agent's log, whoever adds it. */
  watch(key: string, { log, meter }: Context): void {
    const add = log.add.bind(log);
    log.add = (entry) => {
      add(entry);
      this.changeOf(key).entries.push(entry);
    };
    this.#meters.set(key, { meter, told: meter.usage });
  }

  unwatch(key: string): void {
    this.#meters.delete(key);
  }

  changeOf(key: string): Change {
    const change = this.#changes.get(key) ?? { heard: 0, entries: [] };
    this.#changes.set(key, change);
    return change;
  }

  /** A delta joins the one before it. */
  emit(event: DurableEvent): void {
    if (event.type === "tool_progress") {
      this.#progressChars += event.delta.length;
      if (this.#progressChars > MAX_PROGRESS_CHARS) return;
    }
    const last = this.#events.at(-1);
    if (last && "delta" in last && "delta" in event && streamOf(last) === streamOf(event)) last.delta += event.delta;
    else this.#events.push(event);
  }

  /** The start of the next reply's events. */
  live(): DurableEvent[] {
    let chars = 0;
    const end = this.#events.findIndex((event) => {
      chars += JSON.stringify(event).length;
      return chars > MAX_LIVE_CHARS;
    });
    return end < 0 ? this.#events : this.#events.slice(0, end);
  }

  take(): Pick<Reply, "changes" | "events"> {
    for (const [key, watched] of this.#meters) {
      if (watched.told !== watched.meter.usage) this.changeOf(key).meter = watched.meter;
      watched.told = watched.meter.usage;
    }
    const changes = Object.fromEntries(this.#changes);
    // Progress is of use only while it is fresh. It keeps its place, because followers count events.
    const events = this.#events.map((event) => (event.type === "tool_progress" ? { ...event, delta: "" } : event));
    this.#changes = new Map();
    this.#events = [];
    this.#progressChars = 0;
    return { changes, events };
  }
}

function streamOf(event: DurableEvent): string {
  return `${event.type} ${event.agentId} ${"id" in event ? event.id : ""}`;
}
