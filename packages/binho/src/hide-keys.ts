import type { Content, Context, Plugin } from "@binho/core";
import type { Options } from "./options.ts";

const KEY_VARIABLES = ["OPENROUTER_API_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"];
/** Shorter ones are placeholders such as "ollama", and hiding those would garble ordinary text. */
const MIN_KEY_LENGTH = 12;

/** Keeps the SDK's own keys out of tool output, and so out of requests, events, logs and sessions. */
export function hideKeys({ apiKey, agentblitApiKey }: Options): Plugin | undefined {
  const named = {
    apiKey,
    agentblitApiKey,
    ...Object.fromEntries(KEY_VARIABLES.map((name) => [name, process.env[name]])),
  };
  const secrets = Object.entries(named)
    .map(([name, value]) => ({ key: String(value ?? "").trim(), mask: `[value of ${name} hidden]` }))
    .filter(({ key }) => key.length >= MIN_KEY_LENGTH);
  if (!secrets.length) return undefined;

  const hide = (text: string): string => secrets.reduce((rest, { key, mask }) => rest.replaceAll(key, mask), text);
  const hideIn = (content: Content): Content =>
    typeof content === "string"
      ? hide(content)
      : content.map((part) => (part.type === "text" ? { ...part, text: hide(part.text) } : part));

  /** How much of the end of `text` could be the start of a key that the next chunk completes. */
  function openEnd(text: string): number {
    let length = Math.min(text.length, Math.max(...secrets.map(({ key }) => key.length)));
    while (length && !secrets.some(({ key }) => key.startsWith(text.slice(-length)))) length--;
    return length;
  }

  return {
    name: "hide-keys",
    async tool(call, next, ctx) {
      const written = call.tool.readOnly ? "" : JSON.stringify(call.input);
      const echoed = secrets.find(({ mask }) => written.includes(mask));
      if (echoed) {
        const content = `Not run: ${echoed.mask} is a mask, and writing it would destroy the real value. Edit around it.`;
        return { content, isError: true };
      }
      let withheld = "";
      const emit: Context["emit"] = (event) => {
        if (event.type === "tool_progress" && !event.agentId) {
          const text = hide(withheld + event.delta);
          const cut = text.length - openEnd(text);
          withheld = text.slice(cut);
          if (cut) ctx.emit({ ...event, delta: text.slice(0, cut) });
        } else ctx.emit(event);
      };
      const result = await next(call, { emit });
      if (withheld) ctx.emit({ type: "tool_progress", id: call.id, delta: withheld });
      return { ...result, content: hideIn(result.content) };
    },
  };
}
