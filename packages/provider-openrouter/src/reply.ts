import type { Context, JsonObject, ModelResponse, ModelUsage } from "@binho/core";
import { Calls } from "./calls.ts";
import { Refusal } from "./errors.ts";
import { checkLimit } from "./limits.ts";
import type { Chunk, Delta, ReasoningDetail, Replay, WireUsage } from "./wire.ts";

/** Formats whose reasoning is refused unless it comes back with its signature. The first is the default. */
const SIGNED_FORMATS = ["anthropic-claude-v1", "google-gemini-v1"];
/** Gateways pass on their upstreams' own words for how a reply ended. */
const FAILED = /error|abort|insufficient/i;
const CUT_OFF = /length|max_tokens/i;
const FILTERED = /content_filter|safety|refusal|recitation|prohibited/i;

/** Builds one reply from its chunks, and emits its deltas on the way. */
export class Reply {
  finishReason?: ModelResponse["finishReason"];
  /** The characters that the model has said so far. */
  size = 0;
  readonly #emit: Context["emit"];
  readonly #calls: Calls;
  readonly #details: ReasoningDetail[] = [];
  readonly #reasoning = { reasoning: "", reasoning_content: "" };
  #deltas = 0;
  #text = "";
  #usage?: WireUsage;
  #model?: string;
  #upstream?: string;

  constructor(emit: Context["emit"]) {
    this.#emit = emit;
    this.#calls = new Calls((call) => emit({ type: "tool_call_ready", call }));
  }

  get endsInsideCall(): boolean {
    return this.#calls.drafts.some(({ text, closed }) => !closed && text.trim());
  }

  add(chunk: Chunk): void {
    const choice = chunk.choices?.[0];
    const { tool_calls, reasoning_details } = choice?.delta ?? {};
    this.#deltas += (tool_calls?.length ?? 0) + (reasoning_details?.length ?? 0) || 1;
    checkLimit("deltas", this.#deltas);
    const error = chunk.object === "error" ? chunk : (chunk.error ?? choice?.error);
    if (error) throw new Refusal({ error });
    this.#usage = chunk.usage ?? this.#usage;
    this.#model = textIn(chunk.model) || this.#model;
    this.#upstream = textIn(chunk.provider) || this.#upstream;
    if (choice?.finish_reason) this.#finish(choice.finish_reason);
    if (choice?.delta) this.#addDelta(choice.delta);
    // After deltas, a whole message only repeats them.
    else if (choice?.message && !this.size) {
      const numbered = choice.message.tool_calls?.map((call, index) => ({ ...call, index }));
      this.#addDelta({ ...choice.message, tool_calls: numbered });
    }
  }

  response(origin: string): ModelResponse {
    const providerData = this.#replay(origin);
    return {
      text: this.#text,
      toolCalls: this.#calls.drafts.map((draft) => draft.call),
      finishReason: this.finishReason ?? "stop",
      usage: this.#usage && usageOf(this.#usage),
      model: this.#model,
      ...(providerData && { providerData }),
    };
  }

  #finish(reason: string): void {
    if (FAILED.test(reason)) throw new Refusal({ error: `The model failed in mid-reply (${reason}).` });
    if (CUT_OFF.test(reason)) this.finishReason = "length";
    else if (FILTERED.test(reason)) this.finishReason = "content_filter";
    // A second reason can say "stop" after "length".
    else this.finishReason ??= "stop";
  }

  #addDelta(delta: Delta): void {
    const reasoning = this.#counted(textIn(delta.reasoning));
    const reasoningContent = this.#counted(textIn(delta.reasoning_content));
    this.#reasoning.reasoning += reasoning;
    this.#reasoning.reasoning_content += reasoningContent;
    const detailed = delta.reasoning_details?.map((detail) => this.#addDetail(detail)).join("");
    const thought = reasoning || reasoningContent || detailed;
    if (thought) this.#emit({ type: "thinking_delta", delta: thought });
    const text = this.#counted(textIn(delta.content) || textIn(delta.refusal));
    this.#text += text;
    if (text) this.#emit({ type: "text_delta", delta: text });
    for (const call of delta.tool_calls ?? []) this.size += this.#calls.add(call);
    checkLimit("content", this.size);
  }

  /** Returns the detail's readable text. */
  #addDetail(detail: ReasoningDetail): string {
    const last = this.#details.at(-1);
    const type = detail.type ?? (detail.data ? "reasoning.encrypted" : "reasoning.text");
    const field = type === "reasoning.text" ? "text" : type === "reasoning.summary" && "summary";
    const text = field ? textIn(detail[field]) : "";
    const { signature, format, index } = detail;
    // A signature covers its own block alone.
    const opensBlock = last?.signature && index !== last.index && (text || (signature && signature !== last.signature));
    if (!field || last?.type !== type || opensBlock) {
      this.#counted(JSON.stringify(detail));
      this.#details.push({ ...detail, type });
    } else {
      last[field] = (last[field] ?? "") + this.#counted(text);
      if (signature) last.signature ||= this.#counted(textIn(signature));
      if (format) last.format ||= this.#counted(textIn(format));
    }
    return text;
  }

  #counted(text: string): string {
    this.size += text.length;
    return text;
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

/** Some servers send a list of parts, or a token such as "0" as a number. */
function textIn(value: Delta["content"]): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map((part) => textIn(part?.text)).join("");
  return typeof value === "number" ? String(value) : "";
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
