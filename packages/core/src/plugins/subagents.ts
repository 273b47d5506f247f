import * as v from "valibot";
import { stopIfAborted } from "../abort.ts";
import type { AgentSeed } from "../agent.ts";
import type { RunResult } from "../events.ts";
import { limiter } from "../limiter.ts";
import type { Log } from "../log.ts";
import { textOf } from "../messages.ts";
import type { AgentDefinition } from "../options.ts";
import { type Context, lineage, type Plugin, rootOf } from "../plugin.ts";
import { orStopped } from "../result.ts";
import { type Tool, type ToolContext, tool } from "../tool.ts";

const MAX_DEPTH = 3;
/** For each parent. Further Task calls wait their turn. */
const MAX_AT_ONCE = 10;
const MAX_PER_RUN = 200;

/** What Task offers when it is listed and `agents` is empty. */
export const DEFAULT_AGENTS: Record<string, AgentDefinition> = {
  "general-purpose": {
    description: "Researches questions and carries out tasks of several steps, with the same tools as you.",
    prompt: "Carry out the task you are given. Only your last message is passed on, so make it a complete report.",
  },
};

/** By the root's log. */
const startedInRun = new WeakMap<Log, number>();

type Spawn = (seed: AgentSeed) => Context;

/** The Task tool: a subagent is a nested run with a fresh log, through the same plugins. Made once for each agent. */
export function subagents(spawn: Spawn): Plugin {
  let task: { agents: object; tool: Tool } | undefined;
  return {
    name: "subagents",
    toolNames: ["Task"],
    async tools(_, next, ctx) {
      const { agents = {}, tools } = ctx.options;
      const isDefined = Object.keys(agents).length > 0;
      if (!(isDefined || tools?.includes("Task")) || lineage(ctx).length > MAX_DEPTH) return next();
      const offered = isDefined ? agents : DEFAULT_AGENTS;
      if (task?.agents !== offered) task = { agents: offered, tool: taskTool(offered, spawn) };
      return [...(await next()), task.tool];
    },
  };
}

function taskTool(agents: Record<string, AgentDefinition>, spawn: Spawn): Tool {
  const types = Object.keys(agents).sort();
  const type = v.pipe(v.picklist(types), v.description("Which agent to start"));
  const limit = limiter(MAX_AT_ONCE);
  return tool({
    name: "Task",
    description: [
      "Hands a task to a subagent and returns its final report. The subagent sees nothing of this conversation, so put",
      "all it needs in the prompt and say what it should report. Several Task calls in one reply run at the same time.",
      "The agents:",
      ...types.map((name) => `- ${name}: ${agents[name]?.description}`),
    ].join("\n"),
    input: v.object({
      description: v.pipe(v.string(), v.description("The task in three to five words")),
      prompt: v.pipe(v.string(), v.nonEmpty(), v.description("The whole task")),
      subagent_type: types.length === 1 ? v.optional(type, types[0] as string) : type,
    }),
    concurrent: true,
    everyMode: true,
    awaitOnAbort: true,
    execute: ({ description, prompt, subagent_type: agentType }, ctx) =>
      limit(async () => {
        stopIfAborted(ctx.signal);
        admit(ctx);
        const child: Context = spawn({
          ...inherit(agentType, agents[agentType] as AgentDefinition, ctx),
          emit: (event) => ctx.emit({ agentId: child.agentId, parentAgentId: ctx.agentId, ...event }),
        });
        const { toolCallId } = ctx;
        let result: RunResult | undefined;
        child.emit({ type: "subagent_start", agentType, description, toolCallId });
        try {
          result = await orStopped(child, () => child.run({ prompt }));
          return reportOf(result);
        } finally {
          const { usage } = child.meter;
          child.emit({
            type: "subagent_end",
            agentType,
            toolCallId,
            usage,
            ...(result && { stopReason: result.stopReason }),
          });
        }
      }),
  });
}

function admit(ctx: Context): void {
  const { log } = rootOf(ctx);
  const started = startedInRun.get(log) ?? 0;
  if (started >= MAX_PER_RUN)
    throw new Error(`Not started: a run may have ${MAX_PER_RUN} subagents. Do the rest yourself.`);
  startedInRun.set(log, started + 1);
}

function inherit(agentType: string, definition: AgentDefinition, parent: ToolContext): Omit<AgentSeed, "emit"> {
  const { options, sessionId, cwd, signal, canRead } = parent;
  const { prompt: systemPrompt, tools, model = options.model, maxTurns = options.maxTurns } = definition;
  const rootOnly = { systemPromptAppend: undefined, outputSchema: undefined, messages: undefined };
  const own = { ...options, ...rootOnly, systemPrompt, tools, model, maxTurns };
  return { options: own, parent, agentType, definition, sessionId, cwd, signal, canRead };
}

function reportOf({ stopReason, text, messages }: RunResult): string {
  if (stopReason === "end_turn") return text;
  if (stopReason === "tool_terminate") return [text, textOf(messages.at(-1)?.content ?? "")].filter(Boolean).join("\n");
  throw new Error(`The subagent stopped before it finished (${stopReason}).${text && ` Its last message:\n${text}`}`);
}
