import { type Content, type EmittedEvent, Log, type Meter } from "@binho/core";
import { createMeter } from "@binho/core/host";
import type { Approval, Lease, Note, Start, ToolOutline } from "../wire/protocol.ts";
import { loadLog, type SavedLog, saveLog } from "../wire/saved-log.ts";

export interface AgentState {
  /** The key of the operation that started it. Absent until its loop has been asked for. */
  origin?: string;
  /** Exactly the worker's log, as of its last reply. */
  log: Log;
  meter: Meter;
  /** What the loop has done that `log` does not hold yet. */
  outbox: Note[];
  /** Model calls that have ended. */
  turns: number;
  tools: ToolOutline[];
  /** Calls that may have run on a worker that was then lost. */
  doubtful: string[];
  /** Owed for a turn whose calls are not all answered. */
  turnEnd?: EmittedEvent;
}

/** All that a run needs to go on, on another worker or in another execution. */
export interface State {
  start: Start;
  agentId: string;
  sessionId: string;
  agents: Map<string, AgentState>;
  lease?: Lease;
  /** Set once a tool has used a worker's files. */
  workspace?: Lease["workspace"];
  /** Workers lost since the last model or tool call that ended. */
  losses: number;
  /** Messages sent to the run, until it takes them. */
  inbox: Content[];
  /** By operation. Each is kept until the worker has its answer. */
  approvals: Record<string, Approval & { approved?: boolean }>;
}

export type SavedState = Omit<State, "agents"> & { agents: [string, Omit<AgentState, "log"> & { log: SavedLog }][] };

export function agentOf({ agents }: State, key: string): AgentState {
  const agent = agents.get(key) ?? {
    log: new Log(),
    meter: createMeter(),
    outbox: [],
    turns: 0,
    tools: [],
    doubtful: [],
  };
  agents.set(key, agent);
  return agent;
}

/** The log as the loop left it. */
export function workingLog({ log, outbox, doubtful }: AgentState): Log {
  const working = loadLog(new Log(), { ...saveLog(log), started: doubtful });
  for (const note of outbox) if ("entry" in note) working.add(note.entry);
  return working;
}

export function saveState(state: State): SavedState {
  return { ...state, agents: [...state.agents].map(([key, agent]) => [key, { ...agent, log: saveLog(agent.log) }]) };
}

export function loadState(saved: SavedState): State {
  const agents = saved.agents.map(([key, agent]) => [key, { ...agent, log: loadLog(new Log(), agent.log) }] as const);
  return { ...saved, agents: new Map(agents) };
}
