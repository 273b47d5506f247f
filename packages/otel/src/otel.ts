import { type Context, callable, checkOptions, type Plugin, ProviderError, Stop, textOf } from "@binho/core";
import {
  type Attributes,
  context,
  type Span,
  SpanKind,
  SpanStatusCode,
  type Context as TraceContext,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import * as v from "valibot";
import { agentAttributes, finishReasonOf, requestAttributes, usageAttributes, usageSince } from "./attributes.ts";
import { clip, inputMessages, outputMessages, replyOf, systemInstructions } from "./content.ts";

export interface OtelOptions {
  /** Default: the global provider's tracer named `binho`. */
  tracer?: Tracer;
  /** Also records prompts, replies, tools' arguments and results, and the texts of errors. Default false. */
  recordContent?: boolean;
}

interface Operation {
  name: "invoke_agent" | "chat" | "execute_tool";
  subject: string | undefined;
  attributes: Attributes;
}

const optionsSchema = v.strictObject({
  tracer: v.optional(v.custom<Tracer>((tracer) => v.is(v.object({ startSpan: callable() }), tracer), "a Tracer")),
  recordContent: v.optional(v.boolean(), false),
});

/** Traces runs, model calls and tool calls, by OpenTelemetry's GenAI semantic conventions. */
export function otel(options: OtelOptions = {}): Plugin {
  const { tracer = trace.getTracer("binho"), recordContent } = checkOptions(optionsSchema, options, "otel()");
  // The parent span travels on binho's own context, so nesting needs no context manager.
  const PARENT = Symbol("parent span");
  type Traced = Context & { [PARENT]?: TraceContext };
  const parentOf = (ctx: Traced | undefined): TraceContext =>
    ctx ? (ctx[PARENT] ?? parentOf(ctx.parent)) : context.active();

  async function inSpan<T>(
    { name, subject, attributes }: Operation,
    ctx: Context,
    work: (span: Span, patch: Partial<Traced>) => Promise<T>,
  ): Promise<T> {
    const parent = parentOf(ctx);
    const span = tracer.startSpan(
      subject ? `${name} ${subject}` : name,
      {
        kind: name === "chat" ? SpanKind.CLIENT : SpanKind.INTERNAL,
        attributes: { "gen_ai.operation.name": name, "gen_ai.conversation.id": ctx.sessionId, ...attributes },
      },
      parent,
    );
    const inside = trace.setSpan(parent, span);
    try {
      return await context.with(inside, () => work(span, { [PARENT]: inside }));
    } catch (error) {
      if (error instanceof Stop) markStopped(span, error.reason);
      else if (ctx.signal.aborted) markStopped(span, "aborted");
      else markThrown(span, error, recordContent);
      throw error;
    } finally {
      span.end();
    }
  }

  /** Content is serialised only when it will be kept. */
  function addContent(span: Span, attributes: () => Attributes): void {
    if (recordContent && span.isRecording()) span.setAttributes(attributes());
  }

  return {
    name: "otel",

    run: (input, next, ctx) =>
      inSpan(
        { name: "invoke_agent", subject: ctx.agentType, attributes: agentAttributes(ctx) },
        ctx,
        async (span, patch) => {
          const { prompt } = input;
          const before = ctx.meter.usage;
          const emit: Context["emit"] = (event) => {
            // An event that has an origin is a subagent's, and is on the subagent's span.
            if (!event.agentId && (event.type === "warning" || event.type === "compaction")) {
              const shown = event.type === "warning" && recordContent;
              span.addEvent(`binho.${event.type}`, shown ? { "binho.message": clip(event.message) } : {});
            }
            ctx.emit(event);
          };
          if (prompt !== undefined) addContent(span, () => inputMessages([{ role: "user", content: prompt }]));
          try {
            const result = await next(input, { ...patch, emit });
            markStopped(span, result.stopReason);
            span.setAttribute("gen_ai.conversation.id", result.sessionId);
            addContent(span, () => outputMessages({ role: "assistant", content: result.text }, result.stopReason));
            return result;
          } finally {
            span.setAttributes(usageAttributes(usageSince(before, ctx.meter.usage)));
          }
        },
      ),

    model: (request, next, ctx) =>
      inSpan(
        { name: "chat", subject: request.model, attributes: requestAttributes(request, ctx) },
        ctx,
        async (span, patch) => {
          let attemptBegan: number | undefined = performance.now();
          const emit: Context["emit"] = (event) => {
            if (event.type === "retry") {
              const { attempt, delayMs, reason } = event;
              const why = recordContent && { "binho.message": clip(reason) };
              span.addEvent("binho.retry", { "binho.retry.attempt": attempt, "binho.retry.delay_ms": delayMs, ...why });
              attemptBegan = performance.now() + delayMs;
            } else if (attemptBegan !== undefined && /_delta$|^tool_call_ready$/.test(event.type)) {
              span.setAttribute(
                "gen_ai.response.time_to_first_chunk",
                Math.max(performance.now() - attemptBegan, 0) / 1000,
              );
              attemptBegan = undefined;
            }
            ctx.emit(event);
          };
          addContent(span, () => ({ ...systemInstructions(request.system), ...inputMessages(request.messages) }));
          const response = await next(request, { ...patch, emit });
          const finishReason = finishReasonOf(response);
          span.setAttributes({
            "gen_ai.response.model": response.model,
            "gen_ai.response.finish_reasons": [finishReason],
            ...usageAttributes(response.usage),
          });
          addContent(span, () => outputMessages(replyOf(response), finishReason));
          return response;
        },
      ),

    tool(call, next, ctx) {
      const attributes = {
        "gen_ai.tool.name": call.name,
        "gen_ai.tool.call.id": call.id,
        "gen_ai.tool.type": "function",
      };
      return inSpan({ name: "execute_tool", subject: call.name, attributes }, ctx, async (span, patch) => {
        addContent(span, () => ({
          "gen_ai.tool.description": clip(call.tool.description),
          "gen_ai.tool.call.arguments": clip(JSON.stringify(call.input)),
        }));
        const result = await next(call, patch);
        if (result.isError) markFailed(span, "tool_error", recordContent ? textOf(result.content) : undefined);
        else addContent(span, () => ({ "gen_ai.tool.call.result": clip(textOf(result.content)) }));
        return result;
      });
    },
  };
}

function markStopped(span: Span, reason: string): void {
  span.setAttribute("binho.stop_reason", reason);
  if (reason === "aborted") markFailed(span, reason);
}

/** An error's text counts as content: endpoints and tools quote what they were sent. */
function markThrown(span: Span, error: unknown, recordContent: boolean): void {
  const thrown = error instanceof Error ? error : undefined;
  if (error instanceof ProviderError && error.status) span.setAttribute("http.response.status_code", error.status);
  if (recordContent && thrown) span.recordException(thrown);
  const type = error instanceof ProviderError ? error.kind : (thrown?.name ?? "_OTHER");
  markFailed(span, type, recordContent ? thrown?.message : undefined);
}

function markFailed(span: Span, type: string, message?: string): void {
  span.setAttribute("error.type", type);
  span.setStatus({ code: SpanStatusCode.ERROR, ...(message && { message: clip(message) }) });
}
