import { type Content, type Context, messageOf, type RunResult, Stop } from "@binho/core";
import { abandonCalls, checkPrompt, resultOf } from "@binho/core/host";
import {
  ApplicationFailure,
  allHandlersFinished,
  CancellationScope,
  condition,
  continueAsNew,
  defineQuery,
  defineUpdate,
  proxyActivities,
  setHandler,
  uuid4,
  workflowInfo,
} from "@temporalio/workflow";
import { allPages, fromLines, pageOf, toLines } from "../wire/codec.ts";
import { toWire } from "../wire/errors.ts";
import {
  type Activities,
  type Ending,
  INLINE_BYTES,
  ROOT,
  type Start,
  type Topic,
  type Updates,
} from "../wire/protocol.ts";
import { isHistoryFull } from "./limits.ts";
import { localAgent } from "./local-agent.ts";
import { agentOf, loadState, type SavedState, type State, saveState } from "./state.ts";
import { type Supervised, supervise } from "./supervise.ts";

type Summary = Pick<RunResult, "stopReason" | "usage" | "sessionId"> & Partial<Pick<RunResult, "text" | "output">>;

interface Run extends Supervised {
  isLoaded: boolean;
  ending?: Ending;
}

/** One run of a named agent. An execution that continues another is given that one's run id, and reads its state. */
export async function binhoAgent(start: Start, previousRunId?: string): Promise<Summary> {
  const controller = new AbortController();
  const { cancelRequested } = CancellationScope.current();
  const sessionId = workflowInfo().workflowId;
  const run: Run = {
    state: { start, agentId: uuid4(), sessionId, agents: new Map(), losses: 0, inbox: [], approvals: {} },
    batches: [],
    signal: controller.signal,
    carriedBytes: 0,
    isLoaded: false,
    isFull: () => isHistoryFull(run.carriedBytes),
  };
  serve(run);
  // Cancelling aborts the agent, which takes activities to wind up.
  return CancellationScope.nonCancellable(async () => {
    cancelRequested.catch(() => controller.abort());
    if (previousRunId) await recall(run, previousRunId);
    run.isLoaded = true;
    await condition(allHandlersFinished);
    run.ending = await endingOf(run);
    if (!run.ending) return continueAsNew<typeof binhoAgent>({ agent: start.agent }, workflowInfo().runId);
    if ("error" in run.ending) throw ApplicationFailure.nonRetryable(run.ending.error.message, run.ending.error.name);
    const { stopReason, usage, sessionId, text, output } = run.ending.result;
    return { stopReason, usage, sessionId, ...(toLines([[text, output]]).length <= INLINE_BYTES && { text, output }) };
  });
}

async function recall(run: Run, runId: string): Promise<void> {
  const activities = proxyActivities<Activities>({ startToCloseTimeout: "1 minute", retry: { maximumInterval: 5000 } });
  const pages = await allPages((offset) => activities.recall(runId, offset));
  run.carriedBytes = pages.reduce((sum, page) => sum + page.length, 0);
  run.state = loadState(fromLines<SavedState>(pages)[0] as SavedState);
}

/** Answers clients: one query to read, and an update for each thing that they can do. */
function serve(run: Run): void {
  const pending = (): State["approvals"][string][] =>
    run.ending ? [] : Object.values(run.state.approvals).filter(({ approved }) => approved === undefined);
  const lines = (topic: Topic): unknown[] => {
    if (topic.of === "events") return run.batches.slice(topic.from);
    if (topic.of === "state") return [saveState(run.state)];
    if (topic.of === "ending") return run.ending ? [run.ending] : [];
    return pending();
  };
  setHandler(defineQuery<Uint8Array, [Topic, number]>("read"), (topic, offset) =>
    pageOf(toLines(lines(topic)), offset),
  );

  const updates: Updates = {
    send(message: Content) {
      try {
        checkPrompt(message);
      } catch (error) {
        return messageOf(error);
      }
      const isTaken = !run.ending && (run.stint ? run.stint.steering.offer(message) : run.state.inbox.push(message));
      return isTaken ? undefined : "This run has ended, so the message was not sent.";
    },
    decide(id, approved) {
      const approval = pending().find((other) => other.id === id);
      if (!approval) return `No call of this run awaits the approval "${id}".`;
      approval.approved = approved === true;
      return undefined;
    },
  };
  for (const [name, update] of Object.entries(updates)) {
    setHandler(defineUpdate<unknown, unknown[]>(name), async (...args) => {
      await CancellationScope.nonCancellable(() => condition(() => run.isLoaded));
      return update(...args);
    });
  }
}

async function endingOf(run: Run): Promise<Ending | undefined> {
  const { state } = run;
  try {
    const finish = await supervise(run);
    const { messages } = agentOf(state, ROOT).log;
    return finish && { agentId: state.agentId, result: { messages, ...finish } };
  } catch (error) {
    const { stopReason, ...result } = await resultSoFar(state, run.signal);
    const { agentId } = state;
    run.ending =
      error instanceof Stop
        ? { agentId, result: { stopReason, ...result } }
        : { agentId, error: toWire(error), result };
    await release(state);
    return run.ending;
  }
}

/** For a run that ends with no worker to say how. Every call gets a result, so that its messages can be gone on from. */
async function resultSoFar(state: State, signal: AbortSignal): Promise<RunResult> {
  const given = { sessionId: state.sessionId, signal, emit: () => {}, maxTurns: 0, provider: "" };
  const ctx: Context = localAgent(agentOf(state, ROOT), given, []);
  for (const id of agentOf(state, ROOT).log.started) ctx.log.started.add(id);
  await abandonCalls(ctx, () => "Interrupted: the run stopped first.");
  for (const content of state.inbox) ctx.log.add({ role: "user", content });
  return resultOf(ctx, "aborted");
}

async function release({ lease }: State): Promise<void> {
  if (!lease) return;
  const activities = proxyActivities<Activities>({
    taskQueue: lease.taskQueue,
    scheduleToCloseTimeout: lease.lostAfterMs,
  });
  // A worker that misses this lets the run go once it has been idle.
  await activities.release(lease.id).catch(() => {});
}
