import { OutputError } from "../errors.ts";
import { type JsonObject, type Message, textOf, type UserMessage } from "../messages.ts";
import type { Plugin } from "../plugin.ts";
import { compileSchema, type JsonSchema, type Schema } from "../schema.ts";
import { type Tool, toolResult } from "../tool.ts";

const NAME = "StructuredOutput";
const MAX_MISSES = 5;

const REMINDER: UserMessage = {
  role: "user",
  source: NAME,
  content: `Give your final answer by calling the ${NAME} tool.`,
};

/** Takes the answer as a tool call, which any model that has tools can make, and sends a wrong one back for repair. */
export function structuredOutput(schema: Schema): Plugin {
  const { json, parse } = compileSchema(schema, 'Option "outputSchema"');
  // Arguments are always an object, so any other answer travels in a field.
  const isBoxed = json.type !== "object";
  const read = (input: JsonObject): Promise<unknown> => parse(isBoxed ? input.value : input);
  const submit: Tool = {
    name: NAME,
    description:
      "Submits your final answer. Call it once, by itself, when the work is done. An answer in plain text is not read.",
    inputSchema: isBoxed ? boxed(json) : json,
    readOnly: true,
    everyMode: true,
    parse: (input) => read(input).then(() => input),
    execute: (input) => toolResult({ content: "Accepted.", terminate: true, state: { [NAME]: input as JsonObject } }),
  };
  return {
    name: "structured-output",
    tools: async (_, next) => [submit, ...(await next())],
    model(request, next, ctx) {
      const misses = sincePrompt(ctx.messages).filter(isMiss);
      if (misses.length < MAX_MISSES) return next(request);
      const last = misses.findLast((miss) => miss.role === "tool");
      const why = last ? textOf(last.content) : `It never called the ${NAME} tool.`;
      throw new OutputError(`The model gave no answer that fits "outputSchema" in ${MAX_MISSES} tries. ${why}`);
    },
    async run(input, next) {
      for (let result = await next(input); ; result = await next({ messages: [REMINDER] })) {
        if (result.stopReason !== "end_turn" && result.stopReason !== "tool_terminate") return result;
        const answer = sincePrompt(result.messages).map(answerIn).findLast(Boolean);
        if (answer) return { ...result, stopReason: "end_turn", output: await read(answer) };
        if (result.stopReason === "tool_terminate") return result;
      }
    },
  };
}

/** Definitions stay at the root, where references look for them. */
function boxed({ $defs, definitions, ...value }: JsonSchema): JsonSchema {
  return { type: "object", properties: { value }, required: ["value"], $defs, definitions };
}

function sincePrompt(messages: readonly Message[]): Message[] {
  return messages.slice(messages.findLastIndex((message) => message.role === "user" && message.source !== NAME) + 1);
}

function isMiss(message: Message): boolean {
  return message.role === "tool" ? message.name === NAME && !!message.isError : message.role === "user";
}

function answerIn(message: Message): JsonObject | undefined {
  return message.role === "tool" && !message.isError ? (message.state?.[NAME] as JsonObject | undefined) : undefined;
}
