import { type AgentEvent, type Options, tool } from "@binho/core";
import * as v from "valibot";
import type { Setup } from "../work.ts";

/** The options that all of binho's interfaces share. */
export function optionsOf(setup: Setup): Pick<Options, "model" | "systemPrompt" | "maxTurns" | "tools"> {
  const { model, systemPrompt, maxTurns, builtInTools = [] } = setup;
  const tools = setup.tools.map((each) =>
    tool({ ...each, input: v.object({ text: v.string(), waitMs: v.number() }), readOnly: true }),
  );
  return { model, systemPrompt, maxTurns, tools: [...tools, ...builtInTools] };
}

export async function readEvents(events: AsyncIterable<AgentEvent>, { onText }: Setup): Promise<void> {
  for await (const event of events) {
    if (event.type === "text_delta") onText(event.delta);
    else if (event.type === "tool_result" && event.isError) throw new Error(`${event.name} failed: ${event.output}`);
  }
}
