import type {
  LanguageModelV2FinishReason,
  LanguageModelV2Usage,
  LanguageModelV4,
  LanguageModelV4CustomPart,
  LanguageModelV4ReasoningPart,
  LanguageModelV4StreamPart,
  LanguageModelV4Usage,
  SharedV4ProviderOptions,
} from "@ai-sdk/provider";
import { type Context, type ModelResponse, type ModelUsage, ProviderError, type RawToolCall } from "@binho/core";
import { toProviderError } from "./errors.ts";
import { mergeOptions } from "./merge-options.ts";

const MAX_REPLY_CHARS = 32_000_000;

/** One part of a reply. Text and calls keep only their place: the message itself holds them. */
type Slot =
  | LanguageModelV4ReasoningPart
  | LanguageModelV4CustomPart
  | { type: "text"; length: number; providerOptions?: SharedV4ProviderOptions }
  | { type: "tool-call"; providerOptions?: SharedV4ProviderOptions };

/** This provider's `providerData`. */
export interface Layout {
  author: string;
  slots: Slot[];
}

type Finish = Extract<LanguageModelV4StreamPart, { type: "finish" }>;

/** A signature is good only with the model that made it. */
export function authorOf({ provider, modelId }: LanguageModelV4): string {
  return `${provider}:${modelId}`;
}

export async function readReply(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  model: LanguageModelV4,
  ctx: Context,
  warn: (message: string) => void,
): Promise<ModelResponse> {
  const reply = new Reply(ctx.emit);
  let finish: Finish | undefined;
  let size = 0;
  for await (const part of stream) {
    ctx.heartbeat(part.type !== "raw" && part.type !== "ping");
    size += "delta" in part ? part.delta.length : 0;
    if (size > MAX_REPLY_CHARS) {
      const message = `The reply of ${model.modelId} is over the limit of ${MAX_REPLY_CHARS} characters.`;
      throw new ProviderError({ kind: "server", message, retryable: false });
    }
    if (part.type === "error") throw toProviderError(part.error, model.modelId, 500);
    if (part.type === "stream-start") for (const warning of part.warnings) warn(explain(warning));
    else if (part.type === "finish") finish = part;
    else reply.add(part);
  }
  const usage = finish && usageOf(finish);
  const given = finish?.finishReason as Finish["finishReason"] | LanguageModelV2FinishReason | undefined;
  const { unified, raw } = typeof given === "object" ? given : { unified: given, raw: undefined };
  // Some providers announce a finish however the stream ended. It then has neither a reason nor usage.
  const isSilent = (unified === "other" || unified === "unknown") && !raw && !usage;
  if (!finish || isSilent || unified === "interrupted") {
    throw new ProviderError({ kind: "network", message: `The stream of ${model.modelId} ended before its reply did.` });
  }
  if (unified === "error")
    throw toProviderError(`The reply ended in an error (${raw ?? unified}).`, model.modelId, 500);
  const finishReason = unified === "length" ? unified : unified === "content-filter" ? "content_filter" : "stop";
  return { ...reply.end(finishReason === "length", authorOf(model)), finishReason, usage };
}

/** Gathers the parts of one reply, and passes on what can be used before its end. */
class Reply {
  readonly #emit: Context["emit"];
  readonly #slots: Slot[] = [];
  readonly #open = new Map<string, Slot>();
  readonly #calls: RawToolCall[] = [];
  /** Calls whose arguments are still arriving. */
  readonly #streaming = new Map<string, RawToolCall>();
  /** The last call, if no arguments came for it. Providers fill in `{}` even when the output cap was the cause. */
  #bare?: RawToolCall;
  #announced = 0;
  #text = "";

  constructor(emit: Context["emit"]) {
    this.#emit = emit;
  }

  add(part: LanguageModelV4StreamPart): void {
    if ("providerExecuted" in part && part.providerExecuted) return;
    switch (part.type) {
      case "text-start":
      case "text-delta":
      case "text-end":
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end":
        this.#write(part);
        break;
      case "custom":
        this.#slots.push({ type: "custom", kind: part.kind, providerOptions: part.providerMetadata });
        break;
      case "tool-input-start":
        this.#streaming.set(part.id, { id: part.id, name: part.toolName, arguments: "" });
        break;
      case "tool-input-delta": {
        const call = this.#streaming.get(part.id);
        if (call) call.arguments += part.delta;
        break;
      }
      case "tool-call":
        this.#slots.push({ type: "tool-call", providerOptions: part.providerMetadata });
        this.#addCall({ id: part.toolCallId, name: part.toolName, arguments: part.input });
    }
  }

  end(atLimit: boolean, author: string): Pick<ModelResponse, "text" | "toolCalls" | "providerData"> {
    if (atLimit && this.#bare && !this.#streaming.size) this.#bare.arguments = "";
    const layout: Layout = { author, slots: this.#slots };
    const matters = this.#slots.some((slot) => slot.providerOptions || slot.type === "reasoning");
    return {
      text: this.#text,
      toolCalls: atLimit ? [...this.#calls, ...this.#streaming.values()] : this.#calls,
      providerData: matters ? JSON.parse(JSON.stringify(layout)) : undefined,
    };
  }

  #write(
    part: Extract<LanguageModelV4StreamPart, { type: `${"text" | "reasoning"}-${"start" | "delta" | "end"}` }>,
  ): void {
    const isText = part.type.startsWith("text");
    const key = `${isText}${part.id}`;
    let slot = this.#open.get(key);
    if (!slot || part.type.endsWith("start")) {
      slot = isText ? { type: "text", length: 0 } : { type: "reasoning", text: "" };
      this.#open.set(key, slot);
      this.#slots.push(slot);
    }
    if (part.providerMetadata) slot.providerOptions = mergeOptions(slot.providerOptions, part.providerMetadata);
    if (!("delta" in part && part.delta)) return;
    if (slot.type === "reasoning") slot.text += part.delta;
    if (slot.type === "text") {
      slot.length += part.delta.length;
      this.#text += part.delta;
    }
    this.#emit({ type: isText ? "text_delta" : "thinking_delta", delta: part.delta });
  }

  #addCall(call: RawToolCall): void {
    this.#bare = this.#streaming.get(call.id)?.arguments === "" && /^(\{\})?$/.test(call.arguments) ? call : undefined;
    this.#streaming.delete(call.id);
    this.#calls.push(call);
    // A call that may have been cut off waits for the next one, or for the reply's end.
    if (this.#bare || !isJson(call.arguments)) return;
    for (const ready of this.#calls.slice(this.#announced)) this.#emit({ type: "tool_call_ready", call: ready });
    this.#announced = this.#calls.length;
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function usageOf({ usage, providerMetadata: metadata }: Finish): ModelUsage | undefined {
  const { inputTokens: input, outputTokens: output, ...rest } = usage as LanguageModelV4Usage | LanguageModelV2Usage;
  if (typeof input === "object" && typeof output === "object") {
    if (input.total === undefined) return undefined;
    return { inputTokens: input.total, outputTokens: output.total ?? 0, cachedTokens: input.cacheRead };
  }
  if (typeof input !== "number") return undefined;
  // In v2, Anthropic and Bedrock count only the tokens that were neither read from the cache nor written to it.
  const { cachedInputTokens: cachedTokens = 0 } = rest as LanguageModelV2Usage;
  const written =
    metadata?.anthropic?.cacheCreationInputTokens ?? Object(metadata?.bedrock?.usage).cacheWriteInputTokens;
  const uncounted = metadata?.anthropic || metadata?.bedrock ? cachedTokens + Number(written ?? 0) : 0;
  return { inputTokens: input + uncounted, outputTokens: Number(output ?? 0), cachedTokens };
}

function explain(warning: {
  type: string;
  feature?: string;
  setting?: string;
  message?: string;
  details?: string;
}): string {
  return warning.message ?? warning.details ?? `${warning.feature ?? warning.setting}: ${warning.type}`;
}
