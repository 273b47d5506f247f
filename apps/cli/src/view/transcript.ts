import type { AgentEvent, JsonObject, Plugin } from "binho";
import { safe } from "../terminal/escape.ts";
import type { Screen } from "../terminal/screen.ts";
import { inTermsOfFlags } from "../wording.ts";
import { isEdit } from "./preview.ts";

const MAX_DIFF_LINES = 30;
const MAX_RUNNING_SHOWN = 8;
const MAX_TAIL_CHARS = 1000;
/** The input that says most about a call of a built-in tool. */
const SUBJECTS = ["command", "pattern", "file_path", "skill", "description"];

interface Call {
  agentId: string;
  label: string;
  /** The end of what it has printed. */
  tail: string;
}

type EventOf<T> = Extract<AgentEvent, { type: T }>;

function keyOf(agentId: string, callId: string): string {
  return `${agentId} ${callId}`;
}

/** Shows a run as it happens. Unless the answer streams to a terminal, it is left for the caller to print. */
export class Transcript {
  readonly #screen: Screen;
  readonly #streamsAnswer: boolean;
  readonly #calls = new Map<string, Call>();
  readonly #diffs = new Map<string, string[]>();
  readonly #subagents = new Map<string, { indent: string; description: string }>();
  /** Each message is a run, and the SDK repeats some warnings for each. */
  readonly #warned = new Set<string>();
  #unshown = "";
  #hasText = false;
  #activity = "Working";

  /** Notes what each edit is about to change, while the file still holds its old text. A log gets no file's text. */
  readonly plugin: Plugin = {
    name: "transcript",
    tool: async (call, next, ctx) => {
      if (isEdit(call.name) && process.stderr.isTTY) {
        const { diffOf } = await import("./diff.ts");
        this.#diffs.set(keyOf(ctx.agentId, call.id), await diffOf(call, ctx, this.#screen.colors));
      }
      return next(call);
    },
  };

  constructor(screen: Screen, streamsAnswer: boolean) {
    this.#screen = screen;
    this.#streamsAnswer = streamsAnswer;
  }

  /** Hands over an edit's diff, to be shown for approval and not again. */
  takeDiff(agentId: string, callId: string): string[] | undefined {
    const diff = this.#diffs.get(keyOf(agentId, callId));
    this.#diffs.delete(keyOf(agentId, callId));
    return diff;
  }

  /** What a running subagent was started for. */
  taskOf(agentId: string): string | undefined {
    return this.#subagents.get(agentId)?.description;
  }

  start(): void {
    this.#screen.setStatus((frame) => this.#status(frame));
  }

  /** `isAnswered` says that the last text is the answer. Any other is progress. */
  finish(isAnswered: boolean): void {
    this.#screen.setStatus(undefined);
    if (isAnswered) this.#unshown = "";
    this.#endText();
    for (const map of [this.#calls, this.#diffs, this.#subagents]) map.clear();
  }

  show(event: AgentEvent): void {
    const { agentId, parentAgentId } = event;
    switch (event.type) {
      case "turn_start":
        if (!parentAgentId) this.#endText();
        this.#activity = "Working";
        break;
      case "thinking_delta":
        this.#activity = "Thinking";
        break;
      case "text_delta":
        if (!parentAgentId) this.#addText(event.delta);
        break;
      case "tool_use":
        if (!parentAgentId) this.#endText();
        this.#calls.set(keyOf(agentId, event.id), { agentId, label: labelOf(event.name, event.arguments), tail: "" });
        break;
      case "tool_progress": {
        const call = this.#calls.get(keyOf(agentId, event.id));
        if (call) call.tail = (call.tail + event.delta).slice(-MAX_TAIL_CHARS);
        break;
      }
      case "tool_result":
        this.#showResult(event);
        break;
      case "subagent_start":
        this.#showSubagent(event);
        break;
      case "subagent_end":
        this.#subagents.delete(agentId);
        break;
      case "retry":
        this.#showRetry(event);
        break;
      case "compaction":
        this.#screen.note(`${this.#indentOf(agentId)}Summarised ${event.messagesSummarized} messages to make room.`);
        break;
      case "warning":
        if (!this.#warned.has(event.message)) this.#screen.warn(inTermsOfFlags(event.message));
        this.#warned.add(event.message);
    }
  }

  #indentOf(agentId = ""): string {
    return this.#subagents.get(agentId)?.indent ?? "";
  }

  #addText(delta: string): void {
    this.#hasText = true;
    if (this.#streamsAnswer) this.#screen.text(safe(delta));
    else this.#unshown += delta;
  }

  #endText(): void {
    if (this.#unshown.trim()) this.#screen.line(safe(this.#unshown.trim()));
    this.#screen.endText();
    this.#unshown = "";
    this.#hasText = false;
  }

  #showSubagent({ agentId, parentAgentId, agentType, description }: EventOf<"subagent_start">): void {
    const outer = this.#indentOf(parentAgentId);
    this.#subagents.set(agentId, { indent: `${outer}  `, description });
    const heading = this.#screen.fit(`${agentType}: ${description}`, outer.length + 2);
    this.#screen.line(`${outer}${this.#screen.colors.cyan("▸")} ${heading}`);
  }

  #showRetry({ agentId, parentAgentId, delayMs, reason }: EventOf<"retry">): void {
    for (const [key, call] of this.#calls) if (call.agentId === agentId) this.#calls.delete(key);
    const isVoid = !parentAgentId && this.#hasText && this.#streamsAnswer;
    if (!parentAgentId) this.#unshown = "";
    this.#hasText = false;
    const retrying = `Trying again in ${Math.ceil(delayMs / 1000)} s${isVoid ? "; ignore the reply above" : ""}`;
    this.#screen.warn(`${retrying}: ${inTermsOfFlags(reason)}`);
  }

  #showResult({ agentId, id, name, output, isError }: EventOf<"tool_result">): void {
    const indent = this.#indentOf(agentId);
    const screen = this.#screen;
    const { dim, green, red } = screen.colors;
    const key = keyOf(agentId, id);
    // Subagents that run side by side print in turns, so each line says whose it is.
    const owner = this.#subagents.size > 1 && this.taskOf(agentId);
    const tag = owner ? ` (${screen.fit(owner, screen.columns - 25)})` : "";
    const label = screen.fit(this.#calls.get(key)?.label ?? name, indent.length + 2 + tag.length);
    const diff = this.takeDiff(agentId, id) ?? [];
    if (diff.length > MAX_DIFF_LINES)
      diff.splice(MAX_DIFF_LINES, Infinity, dim(`… ${diff.length - MAX_DIFF_LINES} more lines`));
    const details = isError ? [dim(screen.fit(output, indent.length + 2))] : diff;
    screen.line(`${indent}${isError ? red("✗") : green("✓")} ${label}${tag && dim(tag)}`);
    for (const line of details) screen.line(`${indent}  ${line}`);
    this.#calls.delete(key);
  }

  #status(frame: string): string[] {
    const screen = this.#screen;
    const { cyan, dim } = screen.colors;
    if (!this.#calls.size) return [`${cyan(frame)} ${dim(`${this.#activity}…`)}`];
    return [...this.#calls.values()].slice(0, MAX_RUNNING_SHOWN).flatMap(({ agentId, label, tail }) => {
      const indent = this.#indentOf(agentId);
      const latest = tail
        .trimEnd()
        .split(/[\r\n]/)
        .at(-1);
      const line = `${indent}${cyan(frame)} ${screen.fit(label, indent.length + 2)}`;
      return latest ? [line, `${indent}  ${dim(screen.fit(latest, indent.length + 2))}`] : [line];
    });
  }
}

function labelOf(name: string, input: JsonObject): string {
  const subject = name.startsWith("mcp__") ? undefined : SUBJECTS.map((key) => input[key]).find(Boolean);
  if (typeof subject !== "string") return Object.keys(input).length ? `${name} ${JSON.stringify(input)}` : name;
  const workspace = `${process.cwd()}/`;
  return `${name} ${subject.startsWith(workspace) && name !== "Bash" ? subject.slice(workspace.length) : subject}`;
}
