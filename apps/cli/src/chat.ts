import {
  Agent,
  type AgentEvent,
  BinhoError,
  type Options,
  type Plugin,
  type ResultEvent,
  rootOf,
  Stop,
  type StopReason,
} from "binho";
import { withoutKeys } from "./model.ts";
import type { Screen } from "./terminal/screen.ts";
import type { Transcript } from "./view/transcript.ts";
import { usageLine } from "./view/usage.ts";

const CUT_SHORT: Partial<Record<StopReason, string>> = {
  aborted: "Interrupted.",
  max_turns: "Stopped at the limit on model calls. Raise it with --max-turns.",
  max_cost: "Stopped at the limit on cost. Raise it with --max-cost.",
  max_tokens: "The reply was cut off at the limit on its length. Raise it with --max-tokens.",
  context_full: "Stopped: this does not fit the model's context window, even with earlier messages summarised.",
  content_filter: "The provider's content filter stopped the reply.",
  awaiting_approval: "Stopped: a call awaits approval.",
};

export function isAnswered(result: ResultEvent): boolean {
  return !CUT_SHORT[result.stopReason];
}

/** One agent and its view, for one prompt or many. */
export class Chat {
  readonly #agent: Agent;
  readonly #options: Options;
  readonly #screen: Screen;
  readonly #transcript: Transcript;
  #spentUsd = 0;

  constructor(options: Options, screen: Screen, transcript: Transcript) {
    const plugins = [...(options.plugins ?? []), transcript.plugin, this.#costCap()];
    this.#agent = new Agent({ ...options, plugins });
    this.#options = options;
    this.#screen = screen;
    this.#transcript = transcript;
  }

  get sessionId(): string {
    return this.#agent.sessionId;
  }

  /** Runs one prompt. `deliver` gets each event, and the result before the closing lines are shown. */
  async send(prompt: string, signal: AbortSignal, deliver?: (event: AgentEvent) => unknown): Promise<ResultEvent> {
    const run = this.#agent.stream(withoutKeys(prompt, this.#options.apiKey), { signal });
    this.#transcript.start();
    try {
      for await (const event of run) {
        if (event.type === "result") this.#transcript.finish(isAnswered(event));
        else this.#transcript.show(event);
        await deliver?.(event);
      }
    } catch (error) {
      this.#transcript.finish(false);
      if (error instanceof BinhoError) this.#spentUsd += error.result?.usage.costUsd ?? 0;
      throw error;
    }
    const result = await run.result();
    const problem = CUT_SHORT[result.stopReason];
    if (problem) this.#screen.warn(problem);
    if (result.usage.inputTokens) this.#screen.note(usageLine(result.usage, this.#spentUsd));
    this.#spentUsd += result.usage.costUsd ?? 0;
    return result;
  }

  close(): Promise<void> {
    return this.#agent.close();
  }

  /** The SDK's cap is for one prompt. This one holds across all of them. */
  #costCap(): Plugin {
    return {
      name: "cost-cap",
      model: async (request, next, ctx) => {
        const spent = this.#spentUsd + (rootOf(ctx).meter.usage.costUsd ?? 0);
        if (spent >= (ctx.options.maxCostUsd ?? Number.POSITIVE_INFINITY)) throw new Stop("max_cost");
        return next(request);
      },
    };
  }
}
