import type { AgentEvent, JsonObject, Plugin } from "binho";
import { safe } from "../terminal/escape.ts";
import type { Screen } from "../terminal/screen.ts";
import { diffOf, isEdit } from "./preview.ts";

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
  #unshown = "";
  #hasText = false;
  #activity = "Working";

  /** Notes what each edit is about to change, while the file still holds its old text. */
  readonly plugin: Plugin = {
    name: "transcript",
    tool: async (call, next, { agentId }) => {
      if (isEdit(call.name))
        this.#diffs.set(keyOf(agentId, call.id), await diffOf(call.name, call.input, this.#screen.colors));
      return next(call);
    },
  };

  constructor(screen: Screen, streamsAnswer: boolean) {
    this.#screen = screen;
    this.#streamsAnswer = streamsAnswer;
  }

  /** A diff that was shown for approval is not shown again. */
  skipDiff(agentId: string, callId: string): void {
    this.#diffs.delete(keyOf(agentId, callId));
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
    const indent = this.#indentOf(event.agentId);
    switch (event.type) {
      case "turn_start":
      case "thinking_delta":
        if (event.type === "turn_start" && !event.parentAgentId) this.#endText();
        this.#activity = event.type === "turn_start" ? "Working" : "Thinking";
        return;
      case "text_delta":
        return event.parentAgentId ? undefined : this.#addText(event.delta);
      case "tool_use": {
        if (!event.parentAgentId) this.#endText();
        const call = { agentId: event.agentId, label: labelOf(event.name, event.arguments), tail: "" };
        return void this.#calls.set(keyOf(event.agentId, event.id), call);
      }
      case "tool_progress": {
        const call = this.#calls.get(keyOf(event.agentId, event.id));
        if (call) call.tail = (call.tail + event.delta).slice(-MAX_TAIL_CHARS);
        return;
      }
      case "tool_result":
        return this.#showResult(event, indent);
      case "subagent_start": {
        const outer = this.#indentOf(event.parentAgentId);
        this.#subagents.set(event.agentId, { indent: `${outer}  `, description: event.description });
        const heading = this.#screen.fit(`${event.agentType}: ${event.description}`, outer.length + 2);
        return this.#screen.line(`${outer}${this.#screen.colors.cyan("▸")} ${heading}`);
      }
      case "subagent_end":
        return void this.#subagents.delete(event.agentId);
      case "retry":
        return this.#showRetry(event);
      case "compaction":
        return this.#screen.note(`${indent}Summarised ${event.messagesSummarized} earlier messages to make room.`);
      case "warning":
        return this.#screen.warn(event.message);
    }
  }

  #indentOf(agentId = ""): string {
    return this.#subagents.get(agentId)?.indent ?? "";
  }

  #addText(delta: string): void {
    this.#hasText = true;
    if (this.#streamsAnswer) this.#screen.text(safe(delta), process.stdout);
    else this.#unshown += delta;
  }

  #endText(): void {
    if (this.#unshown.trim()) this.#screen.line(safe(this.#unshown.trim()));
    this.#screen.endText(process.stdout);
    this.#unshown = "";
    this.#hasText = false;
  }

  #showRetry({ agentId, parentAgentId, delayMs, reason }: EventOf<"retry">): void {
    for (const [key, call] of this.#calls) if (call.agentId === agentId) this.#calls.delete(key);
    const isVoid = !parentAgentId && this.#hasText && this.#streamsAnswer;
    if (!parentAgentId) this.#unshown = "";
    this.#hasText = false;
    const retrying = `Trying again in ${Math.ceil(delayMs / 1000)} s${isVoid ? "; ignore the reply above" : ""}`;
    this.#screen.warn(`${retrying}: ${reason}`);
  }

  #showResult({ agentId, id, name, output, isError }: EventOf<"tool_result">, indent: string): void {
    const screen = this.#screen;
    const { dim, green, red } = screen.colors;
    const key = keyOf(agentId, id);
    // Subagents that run side by side print in turns, so each line says whose it is.
    const owner = this.#subagents.size > 1 && this.#subagents.get(agentId)?.description;
    const tag = owner ? ` (${screen.fit(owner, screen.columns - 25)})` : "";
    const label = screen.fit(this.#calls.get(key)?.label ?? name, indent.length + 2 + tag.length);
    const diff = (!isError && this.#diffs.get(key)) || [];
    const details = isError ? [dim(screen.fit(output, indent.length + 2))] : diff.slice(0, MAX_DIFF_LINES);
    if (diff.length > MAX_DIFF_LINES) details.push(dim(`… ${diff.length - MAX_DIFF_LINES} more lines`));
    screen.line(`${indent}${isError ? red("✗") : green("✓")} ${label}${tag && dim(tag)}`);
    for (const line of details) screen.line(`${indent}  ${line}`);
    this.#calls.delete(key);
    this.#diffs.delete(key);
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
