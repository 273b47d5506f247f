import { ConfigError, messageOf, onAbort, Stop } from "@binho/core";
import {
  ActivityFailure,
  ApplicationFailure,
  CancellationScope,
  condition,
  proxyActivities,
} from "@temporalio/workflow";
import { toLines } from "../wire/codec.ts";
import { DurabilityError, settle, unwrap } from "../wire/errors.ts";
import type { Activities, Finish, Lease, Settled } from "../wire/protocol.ts";
import { checkState, isHistoryFull } from "./limits.ts";
import { type State, saveState } from "./state.ts";
import { type Execution, Stint } from "./stint.ts";

/** A call that kills each worker it is given to must not go round the fleet. */
const MAX_LOSSES_IN_A_ROW = 5;

export interface Supervised extends Execution {
  signal: AbortSignal;
  carriedBytes: number;
  stint?: Stint;
}

/** Keeps the run on a worker until it ends. Resolves to nothing when it is time to continue as new. */
export async function supervise(execution: Supervised): Promise<Finish | undefined> {
  const { state, signal } = execution;
  for (;;) {
    const isNewWorker = !state.lease;
    if (isNewWorker && state.losses && isHistoryFull(execution.carriedBytes, sizeOf(state))) return undefined;
    state.lease ??= await findWorker(state, signal);
    const stint = new Stint(execution, state.lease);
    const { channel } = stint;
    execution.stint = stint;
    let end: Settled | undefined;
    void settle(stint.run(isNewWorker, signal)).then((settled) => {
      end = settled;
    });
    const isDrained = (): boolean => execution.isFull() && !channel.unanswered.size && !signal.aborted;
    await condition(() => !!end || !!channel.failure || isDrained());
    const { failure } = channel;
    channel.close();
    if (end) {
      state.lease = undefined;
      return unwrap(end);
    }
    if (!failure) {
      sizeOf(state);
      return undefined;
    }
    state.losses++;
    stint.writeOff();
    if (!(failure.error instanceof ActivityFailure)) throw failure.error;
    state.lease = undefined;
    if (signal.aborted) throw new Stop("aborted");
    if (state.losses >= MAX_LOSSES_IN_A_ROW) {
      const last = messageOf(failure.error.cause);
      throw new DurabilityError(`The run lost ${state.losses} workers in a row on one step. The last: ${last}`);
    }
  }
}

/** Throws if the state is too large to carry. */
function sizeOf(state: State): number {
  const { length } = toLines([saveState(state)]);
  checkState(length);
  return length;
}

/** Waits for any worker with room or, once the run has used a workspace, for one that has it. */
async function findWorker({ start, workspace }: State, signal: AbortSignal): Promise<Lease> {
  const { open } = proxyActivities<Activities>({
    ...(workspace && { taskQueue: workspace.taskQueue, scheduleToCloseTimeout: workspace.waitMs }),
    startToCloseTimeout: "10 seconds",
    retry: { initialInterval: 100, maximumInterval: 5000 },
  });
  const scope = new CancellationScope();
  const release = onAbort(signal, () => scope.cancel());
  try {
    return await scope.run(() => open(start.agent));
  } catch (error) {
    if (signal.aborted) throw new Stop("aborted");
    const cause = error instanceof ActivityFailure ? error.cause : error;
    if (!workspace || (cause instanceof ApplicationFailure && cause.nonRetryable))
      throw new ConfigError(messageOf(cause));
    throw new DurabilityError(
      workspace.name === undefined
        ? 'The worker that has this run\'s files is gone. For a run to outlive its worker, give workers a "workspace".'
        : `No worker with the workspace "${workspace.name}", which has this run's files, came within ${workspace.waitMs} ms.`,
    );
  } finally {
    release();
  }
}
