// A provider needs @binho/core alone. This one speaks to a text-completion server at COMPLETION_URL, such as
// llama.cpp's /completion. Core adds retries, timeouts, budgets and events around it.
import { kindOfStatus, type Plugin, ProviderError, query, textOf } from "@binho/core";
import * as v from "valibot";

const completion = v.object({ content: v.string(), tokens_evaluated: v.number(), tokens_predicted: v.number() });

function completions(url: string): Plugin {
  return {
    name: "completions",
    async model({ system, messages, maxTokens }, _next, ctx) {
      const prompt = [
        ...system,
        ...messages.map(({ role, content }) => `${role}: ${textOf(content)}`),
        "assistant:",
      ].join("\n");
      const body = JSON.stringify({ prompt, n_predict: maxTokens, stop: ["\nuser:"] });
      const response = await fetch(url, { method: "POST", body, signal: ctx.signal }).catch((cause) => {
        throw new ProviderError({ kind: "network", message: `Cannot reach ${url}.`, cause });
      });
      const { ok, status } = response;
      if (!ok) throw new ProviderError({ kind: kindOfStatus(status), status, message: await response.text() });
      const reply = v.parse(completion, await response.json());
      ctx.emit({ type: "text_delta", delta: reply.content });
      return {
        text: reply.content,
        toolCalls: [],
        usage: { inputTokens: reply.tokens_evaluated, outputTokens: reply.tokens_predicted },
      };
    },
  };
}

const provider = completions(process.env.COMPLETION_URL ?? "http://127.0.0.1:8080/completion");
const { text } = await query({
  prompt: "Name a river.",
  options: { model: "local", provider },
  maxTokens: 50,
}).result();
console.log(text);
