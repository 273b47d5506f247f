import { Agent, OpenAIChatCompletionsModel, run, setTraceProcessors, setTracingDisabled, tool } from "@openai/agents";
import OpenAI from "openai";
import { z } from "zod";

// Importing the package installs an exporter that sends traces to OpenAI.
setTracingDisabled(true);
setTraceProcessors([]);

export function prepare({ url, apiKey, model, systemPrompt, prompt, maxTurns, tools, onText }) {
  const agent = new Agent({
    name: "bench",
    instructions: systemPrompt,
    model: new OpenAIChatCompletionsModel(new OpenAI({ baseURL: url, apiKey }), model),
    tools: tools.map((each) => tool({ ...each, parameters: z.object({ text: z.string(), waitMs: z.number() }) })),
  });
  return async () => {
    const result = await run(agent, prompt, { stream: true, maxTurns });
    for await (const event of result) {
      if (event.type === "raw_model_stream_event" && event.data.type === "output_text_delta") onText(event.data.delta);
    }
    await result.completed;
  };
}
