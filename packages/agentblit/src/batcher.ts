import { after, messageOf, sleep } from "@binho/core";
import { AgentBlitError, type Client, quote } from "./client.ts";

const MAX_BATCH_EVENTS = 100;
const MAX_BATCH_CHARS = 1_000_000;
const MAX_QUEUED_EVENTS = 10_000;
const MAX_QUEUED_CHARS = 16_000_000;
/** How long delivery goes on after the last event or request for it, and so how long it can keep a process alive. */
const DELIVERY_MS = 5000;

export interface Origin {
  session_id: string;
  agent_id: string;
}

export interface Queued {
  type: string;
  /** Read when the event is posted: an event tracked before the first run takes that run's ids. */
  origin: Origin;
  /** The other fields, as a JSON object. */
  json: string;
}

/** A bounded queue in front of the event endpoint. Every event ends up either accepted or counted in `dropped`. */
export class Batcher {
  readonly #client: Client;
  readonly #log: (line: string) => void;
  readonly #queue: Queued[] = [];
  #chars = 0;
  #dropped = 0;
  /** Events that found the queue full, reported together once there is room. */
  #turnedAway = 0;
  /** Otherwise only full batches go, or a busy run would cost a request for every few events. */
  #isAllDue = false;
  #delivery?: { done: Promise<void>; controller: AbortController };
  #cancelDeadline = (): void => {};

  constructor(client: Client, log: (line: string) => void) {
    this.#client = client;
    this.#log = log;
  }

  get dropped(): number {
    return this.#dropped + this.#turnedAway;
  }

  add(event: Queued): void {
    const { type, json } = event;
    if (json.length > MAX_BATCH_CHARS) {
      this.drop(1, `a "${quote(type)}" event is over the limit of ${MAX_BATCH_CHARS} characters.`);
    } else if (this.#queue.length >= MAX_QUEUED_EVENTS || this.#chars + json.length > MAX_QUEUED_CHARS) {
      this.#turnedAway++;
    } else {
      this.#chars += json.length;
      this.#queue.push(event);
      // A long run does not save everything for its end, and a delivery that it keeps busy is not out of time.
      if (this.#fillsABatch || this.#delivery) this.#start();
    }
  }

  drop(count: number, why: string): void {
    if (!count) return;
    this.#dropped += count;
    this.#log(`dropped ${count} event${count > 1 ? "s" : ""} (${this.#dropped} so far): ${why}`);
  }

  /** Sends all that is queued. Never rejects. */
  deliver(): Promise<void> {
    this.#isAllDue = this.#queue.length > 0;
    return this.#isAllDue || this.#delivery ? this.#start() : Promise.resolve();
  }

  get #fillsABatch(): boolean {
    return this.#queue.length >= MAX_BATCH_EVENTS || this.#chars >= MAX_BATCH_CHARS;
  }

  /** Starts delivery, or gives the one under way more time. */
  #start(): Promise<void> {
    if (!this.#delivery) {
      const controller = new AbortController();
      this.#delivery = { controller, done: this.#drain(controller.signal) };
    }
    const { controller, done } = this.#delivery;
    this.#cancelDeadline();
    this.#cancelDeadline = after(DELIVERY_MS, () => controller.abort());
    return done;
  }

  /** Like `deliver`, but it waits no longer than that allows, however many later runs prolong the delivery. */
  flush(): Promise<void> {
    return new Promise((resolve) => {
      this.deliver().then(resolve).then(after(DELIVERY_MS, resolve));
    });
  }

  async #drain(signal: AbortSignal): Promise<void> {
    // Whoever asked goes on first.
    await sleep(0, signal).catch(() => {});
    const refusedTypes = new Map<string, string>();
    while (this.#isAllDue ? this.#queue.length : this.#fillsABatch) {
      await this.#post(this.#takeBatch(), refusedTypes, signal);
    }
    this.#isAllDue = false;
    this.#cancelDeadline();
    this.#delivery = undefined;
  }

  #takeBatch(): Queued[] {
    this.drop(this.#turnedAway, "the queue is full.");
    this.#turnedAway = 0;
    let count = 0;
    let chars = 0;
    for (const { json } of this.#queue) {
      if (count === MAX_BATCH_EVENTS || chars + json.length > MAX_BATCH_CHARS) break;
      count++;
      chars += json.length;
    }
    this.#chars -= chars;
    return this.#queue.splice(0, count);
  }

  /** Halves a refused batch until the events at fault stand alone. A type found unknown is not sought again. */
  async #post(batch: Queued[], refusedTypes: Map<string, string>, signal: AbortSignal): Promise<void> {
    for (const [type, why] of refusedTypes) this.drop(batch.filter((event) => event.type === type).length, why);
    const events = batch.filter(({ type }) => !refusedTypes.has(type));
    const [first] = events;
    if (!first) return;
    try {
      signal.throwIfAborted();
      const body = `{"events":[${events.map(serialise).join(",")}]}`;
      await this.#client.insist(() => this.#client.send("/api/events/batch", signal, body), signal);
      this.#log(`sent ${events.length} event${events.length > 1 ? "s" : ""}`);
    } catch (error) {
      const why = signal.aborted ? `AgentBlit did not confirm delivery within ${DELIVERY_MS} ms.` : messageOf(error);
      const isRefusal = error instanceof AgentBlitError && [400, 413, 422].includes(error.status ?? 0);
      if (isRefusal && events.length > 1) {
        const half = events.length >> 1;
        await this.#post(events.slice(0, half), refusedTypes, signal);
        await this.#post(events.slice(half), refusedTypes, signal);
      } else if (isRefusal && /invalid (option|enum)/i.test(why)) {
        const cause = `the server does not accept the event type "${quote(first.type)}". Upgrade it, or configure it to. ${why}`;
        refusedTypes.set(first.type, cause);
        this.drop(1, cause);
      } else {
        this.drop(events.length, isRefusal ? `a "${quote(first.type)}" event was refused. ${why}` : why);
      }
    }
  }
}

function serialise({ origin, json }: Queued): string {
  return `${JSON.stringify(origin).slice(0, -1)},${json.slice(1)}`;
}
