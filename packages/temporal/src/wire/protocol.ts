import type {
  AgentEvent,
  Content,
  EmittedEvent,
  Entry,
  Message,
  Meter,
  ModelResponse,
  PendingApproval,
  QueryInput,
  RunResult,
  ToolFlags,
} from "@binho/core";
import type { WireError } from "./errors.ts";
import type { SavedLog } from "./saved-log.ts";

export const WORKFLOW = "binhoAgent";
export const DEFAULT_TASK_QUEUE = "binho";
/** The key of the root agent. A subagent's key is its id. */
export const ROOT = "root";

/** Small, because one workflow task may hold many and has 4 MB for them all. A longer message travels in pages. */
export const INLINE_BYTES = 128_000;
/** Temporal refuses a payload of 2 MB. */
export const PAGE_BYTES = 1_500_000;

/** The workflow's input. */
export interface Start extends Omit<QueryInput, "options"> {
  /** The name under which the workers were given the configuration. */
  agent: string;
  /** An earlier result's `messages`. */
  messages?: readonly Message[];
}

/** A call that waits for `approve` or `deny`. Its `id` stands for this very input, and for one use. */
export interface Approval extends PendingApproval {
  toolCallId: string;
  agentId: string;
}

export type DurableEvent<Output = unknown> = AgentEvent<Output> | ({ type: "approval_request" } & Approval);

/** A worker's agreement to host a run. */
export interface Lease {
  id: string;
  /** Polled by that process alone. */
  taskQueue: string;
  lostAfterMs: number;
  /** Where a run goes back to once it has used this worker's files, and how long it waits there. */
  workspace: { name?: string; taskQueue: string; waitMs: number };
}

/** Each side numbers its messages on a channel, and the other takes them in that order. */
export interface Address {
  lease: string;
  channel: string;
  n: number;
}

/** What a loop did since the worker last heard from it. It passes through the plugins there. */
export type Note = { entry: Entry } | { event: EmittedEvent };

export interface Restored {
  key: string;
  /** The key of the operation that started it. */
  origin: string;
  log: SavedLog;
  meter: Meter;
}

export type Call =
  | { op: "run"; start: Start; agentId: string; restored: Restored[] }
  | { op: "model"; turn: number }
  | { op: "tool"; id: string; held?: boolean }
  | { op: "answer"; ask: number; answer: Settled }
  | { op: "abort" };

export interface Request {
  /** Names the operation. Calling one that is under way joins it. */
  key: string;
  call: Call;
  agent: string;
  notes: Note[];
}

/** What an operation needs of the workflow before it can go on. */
export type Ask =
  | { loop: { agent: string; agentId: string; sessionId: string; maxTurns: number; provider: string } }
  | { approval: Omit<Approval, "id"> };

export type Settled = { value: unknown } | { error: WireError };
export type Outcome = Settled | ({ ask: number } & Ask);

/** What happened to one agent on the worker since the last reply. */
export interface Change {
  /** How many more of its notes have been applied. */
  heard: number;
  /** What joined its log. */
  entries: Entry[];
  meter?: Meter;
}

export interface Reply {
  n: number;
  outcome: Outcome;
  changes: Record<string, Change>;
  events: DurableEvent[];
}

/** As much of a tool as the loop needs. */
export interface ToolOutline extends Pick<ToolFlags, "readOnly" | "concurrent" | "everyMode"> {
  name: string;
  usesWorkspace?: boolean;
}

/** `tools` is there when the list has changed. */
export type Turn = { response: ModelResponse; tools?: ToolOutline[] };

/** `messages` is there when it is not the root's log. */
export type Finish = Omit<RunResult, "messages"> & { messages?: Message[] };

/** The events of reply `n` on a channel. A heartbeat carries the batch that is still growing. */
export interface EventBatch {
  channel?: string;
  n?: number;
  events: DurableEvent[];
}

export type Ending = { agentId: string } & (
  | { result: RunResult }
  | { error: WireError; result: Omit<RunResult, "stopReason"> }
);

/** What the `read` query can show, as lines of JSON. */
export type Topic = { of: "events"; from: number } | { of: "approvals" | "ending" | "state" };

/** Updates answer with why they were refused, or with nothing. */
export interface Updates {
  send(message: Content): string | undefined;
  decide(id: string, approved: boolean): string | undefined;
}

/** A reply, or its length when it has to be downloaded. Without a body, the request is the one that was uploaded. */
type Exchange = (to: Address, body?: Uint8Array) => Promise<Uint8Array | number>;

export interface Activities extends Record<Call["op"], Exchange> {
  open(agent: string): Promise<Lease>;
  upload(to: Address, page: Uint8Array): Promise<void>;
  download(to: Address, offset: number): Promise<Uint8Array>;
  release(lease: string): Promise<void>;
  /** A page of the state that an earlier execution of this workflow left. */
  recall(runId: string, offset: number): Promise<Uint8Array>;
}

/** The type of the failure with which a worker says that it does not host the run, and so did nothing. */
export const NOT_HOSTED = "NotHosted";
