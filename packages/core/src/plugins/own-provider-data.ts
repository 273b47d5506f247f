import type { Message } from "../messages.ts";
import type { Plugin } from "../plugin.ts";

/** Shows a provider only the `providerData` that it wrote. */
export const ownProviderData: Plugin = {
  name: "own-provider-data",
  model(request, next, { options }) {
    const isForeign = (message: Message): boolean =>
      message.role === "assistant" && message.providerData !== undefined && message.provider !== options.provider.name;
    if (!request.messages.some(isForeign)) return next(request);
    const messages = request.messages.map((message) =>
      isForeign(message) ? { ...message, providerData: undefined } : message,
    );
    return next({ ...request, messages });
  },
};
