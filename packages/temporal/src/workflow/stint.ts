import { type Context, onAbort, type Plugin, type ToolCall, type ToolResult } from "@binho/core";
import { flagUncounted, type Steering, steering, stopIfAborted, usageOf } from "@binho/core/host";
import { condition, uuid4 } from "@temporalio/workflow";
import { settle, unwrap } from "../wire/errors.ts";
import {
  type Approval,
  type Ask,
  type Call,
  type EventBatch,
  type Finish,
  type Lease,
  type Reply,
  ROOT,
  type Turn,
} from "../wire/protocol.ts";
import { saveLog } from "../wire/saved-log.ts";
import { Channel } from "./channel.ts";
import { localAgent, standIn } from "./local-agent.ts";
import { type AgentState, agentOf, type State } from "./state.ts";

type Loop = Extract<Ask, { loop: unknown }>["loop"];

/** What a stint needs of the execution that it runs in. */
export interface Execution {
  state: State;
  batches: EventBatch[];
  /** While it holds, no model or tool call begins. */
  isFull(): boolean;
}

/** A stretch of a run on one worker and in one execution. It runs core's loop for each agent that the worker starts. */
export class Stint {
  readonly channel: Channel;
  readonly steering: Steering;
  readonly #execution: Execution;
  readonly #state: State;
  readonly #lease: Lease;
  /** How many of each agent's outbox are on their way. */
  readonly #posted = new Map<string, number>();
  /** By operation, the calls with effects that have not ended. */
  readonly #effects = new Map<string, { agent: AgentState; id: string }>();

  constructor(execution: Execution, lease: Lease) {
    const channel = uuid4().slice(0, 8);
    this.#execution = execution;
    this.#state = execution.state;
    this.#lease = lease;
    this.steering = steering(this.#state.inbox);
    this.channel = new Channel(lease, channel, (reply) => this.#take(channel, reply));
  }

  /** Enters the `run` operation on the worker, or joins it there. A new worker is given what the run has done. */
  run(isNewWorker: boolean, signal: AbortSignal): Promise<Finish> {
    const { start, agentId, agents } = this.#state;
    const restored = [...agents].flatMap(([key, { origin, log, meter }]) =>
      isNewWorker && origin ? { key, origin, log: saveLog(log), meter } : [],
    );
    return this.#operate("run", ROOT, { op: "run", start, agentId, restored }, signal);
  }

  /** Records what the lost worker may have done, so that the next loop neither repeats it nor hides it. */
  writeOff(): void {
    for (const { key, agent, call } of this.channel.unanswered) {
      const effect = this.#effects.get(key);
      effect?.agent.log.started.add(effect.id);
      if (call.op !== "model") continue;
      const { outbox, meter } = agentOf(this.#state, agent);
      outbox.push({
        event: { type: "retry", attempt: this.#state.losses, delayMs: 0, reason: "The worker was lost." },
      });
      flagUncounted(meter);
    }
    for (const agent of this.#state.agents.values()) {
      const { started, unanswered } = agent.log;
      // Task has no effects but its subagent's, and that goes on from its own log.
      const isTask = (id: string): boolean =>
        unanswered.get(id)?.name === "Task" && agent.tools.some((tool) => tool.name === "Task" && tool.everyMode);
      agent.doubtful = [...started].filter((id) => !isTask(id));
    }
  }

  #take(channel: string, { n, changes, events }: Reply): void {
    this.#execution.batches.push({ channel, n, events });
    for (const [key, { heard, entries, meter }] of Object.entries(changes)) {
      const agent = agentOf(this.#state, key);
      agent.outbox.splice(0, heard);
      this.#posted.set(key, (this.#posted.get(key) ?? 0) - heard);
      for (const entry of entries) agent.log.add(entry);
      agent.meter = meter ?? agent.meter;
    }
  }

  /** Carries out one operation on the worker, and here whatever it asks for on the way. */
  async #operate<T>(key: string, agent: string, call: Call, signal: AbortSignal): Promise<T> {
    const first = this.#send(key, agent, call);
    const release = onAbort(signal, () => void this.#send(key, agent, { op: "abort" }));
    let { outcome } = await first;
    while ("ask" in outcome) {
      const { ask } = outcome;
      if ("loop" in outcome) {
        const answer = await settle(this.#loop(key, outcome.loop, signal));
        ({ outcome } = await this.#send(key, outcome.loop.agent, { op: "answer", ask, answer }));
      } else {
        const answer = await settle(this.#decision(key, outcome.approval, signal));
        ({ outcome } = await this.#send(key, agent, { op: "answer", ask, answer }));
        delete this.#state.approvals[key];
      }
    }
    release();
    // After a move, a hook may deny what the last worker asked about.
    delete this.#state.approvals[key];
    return unwrap(outcome);
  }

  #send(key: string, agent: string, call: Call): Promise<Reply> {
    const { outbox } = agentOf(this.#state, agent);
    const notes = call.op === "run" || call.op === "abort" ? [] : outbox.slice(this.#posted.get(agent));
    this.#posted.set(agent, (this.#posted.get(agent) ?? 0) + notes.length);
    return this.channel.send({ key, call, agent, notes });
  }

  /** After a move the worker asks again. The earlier request and its answer stand only if the input is the same. */
  async #decision(key: string, asked: Omit<Approval, "id">, signal: AbortSignal): Promise<boolean | undefined> {
    const { approvals } = this.#state;
    const earlier = approvals[key];
    const stands = earlier?.name === asked.name && JSON.stringify(earlier.input) === JSON.stringify(asked.input);
    const approval: State["approvals"][string] = stands ? earlier : { id: uuid4(), ...asked };
    approvals[key] = approval;
    if (!stands) this.#execution.batches.push({ events: [{ type: "approval_request", ...approval }] });
    await condition(() => approval.approved !== undefined || signal.aborted);
    stopIfAborted(signal);
    return approval.approved;
  }

  async #loop(origin: string, { agent: key, agentId, ...given }: Loop, signal: AbortSignal): Promise<unknown> {
    const agent = Object.assign(agentOf(this.#state, key), { origin });
    if (key === ROOT) Object.assign(this.#state, { agentId, sessionId: given.sessionId });
    const emit: Context["emit"] = (event) => {
      if (event.type === "turn_end") agent.turnEnd = undefined;
      agent.outbox.push({ event });
    };
    const { outer, inner } = this.steering;
    const plugins = [...(key === ROOT ? [outer, inner] : []), this.#onWorker(key, agent)];
    const { stopReason, pendingApprovals } = await localAgent(agent, { ...given, signal, emit }, plugins).run({});
    if (agent.turnEnd) emit(agent.turnEnd);
    return { stopReason, pendingApprovals };
  }

  #onWorker(key: string, agent: AgentState): Plugin {
    // The worker lists the tools as part of the model call, which saves an activity a turn, and this list is refilled.
    const tools = agent.tools.map(standIn);
    return {
      name: "temporal",
      tools: async (_, __, ctx) => {
        if (agent.turnEnd && !ctx.log.unanswered.size) ctx.emit(agent.turnEnd);
        return tools;
      },
      model: async (_, __, { meter, signal }) => {
        await this.#mayBegin(signal);
        const turn = await this.#operate<Turn>(`${key} model`, key, { op: "model", turn: meter.turns }, signal).finally(
          () => {
            agent.turns = meter.turns;
            this.#state.losses = 0;
          },
        );
        agent.tools = turn.tools ?? agent.tools;
        agent.turnEnd = { type: "turn_end", turn: meter.turns, usage: usageOf(turn.response.usage) };
        tools.splice(0, tools.length, ...agent.tools.map(standIn));
        return turn.response;
      },
      tool: (call, _, ctx) => this.#tool(key, agent, call, ctx),
      append: (entry, next) => {
        agent.outbox.push({ entry });
        return next(entry);
      },
    };
  }

  async #tool(agentKey: string, agent: AgentState, { id, name, tool }: ToolCall, ctx: Context): Promise<ToolResult> {
    await this.#mayBegin(ctx.signal);
    const state = this.#state;
    const key = `${agentKey} tool ${id}`;
    if (agent.tools.some((other) => other.name === name && other.usesWorkspace))
      state.workspace = this.#lease.workspace;
    if (!tool.readOnly) this.#effects.set(key, { agent, id });
    try {
      return await this.#operate(key, agentKey, { op: "tool", id, held: ctx.held || undefined }, ctx.signal);
    } finally {
      if (agent.log.started.has(id)) ctx.log.started.add(id);
      for (const [child, { origin }] of state.agents) if (origin === key) state.agents.delete(child);
      this.#effects.delete(key);
      state.losses = 0;
    }
  }

  async #mayBegin(signal: AbortSignal): Promise<void> {
    if (this.#execution.isFull()) await condition(() => signal.aborted);
    stopIfAborted(signal);
  }
}
