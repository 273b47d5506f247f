import { limiter } from "@binho/core";
import { type Deferred, deferred } from "@binho/core/host";
import { Codec, pageOf } from "../wire/codec.ts";
import { toWire } from "../wire/errors.ts";
import { type EventBatch, INLINE_BYTES, type Outcome, PAGE_BYTES, type Request } from "../wire/protocol.ts";
import type { HostedRun } from "./hosted-run.ts";

/** The worker's end of a channel. Activities arrive in any order, and requests are applied in the order sent. */
export class Endpoint {
  readonly channel: string;
  readonly #run: HostedRun;
  readonly #codec = new Codec("h");
  /** No reply is made while a request is half applied. */
  readonly #exclusive = limiter(1);
  readonly #accepted = new Map<number, Deferred<void>>();
  readonly #uploads = new Map<number, Uint8Array[]>();
  readonly #downloads = new Map<number, Uint8Array>();
  #replies = 0;
  #hasEnded = false;

  constructor(channel: string, run: HostedRun) {
    this.channel = channel;
    this.#run = run;
    this.#acceptance(-1).resolve();
  }

  /** The run has ended, and the workflow has been given everything. */
  get isSpent(): boolean {
    return this.#hasEnded && !this.#downloads.size;
  }

  live(): EventBatch {
    return { channel: this.channel, n: this.#replies, events: this.#run.report.live() };
  }

  upload(n: number, page: Uint8Array): void {
    this.#uploads.set(n, [...(this.#uploads.get(n) ?? []), page]);
  }

  download(n: number, offset: number): Uint8Array {
    const page = pageOf(this.#downloads.get(n) as Uint8Array, offset);
    if (page.length < PAGE_BYTES) this.#downloads.delete(n);
    return page;
  }

  async exchange(n: number, body?: Uint8Array): Promise<Uint8Array | number> {
    const request = this.#codec.decode<Request>(body ? [body] : (this.#uploads.get(n) ?? []));
    this.#uploads.delete(n);
    await this.#acceptance(n - 1).promise;
    this.#accepted.delete(n - 1);
    const operation = await this.#exclusive(() => this.#run.accept(request));
    this.#acceptance(n).resolve();
    const outcome = (await operation?.outcome()) ?? { value: null };
    const reply = await this.#exclusive(async () => this.#reply(outcome));
    if (operation && !("ask" in outcome)) {
      this.#run.forget(operation);
      this.#hasEnded ||= request.key === "run";
    }
    if (reply.length <= INLINE_BYTES) return reply;
    this.#downloads.set(n, reply);
    return reply.length;
  }

  #reply(outcome: Outcome): Uint8Array {
    const news = { n: this.#replies++, ...this.#run.report.take() };
    try {
      return this.#codec.encode({ ...news, outcome });
    } catch (error) {
      // Such as an `output` with a BigInt in it. Failing the activity would pass for a lost worker.
      return this.#codec.encode({ ...news, outcome: { error: toWire(error) } });
    }
  }

  #acceptance(n: number): Deferred<void> {
    const acceptance = this.#accepted.get(n) ?? deferred();
    this.#accepted.set(n, acceptance);
    return acceptance;
  }
}
