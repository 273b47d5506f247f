import { Agent } from "@earendil-works/pi-agent-core";
import { createModels, createProvider } from "@earendil-works/pi-ai";
import { openAICompletionsApi } from "@earendil-works/pi-ai/api/openai-completions.lazy";

export function prepare({ url, apiKey, model: id, systemPrompt, prompt, tools, jsonSchema, onText }) {
  const model = {
    id,
    name: id,
    api: "openai-completions",
    provider: "bench",
    baseUrl: url,
    reasoning: false,
    input: ["text"],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: 10_000_000,
    maxTokens: 32_000,
  };
  const auth = { apiKey: { name: "bench", resolve: async () => ({ auth: { apiKey } }) } };
  const models = createModels();
  models.setProvider(createProvider({ id: "bench", baseUrl: url, auth, models: [model], api: openAICompletionsApi() }));
  const declared = tools.map(({ name, description, execute }) => ({
    name,
    label: name,
    description,
    parameters: jsonSchema,
    execute: async (_id, input) => ({ content: [{ type: "text", text: await execute(input) }], details: {} }),
  }));
  return async () => {
    const agent = new Agent({
      initialState: { systemPrompt, model, tools: declared },
      streamFn: models.streamSimple.bind(models),
    });
    agent.subscribe(({ type, assistantMessageEvent: event }) => {
      if (type === "message_update" && event.type === "text_delta") onText(event.delta);
    });
    await agent.prompt(prompt);
  };
}
