import { ProviderError } from "../errors.ts";
import type { Message, TextPart } from "../messages.ts";
import type { Plugin } from "../plugin.ts";

const NOTE: TextPart = { type: "text", text: "[An image was here, but this model or endpoint refused it.]" };

/** Swaps refused images for a note, in the log too, so that one bad image does not fail every later turn. */
export const imageFallback: Plugin = {
  name: "image-fallback",
  async model(request, next, ctx) {
    try {
      return await next(request);
    } catch (error) {
      if (!(error instanceof ProviderError && error.kind === "image" && ctx.canRetry())) throw error;
      const messages = request.messages.map(withoutImages);
      if (messages.every((message, index) => message === request.messages[index])) throw error;
      for (const [start, message] of ctx.messages.entries()) {
        const swapped = withoutImages(message);
        if (swapped !== message) await ctx.append({ role: "splice", start, count: 1, messages: [swapped] });
      }
      ctx.emit({ type: "warning", message: `The conversation's images were replaced by notes: ${error.message}` });
      ctx.emit({ type: "retry", attempt: 1, delayMs: 0, reason: error.message });
      return next({ ...request, messages });
    }
  },
};

function withoutImages(message: Message): Message {
  if (message.role === "assistant" || typeof message.content === "string") return message;
  if (message.content.every((part) => part.type === "text")) return message;
  return { ...message, content: message.content.map((part) => (part.type === "text" ? part : NOTE)) };
}
