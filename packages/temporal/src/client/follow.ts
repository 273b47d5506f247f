import { setTimeout as pause } from "node:timers/promises";
import type { Client, WorkflowExecutionDescription } from "@temporalio/client";
import type { DurableEvent, EventBatch } from "../wire/protocol.ts";
import { read } from "./read.ts";

const POLL_MS = 200;
/** While nothing runs, such as during a wait for an approval, polls slow down to this. */
const MAX_POLL_MS = 2000;

/** A run's events from its start, through each execution, until it ends. */
export async function* follow(client: Client, id: string): AsyncGenerator<DurableEvent> {
  const { WorkflowNotFoundError } = await import("@temporalio/client");
  const latest = await client.workflow.getHandle(id).describe();
  const cursor = new Cursor();
  let runId: string | undefined = latest.raw.workflowExecutionInfo?.firstRunId || latest.runId;
  while (runId) {
    try {
      runId = yield* followExecution(client, id, runId, cursor);
    } catch (error) {
      if (!(error instanceof WorkflowNotFoundError) || runId === latest.runId) throw error;
      yield { type: "warning", agentId: id, message: "This run's earlier events are past the namespace's retention." };
      runId = latest.runId;
    }
  }
}

/** Returns the run id of the execution that continues this one. */
async function* followExecution(
  client: Client,
  id: string,
  runId: string,
  cursor: Cursor,
): AsyncGenerator<DurableEvent, string | undefined> {
  const handle = client.workflow.getHandle(id, runId);
  for (let from = 0, historyLength = 0, waitMs = POLL_MS; ; await pause(waitMs)) {
    const now = await handle.describe();
    const hasGrown = now.historyLength !== historyLength;
    historyLength = now.historyLength;
    waitMs = hasGrown || now.raw.pendingActivities?.length ? POLL_MS : Math.min(waitMs * 1.1, MAX_POLL_MS);
    for (const batch of hasGrown ? await read<EventBatch>(handle, { of: "events", from }) : []) {
      from++;
      yield* cursor.recorded(batch);
    }
    for (const batch of await liveBatches(client, now)) yield* cursor.live(batch);
    if (now.status.name === "CONTINUED_AS_NEW") return successorOf(client, id, runId);
    if (now.status.name !== "RUNNING") return undefined;
  }
}

/** What the heartbeats of the running activities carry. */
async function liveBatches(client: Client, { raw }: WorkflowExecutionDescription): Promise<EventBatch[]> {
  const { payloadCodecs, payloadConverter } = client.options.loadedDataConverter;
  let payloads = raw.pendingActivities?.flatMap(({ heartbeatDetails }) => heartbeatDetails?.payloads ?? []) ?? [];
  for (const codec of payloadCodecs.toReversed()) payloads = await codec.decode(payloads);
  return payloads.flatMap((payload) => payloadConverter.fromPayload<EventBatch | undefined>(payload) ?? []);
}

async function successorOf(client: Client, workflowId: string, runId: string): Promise<string | undefined> {
  const CLOSE_EVENT_ONLY = 2;
  const { history } = await client.workflowService.getWorkflowExecutionHistory({
    namespace: client.options.namespace,
    execution: { workflowId, runId },
    historyEventFilterType: CLOSE_EVENT_ONLY,
  });
  return history?.events?.[0]?.workflowExecutionContinuedAsNewEventAttributes?.newExecutionRunId ?? undefined;
}

/** Shows each event once, though a batch is seen while it grows and again when it is recorded. */
class Cursor {
  /** The batch that comes next, and how much of each of its events has been shown. */
  #next: { channel?: string; n?: number; shown: number[] } = { shown: [] };
  /** A loop that is resumed on another worker announces its turn and calls again. */
  readonly #announced = new Set<string>();

  *recorded(batch: EventBatch): Generator<DurableEvent> {
    yield* this.#unseen(batch.events, this.#isNext(batch) ? this.#next.shown : []);
    if (batch.n !== undefined) this.#next = { channel: batch.channel, n: batch.n + 1, shown: [] };
  }

  *live(batch: EventBatch): Generator<DurableEvent> {
    if (this.#isNext(batch)) yield* this.#unseen(batch.events, this.#next.shown);
  }

  #isNext({ channel, n }: EventBatch): boolean {
    return n !== undefined && channel === this.#next.channel && n === this.#next.n;
  }

  *#unseen(events: DurableEvent[], shown: number[]): Generator<DurableEvent> {
    for (const [index, event] of events.entries()) {
      const before = shown[index];
      shown[index] = Math.max(before ?? 0, "delta" in event ? event.delta.length : 0);
      if ("delta" in event) {
        if (event.delta.length > (before ?? 0)) yield { ...event, delta: event.delta.slice(before) };
      } else if (before === undefined && this.#isFirst(event)) yield event;
    }
  }

  #isFirst(event: DurableEvent): boolean {
    const subject = subjectOf(event);
    const key = `${event.type} ${subject}`;
    return !subject || (!this.#announced.has(key) && !!this.#announced.add(key));
  }
}

function subjectOf(event: DurableEvent): string | undefined {
  if ("turn" in event) return `${event.agentId} ${event.turn}`;
  if ("id" in event) return `${event.agentId} ${event.id}`;
  return "agentType" in event ? `${event.parentAgentId} ${event.toolCallId}` : undefined;
}
