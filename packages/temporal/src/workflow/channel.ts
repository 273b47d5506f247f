import { limiter } from "@binho/core";
import {
  ActivityCancellationType,
  ActivityFailure,
  ApplicationFailure,
  CancellationScope,
  condition,
  proxyActivities,
  TimeoutFailure,
} from "@temporalio/workflow";
import { allPages, Codec, pageOf } from "../wire/codec.ts";
import {
  type Activities,
  type Address,
  INLINE_BYTES,
  type Lease,
  NOT_HOSTED,
  PAGE_BYTES,
  type Reply,
  type Request,
} from "../wire/protocol.ts";
import { checkHistory } from "./limits.ts";

/** Never settles. The loop that awaits it is left where it stands, and a new one goes on from the log. */
const abandoned = new Promise<never>(() => {});

/** Ordered requests and replies between the workflow and the worker that hosts its run. Each request is an activity. */
export class Channel {
  /** Set by the first failure. Nothing is sent or taken after it. */
  failure?: { error: unknown };
  /** Requests that have no reply, and that the worker may have acted on. */
  readonly unanswered = new Set<Request>();
  readonly #address: Omit<Address, "n">;
  readonly #activities: Activities;
  readonly #onReply: (reply: Reply) => void;
  readonly #codec = new Codec("w");
  readonly #scope = new CancellationScope();
  readonly #onePageAtATime = limiter(1);
  #sent = 0;
  #taken = 0;

  constructor(lease: Lease, channel: string, onReply: (reply: Reply) => void) {
    this.#address = { lease: lease.id, channel };
    this.#onReply = onReply;
    this.#activities = proxyActivities<Activities>({
      taskQueue: lease.taskQueue,
      scheduleToStartTimeout: lease.lostAfterMs,
      heartbeatTimeout: lease.lostAfterMs,
      // Core's own timeouts bound the work, and heartbeats show that the worker is there.
      startToCloseTimeout: "365 days",
      retry: { maximumAttempts: 1 },
      cancellationType: ActivityCancellationType.TRY_CANCEL,
    });
  }

  async send(request: Request): Promise<Reply> {
    if (this.failure) return abandoned;
    this.unanswered.add(request);
    try {
      // A scope of its own, because `run` may be entered only once.
      const reply = await new CancellationScope({ parent: this.#scope, cancellable: true }).run(() =>
        this.#exchange(request),
      );
      await condition(() => reply.n === this.#taken || !!this.failure);
      if (this.failure) return abandoned;
      this.#taken++;
      this.unanswered.delete(request);
      this.#onReply(reply);
      return reply;
    } catch (error) {
      this.failure ??= { error };
      return abandoned;
    }
  }

  /** Cancels what is under way. A worker that is still there hears of it at its next heartbeat. */
  close(): void {
    this.failure ??= { error: undefined };
    this.#scope.cancel();
  }

  async #exchange(request: Request): Promise<Reply> {
    const { upload, download, [request.call.op]: exchange } = this.#activities;
    const to = { ...this.#address, n: this.#sent++ };
    const body = this.#codec.encode(request);
    const isInline = body.length <= INLINE_BYTES;
    for (let offset = 0; !isInline && offset < body.length; offset += PAGE_BYTES) {
      await this.#page(() => upload(to, pageOf(body, offset)));
    }
    const reply = await (isInline ? exchange(to, body) : exchange(to)).catch((error: unknown) => {
      if (wasNotDelivered(error)) this.unanswered.delete(request);
      throw error;
    });
    const fetch = (offset: number): Promise<Uint8Array> => this.#page(() => download(to, offset));
    return this.#codec.decode(typeof reply === "number" ? await allPages(fetch) : [reply]);
  }

  #page<T>(move: () => Promise<T>): Promise<T> {
    return this.#onePageAtATime(() => {
      checkHistory();
      return move();
    });
  }
}

function wasNotDelivered(error: unknown): boolean {
  const cause = error instanceof ActivityFailure ? error.cause : undefined;
  if (cause instanceof TimeoutFailure) return cause.timeoutType === "SCHEDULE_TO_START";
  return cause instanceof ApplicationFailure && cause.type === NOT_HOSTED;
}
