import { type BenchTool, type Job, RESULT, type Setup, TOOL_COUNT } from "../work.ts";
import { measured } from "./meter.ts";

const tools = Array.from(
  { length: TOOL_COUNT },
  (_, index): BenchTool => ({
    name: `lookup_${index}`,
    description: `Looks a text up in archive ${index}, and returns the record that matches it best.`,
    async execute({ text, waitMs }) {
      measured.argumentChars += text.length;
      if (waitMs) await new Promise((resolve) => setTimeout(resolve, waitMs));
      return RESULT;
    },
  }),
);

/** What every contestant is given. */
export function setupFor(job: Job): Setup {
  return {
    model: "bench",
    apiKey: "not-a-real-key",
    systemPrompt: "You look things up.",
    prompt: "Begin.",
    maxTurns: 10_000,
    tools,
    jsonSchema: {
      type: "object",
      properties: { text: { type: "string" }, waitMs: { type: "number" } },
      required: ["text", "waitMs"],
    },
    onText(delta) {
      measured.firstTextMs ||= performance.now();
      measured.textChars += delta.length;
    },
    ...job,
  };
}
