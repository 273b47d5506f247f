import { compose, type Innermost } from "./compose.ts";
import { ConfigError } from "./errors.ts";
import { execute } from "./execute.ts";
import { Log } from "./log.ts";
import { loop } from "./loop.ts";
import { createMeter } from "./meter.ts";
import { type Context, lineage, type Scope } from "./plugin.ts";
import { budget } from "./plugins/budget.ts";
import { imageFallback } from "./plugins/image-fallback.ts";
import { metering } from "./plugins/metering.ts";
import { ownProviderData } from "./plugins/own-provider-data.ts";
import { retry } from "./plugins/retry.ts";
import { structuredOutput } from "./plugins/structured-output.ts";
import { subagents } from "./plugins/subagents.ts";
import { toolset } from "./plugins/toolset.ts";
import { usableReplies } from "./plugins/usable-replies.ts";
import { watchdog } from "./plugins/watchdog.ts";

/** What an agent is given. The rest of its scope starts fresh. */
export type AgentSeed = Pick<Scope, "options" | "signal" | "emit"> & Partial<Omit<Scope, "log" | "messages">>;

const innermost: Omit<Innermost, "run"> = {
  tools: async (_, ctx) =>
    lineage(ctx).flatMap(({ options }) => options.tools?.filter((tool) => typeof tool !== "string") ?? []),
  model: async (_, { options }) => {
    throw new ConfigError(`The provider "${options.provider.name}" passed the model call on instead of answering it.`);
  },
  tool: execute,
  append: async (entry, ctx) => ctx.log.add(entry),
};

/** One agent with an empty log: the caller's plugins, in their place among core's. `run` serves its subagents too. */
export function createAgent(seed: AgentSeed, run: Innermost["run"] = loop): Context {
  const { options } = seed;
  const log = new Log();
  const scope: Scope = {
    agentId: seed.agentId ?? options.agentId ?? randomId(),
    sessionId: options.sessionId ?? randomId(),
    cwd: options.cwd ?? (globalThis as { process?: { cwd(): string } }).process?.cwd() ?? ".",
    meter: createMeter(),
    heartbeat: () => {},
    canRead: () => true,
    canRetry: () => true,
    ...seed,
    log,
    messages: log.messages,
  };
  const plugins = [
    ...options.plugins,
    ...(options.outputSchema ? [structuredOutput(options.outputSchema)] : []),
    subagents((child) => createAgent({ ...child, agentId: randomId() }, run)),
    budget,
    imageFallback,
    retry(),
    usableReplies,
    metering,
    ownProviderData,
    watchdog,
    options.provider,
  ];
  return compose(scope, [toolset(plugins), ...plugins], { ...innermost, run });
}

/** A version 4 UUID. It only labels, and `Math.random` works in runtimes that have no `crypto`. */
function randomId(): string {
  const digit = (place: string): string =>
    (place === "x" ? Math.random() * 16 : 8 + Math.random() * 4).toString(16).charAt(0);
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, digit);
}
