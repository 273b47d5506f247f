import { workflowInfo } from "@temporalio/workflow";
import { DurabilityError } from "../wire/errors.ts";

const MB = 1_000_000;
/** Temporal allows 51,200, but a worker that takes a run over replays them all. */
const MAX_EVENTS = 4000;
const MIN_GROWTH_BYTES = 6 * MB;
/** Temporal terminates a workflow at 50 MB. */
const MAX_HISTORY_BYTES = 44 * MB;
const MAX_STATE_BYTES = 16 * MB;

/**
 * Whether to continue as new. The state that was carried in enters the history once, and again if a worker has to be
 * given it. Waiting for twice its size also keeps the cost of carrying in step with the transcript.
 */
export function isHistoryFull(carriedBytes: number, comingBytes = 0): boolean {
  const { historyLength, historySize } = workflowInfo();
  return historyLength > MAX_EVENTS || historySize + comingBytes > 2 * carriedBytes + MIN_GROWTH_BYTES;
}

export function checkState(bytes: number): void {
  if (bytes > MAX_STATE_BYTES) throw tooLarge();
}

export function checkHistory(): void {
  if (workflowInfo().historySize > MAX_HISTORY_BYTES) throw tooLarge();
}

function tooLarge(): Error {
  return new DurabilityError(
    `The conversation is over the limit of ${MAX_STATE_BYTES / MB} MB for a run on Temporal. ` +
      'Set "contextWindow" and "compaction", or have tools return less.',
  );
}
