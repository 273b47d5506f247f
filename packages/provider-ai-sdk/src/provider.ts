import type { LanguageModelV4 } from "@ai-sdk/provider";
import {
  ConfigError,
  type Context,
  checkOptions,
  dictionary,
  type JsonObject,
  type Log,
  type Plugin,
  rootOf,
} from "@binho/core";
import * as v from "valibot";
import { callOptions } from "./call-options.ts";
import { toProviderError } from "./errors.ts";
import { readReply } from "./reply.ts";

const VERSIONS = ["v2", "v3", "v4"] as const;

/** A language model of AI SDK 5, 6 or 7. */
export interface LanguageModel {
  readonly specificationVersion: (typeof VERSIONS)[number];
  readonly provider: string;
  readonly modelId: string;
  doStream(options: never): PromiseLike<unknown>;
}

export interface AiSdkOptions {
  /** The AI SDK's own, by provider name. Each replaces the option of that name that binho would set. */
  providerOptions?: Record<string, JsonObject>;
  /** Cache markers for Claude models. Default true. */
  enablePromptCaching?: boolean;
  /** Added to each request. */
  headers?: Record<string, string>;
}

const optionsSchema = v.strictObject({
  providerOptions: v.optional(dictionary(v.string(), dictionary(v.string(), v.unknown()))),
  enablePromptCaching: v.optional(v.boolean()),
  headers: v.optional(dictionary(v.string(), v.string())),
});

/** A provider from one AI SDK language model, or from a function that finds a model by its id. */
export function aiSdk(
  source: LanguageModel | ((modelId: string) => LanguageModel),
  options: AiSdkOptions = {},
): Plugin {
  checkOptions(optionsSchema, options, "aiSdk()");
  const find = typeof source === "function" ? source : only(checked(source));
  const warned = new WeakMap<Log, Set<string>>();

  function warnOnce(message: string, ctx: Context): void {
    const { log } = rootOf(ctx);
    const seen = warned.get(log) ?? new Set();
    if (!seen.has(message)) ctx.emit({ type: "warning", message });
    warned.set(log, seen.add(message));
  }

  return {
    name: "ai-sdk",

    // A fallback that cannot be served should not wait for an outage to say so.
    async run(input, next, { parent, options: { model, fallbackModels = [], agents = {} } }) {
      const ids = parent
        ? []
        : [model, ...fallbackModels, ...Object.values(agents).flatMap((agent) => agent.model ?? [])];
      for (const id of ids) checked(find(id));
      return next(input);
    },

    async model(request, _next, ctx) {
      const model = checked(find(request.model));
      try {
        const call = await callOptions(request, model, options);
        const { stream } = await model.doStream({ ...call, abortSignal: ctx.signal, includeRawChunks: true });
        return await readReply(stream, model, ctx, (message) => warnOnce(`${model.modelId}: ${message}`, ctx));
      } catch (error) {
        ctx.signal.throwIfAborted();
        throw toProviderError(error, model.modelId);
      }
    },
  };
}

function only(model: LanguageModel): (id: string) => LanguageModel {
  return (id) => {
    if (id === model.modelId || id.endsWith(`/${model.modelId}`)) return model;
    throw new ConfigError(
      `aiSdk() was given the one model "${model.modelId}", so it cannot serve "${id}". ` +
        "Use that id, or give it a function from an id to a model, as in aiSdk(anthropic).",
    );
  };
}

/** Typed as the newest version. The few places where older ones differ look at `specificationVersion`. */
function checked(model: LanguageModel): LanguageModelV4 {
  if (typeof model?.doStream !== "function") {
    throw new ConfigError(
      'aiSdk() needs a language model, such as anthropic("claude-sonnet-4-5"), or a function that returns one.',
    );
  }
  if (VERSIONS.includes(model.specificationVersion)) return model as LanguageModelV4;
  throw new ConfigError(
    `aiSdk() takes models of specification ${VERSIONS.join(", ")}, but "${model.modelId}" is ${model.specificationVersion}.`,
  );
}
