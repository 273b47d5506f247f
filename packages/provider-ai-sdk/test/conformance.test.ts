import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { aiSdk } from "@binho/provider-ai-sdk";
import { chatCompletionsHarness, providerConformance } from "@binho/testing/conformance";
import { createAnthropic as createAnthropicV2 } from "anthropic-spec-v2";
import { createAnthropic as createAnthropicV3 } from "anthropic-spec-v3";
import { backend, messagesApi, responsesApi } from "./backends.ts";

const harness = (dialect, create, model) => async (replies, apiKey) => {
  const server = await backend(dialect, replies);
  return { ...server, provider: aiSdk(create({ baseURL: server.url, apiKey })), model };
};

providerConformance("Anthropic, v4", harness(messagesApi, createAnthropic, "claude-sonnet-4-5"));
providerConformance("Anthropic, v3", harness(messagesApi, createAnthropicV3, "claude-sonnet-4-5"));
providerConformance("Anthropic, v2", harness(messagesApi, createAnthropicV2, "claude-sonnet-4-5"));
// Reasoning models take no temperature.
providerConformance("OpenAI Responses", harness(responsesApi, createOpenAI, "gpt-5"), { skip: ["temperature"] });
// OpenAI's chat completions carry no reasoning.
providerConformance(
  "OpenAI chat completions",
  chatCompletionsHarness((connection) => aiSdk(createOpenAI(connection).chat), "gpt-4o"),
  { skip: ["reasoning"] },
);
