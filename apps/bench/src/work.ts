export const WORD = "lorem ";
export const TOOL_COUNT = 20;
export const RESULT = "result. ".repeat(512);

export interface Call {
  name: string;
  input: object;
}

export interface Reply {
  /** Text deltas, each one `WORD`. */
  deltas?: number;
  calls?: Call[];
  /** Spreads the reply's events evenly over this long. Without it, they go out in one write. */
  overMs?: number;
}

/** One conversation as the model plays it: `turn`, `turns` times over, and then `answer`. */
export interface Script {
  turns: number;
  turn: Reply;
  answer: Reply;
  /** What every tool result must contain. Default: `RESULT`. */
  result?: string;
  /** Prices each request as an Anthropic model would. */
  priced?: boolean;
}

/** What a sample's process is asked to do. */
export interface Job {
  /** The URL of a module that exports a `Contestant` as `prepare`. */
  contestant: string;
  url: string;
  /** A short conversation to hold before the clock starts, so that libraries that load lazily have loaded. */
  warmUpUrl?: string;
  /** Conversations at once. */
  agents?: number;
  systemPrompt?: string;
  /** The rest are binho's alone. */
  model?: string;
  apiKey?: string;
  builtInTools?: string[];
  allFeatures?: boolean;
}

export interface BenchTool {
  name: string;
  description: string;
  execute(input: { text: string; waitMs: number }): Promise<string>;
}

export interface Setup extends Job {
  model: string;
  apiKey: string;
  systemPrompt: string;
  prompt: string;
  maxTurns: number;
  tools: BenchTool[];
  /** The tools' input, for libraries that take plain JSON Schema. */
  jsonSchema: object;
  onText(delta: string): void;
}

/** Declares the tools, and returns a function that holds one conversation. */
export type Contestant = (setup: Setup) => () => Promise<void>;

export function lookup(text = "the next record", waitMs = 0): Call {
  return { name: "lookup_0", input: { text, waitMs } };
}

export function loop(turns: number, call = lookup(), result?: string): Script {
  return { turns, turn: { calls: [call] }, answer: { deltas: 5 }, result };
}

export function longReply(deltas: number): Script {
  return { turns: 0, turn: {}, answer: { deltas } };
}

export function longArgument(bytes: number): Script {
  return loop(1, lookup("x".repeat(bytes)));
}
