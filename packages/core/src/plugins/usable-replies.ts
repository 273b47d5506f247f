import * as v from "valibot";
import { BinhoError, ConfigError, ProviderError, Stop } from "../errors.ts";
import type { Message } from "../messages.ts";
import type { Plugin } from "../plugin.ts";

const MAX_CUT_OFF_IN_A_ROW = 3;

const tokens = v.pipe(v.number(), v.minValue(0));
const responseSchema = v.object({
  text: v.string(),
  toolCalls: v.array(v.object({ id: v.string(), name: v.string(), arguments: v.string() })),
  usage: v.optional(v.object({ inputTokens: tokens, outputTokens: tokens, costUsd: v.optional(tokens) })),
});

/** Keeps a reply that says nothing, or a model that can never finish its call, from passing as progress. */
export const usableReplies: Plugin = {
  name: "usable-replies",
  async model(request, next, ctx) {
    if (!request.messages.length)
      throw new ConfigError("There is nothing to answer: give a prompt, or a session that has one.");
    if (cutOffInARow(request.messages) >= MAX_CUT_OFF_IN_A_ROW) throw new Stop("max_tokens");
    const response = await next(request);
    const [flaw] = v.safeParse(responseSchema, response).issues ?? [];
    if (flaw) {
      const where = v.getDotPath(flaw) ?? "its top";
      throw new BinhoError(
        `The provider "${ctx.options.provider.name}" returned no ModelResponse. At ${where}: ${flaw.message}`,
      );
    }
    const { text, toolCalls, finishReason } = response;
    if (finishReason === "content_filter") return { ...response, toolCalls: [] };
    if (text.trim() || toolCalls.length || finishReason === "length") return response;
    throw new ProviderError({ kind: "empty", message: `${request.model} replied with neither text nor a tool call.` });
  },
};

function cutOffInARow(messages: readonly Message[]): number {
  const isCutOff = (message: Message): boolean =>
    message.role === "assistant" && !!message.toolCalls?.at(-1)?.problem?.cutOff;
  const streakStart = messages.findLastIndex((message) => message.role !== "tool" && !isCutOff(message));
  return messages.slice(streakStart + 1).filter(isCutOff).length;
}
