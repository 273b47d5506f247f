import * as v from "valibot";
import { cancellable, onAbort } from "./abort.ts";
import { createAgent } from "./agent.ts";
import { checkOptions } from "./check-options.ts";
import type { Innermost } from "./compose.ts";
import { ConfigError, messageOf } from "./errors.ts";
import type { AgentEvent, ResultEvent } from "./events.ts";
import { contentSchema, repairHistory } from "./history.ts";
import { type Content, textOf } from "./messages.ts";
import { type Options, toSettings } from "./options.ts";
import type { Context, Plugin } from "./plugin.ts";
import { orStopped } from "./result.ts";
import type { Schema } from "./schema.ts";

export interface QueryInput<O = Options<Schema>>
  extends Pick<Options, "maxTurns" | "systemPromptAppend" | "thinkingBudget" | "maxTokens"> {
  /** Text, or parts with images. Leave it out to resume a session. */
  prompt?: Content;
  /** A function is called when the run starts, and what it throws fails the run. */
  options: O | (() => O | Promise<O>);
}

/** How a `Query` takes part in its run. */
export interface Consumer {
  signal: AbortSignal;
  push(event: AgentEvent): void;
  /** The plugins that go around the caller's. */
  surround(plugins: readonly Plugin[]): Plugin[];
  /** Stands in for core's loop, in subagents too. */
  loop?: Innermost["run"];
}

const override = v.optional(v.unknown());
const inputSchema = v.strictObject({
  prompt: override,
  options: v.nonOptional(v.unknown()),
  maxTurns: override,
  systemPromptAppend: override,
  thinkingBudget: override,
  maxTokens: override,
});

export function checkPrompt(prompt: Content): void {
  if (!v.is(contentSchema, prompt)) throw new ConfigError("A prompt must be text, or a list of text and image parts.");
  if (!textOf(prompt).trim()) throw new ConfigError("The prompt is empty.");
}

/** Runs the root agent from its options to its result, and closes its plugins however it ends. */
export async function runRoot(input: QueryInput, consumer: Consumer): Promise<ResultEvent> {
  checkOptions(inputSchema, input, "query()");
  const { prompt, options: source, ...overrides } = input;
  if (prompt !== undefined) checkPrompt(prompt);
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  const settings = toSettings({
    ...(typeof source === "function" ? await source() : source),
    ...Object.fromEntries(given),
  });
  const { signal, abort, release } = cancellable(settings.signal);
  onAbort(consumer.signal, abort);
  const ctx: Context = createAgent(
    {
      options: { ...settings, plugins: consumer.surround(settings.plugins) },
      signal,
      emit(event) {
        if (event.type !== "tool_call_ready") consumer.push({ agentId: ctx.agentId, ...event });
      },
    },
    consumer.loop,
  );
  try {
    const result = await orStopped(ctx, () => ctx.run({ prompt, messages: repairHistory(settings.messages ?? []) }));
    return { type: "result", agentId: ctx.agentId, ...result, usage: ctx.meter.usage };
  } finally {
    release();
    await closeAll([...settings.plugins, settings.provider], (message) => ctx.emit({ type: "warning", message }));
  }
}

/** Closes each plugin once. One that fails keeps no other open. */
export async function closeAll(plugins: readonly Plugin[], warn: (message: string) => void): Promise<void> {
  const close = async (plugin: Plugin): Promise<void> => {
    try {
      await plugin.close?.();
    } catch (error) {
      warn(`The plugin "${plugin.name}" failed to close: ${messageOf(error)}`);
    }
  };
  await Promise.all([...new Set(plugins)].map(close));
}
