import type { Context, JsonObject, ModelResponse, ModelUsage } from "@binho/core";
import { Calls } from "./calls.ts";
import { Refusal } from "./errors.ts";
import type { Chunk, Delta, ReasoningDetail, Replay, WireUsage } from "./wire.ts";

/** Formats whose reasoning is refused unless it comes back with its signature. The first is the default. */
const SIGNED_FORMATS = ["anthropic-claude-v1", "google-gemini-v1"];

/** Builds one reply from its chunks, and emits its deltas on the way. */
export class Reply {
  finishReason?: string;
  readonly #emit: Context["emit"];
  readonly #calls: Calls;
  readonly #details: ReasoningDetail[] = [];
  readonly #reasoning = { reasoning: "", reasoning_content: "" };
  #text = "";
  #usage?: WireUsage;
  #model?: string;
  #upstream?: string;

  constructor(emit: Context["emit"]) {
    this.#emit = emit;
    this.#calls = new Calls((call) => emit({ type: "tool_call_ready", call }));
  }

  /** Returns whether the model said anything in this chunk. */
  add(chunk: Chunk): boolean {
    const choice = chunk.choices?.[0];
    const error = chunk.error ?? choice?.error;
    if (error || choice?.finish_reason === "error")
      throw new Refusal({ error: error ?? "The model failed in mid-reply." });
    this.#usage = chunk.usage ?? this.#usage;
    this.#model = chunk.model || this.#model;
    this.#upstream = chunk.provider || this.#upstream;
    // The first reason stands: a second can say "stop" after "length".
    this.finishReason ||= choice?.finish_reason ?? undefined;
    if (choice?.delta) return this.#addDelta(choice.delta);
    if (!choice?.message) return false;
    const tool_calls = choice.message.tool_calls?.map((call, index) => ({ ...call, index }));
    return this.#addDelta({ ...choice.message, tool_calls });
  }

  response(origin: string): ModelResponse {
    const providerData = this.#replay(origin);
    const reason = this.finishReason;
    return {
      text: this.#text,
      toolCalls: this.#calls.drafts.map((draft) => draft.call),
      finishReason: reason === "length" || reason === "content_filter" ? reason : "stop",
      usage: this.#usage && usageOf(this.#usage),
      model: this.#model,
      ...(providerData && { providerData }),
    };
  }

  #addDelta({ content, refusal, reasoning, reasoning_content, reasoning_details, tool_calls }: Delta): boolean {
    this.#reasoning.reasoning += reasoning ?? "";
    this.#reasoning.reasoning_content += reasoning_content ?? "";
    for (const detail of reasoning_details ?? []) this.#addDetail(detail);
    const thought =
      reasoning || reasoning_content || reasoning_details?.map(({ text, summary }) => text ?? summary ?? "").join("");
    if (thought) this.#emit({ type: "thinking_delta", delta: thought });
    const text = (Array.isArray(content) ? content.map((part) => part.text ?? "").join("") : content) || refusal;
    if (text) {
      this.#text += text;
      this.#emit({ type: "text_delta", delta: String(text) });
    }
    for (const call of tool_calls ?? []) this.#calls.add(call);
    return !!(thought || text || tool_calls?.length || reasoning_details?.length);
  }

  #addDetail(detail: ReasoningDetail): void {
    const last = this.#details.at(-1);
    const field = detail.type === "reasoning.text" ? "text" : detail.type === "reasoning.summary" && "summary";
    // A signature covers its own block alone.
    const opensBlock = last?.signature && detail.text && detail.index !== last.index;
    if (!field || !last || last.type !== detail.type || opensBlock) {
      this.#details.push({ ...detail });
      return;
    }
    last[field] = (last[field] ?? "") + (detail[field] ?? "");
    if (detail.signature) last.signature ||= detail.signature;
    if (detail.format) last.format ||= detail.format;
  }

  #replay(origin: string): Replay | undefined {
    const details = this.#details.filter(
      ({ type, signature, format }) =>
        type !== "reasoning.text" || signature || (format && !SIGNED_FORMATS.includes(format)),
    );
    const { reasoning, reasoning_content } = this.#reasoning;
    const fields: JsonObject = {
      ...(details.length > 0 && { reasoning_details: details }),
      // Beside details, `reasoning` only repeats them.
      ...(reasoning && !this.#details.length && { reasoning }),
      ...(reasoning_content && { reasoning_content }),
    };
    const calls = this.#calls.drafts.map((draft) => draft.extra);
    if (!Object.keys(fields).length && !calls.some(Boolean)) return undefined;
    const isSigned = details.some(({ type, signature }) => signature || type === "reasoning.encrypted");
    return { origin, fields, calls, ...(isSigned && this.#upstream && { upstream: this.#upstream }) };
  }
}

function usageOf(usage: WireUsage): ModelUsage {
  const amount = (value: unknown): number => (typeof value === "number" && value > 0 ? value : 0);
  const inputTokens = amount(usage.prompt_tokens);
  // With the caller's own upstream key, `cost` is only OpenRouter's fee.
  const upstreamCost = usage.is_byok ? amount(usage.cost_details?.upstream_inference_cost) : 0;
  return {
    inputTokens,
    // Gemini counts thinking in the total alone.
    outputTokens: Math.max(amount(usage.completion_tokens), inputTokens && amount(usage.total_tokens) - inputTokens),
    cachedTokens: amount(usage.prompt_tokens_details?.cached_tokens),
    ...(typeof usage.cost === "number" && { costUsd: amount(usage.cost) + upstreamCost }),
  };
}
