import type { Context, Json, ModelRequest, ModelResponse, ModelUsage, Plugin } from "@binho/core";

export interface ScriptedCall {
  name: string;
  /** An object, or the exact text of the arguments. */
  input?: object | string;
  id?: string;
}

export interface ScriptedReply {
  /** A list is streamed piece by piece. */
  text?: string | string[];
  thinking?: string;
  toolCalls?: ScriptedCall[];
  finishReason?: ModelResponse["finishReason"];
  /** By default 10 tokens in and 5 out, at no known cost. */
  usage?: ModelUsage;
  providerData?: Json;
  /** Thrown after the rest has been streamed. */
  error?: Error;
}

type Answer = string | ScriptedReply | Error;

/** Text, a reply, an error to throw, or a function that picks one of those. */
export type ScriptStep = Answer | ((request: ModelRequest, ctx: Context) => Answer | Promise<Answer>);

export interface ScriptedProvider extends Plugin {
  /** Every request so far. */
  requests: ModelRequest[];
}

/** A provider that answers each request with the next step of a list, or every request with one function. */
export function scripted(script: ScriptStep[] | Extract<ScriptStep, (...args: never) => unknown>): ScriptedProvider {
  const requests: ModelRequest[] = [];
  let calls = 0;
  return {
    name: "scripted",
    requests,
    async model(request, _next, ctx) {
      const number = requests.push(request);
      const step = Array.isArray(script) ? script[number - 1] : script;
      if (step === undefined) throw new Error(`The script has ${script.length} steps, but this is request ${number}.`);
      const answer = typeof step === "function" ? await step(request, ctx) : step;
      if (answer instanceof Error) throw answer;
      const {
        text = [],
        thinking,
        toolCalls = [],
        error,
        ...rest
      } = typeof answer === "string" ? ({ text: answer } as ScriptedReply) : answer;
      const pieces = [text].flat().filter(Boolean);
      const rawCalls = toolCalls.map(({ name, input = {}, id = `call_${++calls}` }) => ({
        id,
        name,
        arguments: typeof input === "string" ? input : JSON.stringify(input),
      }));
      if (thinking) ctx.emit({ type: "thinking_delta", delta: thinking });
      for (const delta of pieces) ctx.emit({ type: "text_delta", delta });
      // The last call of a reply that hit its limit is not complete.
      for (const call of rest.finishReason === "length" ? rawCalls.slice(0, -1) : rawCalls) {
        ctx.emit({ type: "tool_call_ready", call });
      }
      if (error) throw error;
      return { usage: { inputTokens: 10, outputTokens: 5 }, ...rest, text: pieces.join(""), toolCalls: rawCalls };
    },
  };
}
