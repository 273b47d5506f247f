import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { isStepCount, streamText, tool } from "ai";
import { z } from "zod";

export function prepare({ url, apiKey, model, systemPrompt, prompt, maxTurns, tools, onText }) {
  const provider = createOpenAICompatible({ name: "bench", baseURL: url, apiKey, includeUsage: true });
  const declared = tools.map(({ name, description, execute }) => [
    name,
    tool({ description, inputSchema: z.object({ text: z.string(), waitMs: z.number() }), execute }),
  ]);
  const settings = {
    model: provider(model),
    instructions: systemPrompt,
    tools: Object.fromEntries(declared),
    stopWhen: isStepCount(maxTurns),
    telemetry: { isEnabled: false },
  };
  return async () => {
    for await (const text of streamText({ ...settings, prompt }).textStream) onText(text);
  };
}
