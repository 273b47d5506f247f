import { decodeNested } from "./decode.ts";
import { invalidInput } from "./execute.ts";
import type { JsonObject, ToolUse } from "./messages.ts";
import type { Context } from "./plugin.ts";
import type { Tool, ToolResult } from "./tool.ts";

/** Enters the `tool` operation, if the call names an offered tool and fits its schema. Plugins see no other calls. */
export async function callTool(
  call: ToolUse,
  tools: readonly Tool[],
  ctx: Context,
  patch: Partial<Context>,
): Promise<ToolResult> {
  const { id, name, problem } = call;
  if (problem) return { content: problem.text, isError: true };
  const tool = tools.find((offered) => offered.name === name);
  if (!tool) {
    const names = tools.map((offered) => offered.name).join(", ") || "none";
    return { content: `Not run: there is no tool named ${name}. Your tools: ${names}.`, isError: true };
  }
  let input: JsonObject;
  try {
    input = decodeNested(call.input, tool.inputSchema) as JsonObject;
    await tool.parse(input);
  } catch (error) {
    return invalidInput(name, error);
  }
  return ctx.tool({ id, name, input, originalInput: input, tool }, patch);
}
