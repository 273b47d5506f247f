import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4FunctionTool,
  LanguageModelV4Prompt,
  SharedV4ProviderOptions,
} from "@ai-sdk/provider";
import { DEFAULT_MAX_TOKENS, type ModelRequest } from "@binho/core";
import { mergeOptions } from "./merge-options.ts";
import { promptOf } from "./prompt.ts";
import type { AiSdkOptions } from "./provider.ts";

const MIN_CLAUDE_BUDGET = 1024;
/** Adaptive thinking has no budget to add to the cap, so it gets this much room. */
const ADAPTIVE_ROOM = 16_384;

// Each provider reads its own key and ignores the others.
const CACHE_MARKER: SharedV4ProviderOptions = {
  anthropic: { cacheControl: { type: "ephemeral" } },
  bedrock: { cachePoint: { type: "default" } },
};

export async function callOptions(
  request: ModelRequest,
  model: LanguageModelV4,
  { providerOptions, enablePromptCaching = true, headers }: AiSdkOptions,
): Promise<LanguageModelV4CallOptions> {
  const { maxTokens, temperature, thinkingBudget, purpose } = request;
  const family = familyOf(model);
  const prompt = promptOf(request, model, await model.supportedUrls);
  const tools = request.tools.map(
    ({ name, description, inputSchema }): LanguageModelV4FunctionTool => ({
      type: "function",
      name,
      description,
      inputSchema,
    }),
  );
  // A plugin's own request, such as a summary, is never continued, so caching it would only cost more.
  if (family === "claude" && enablePromptCaching && !purpose) markForCaching(prompt, tools);
  const thinking = thinkingBudget === undefined ? {} : THINKING[family](thinkingBudget);
  // By default the Responses API keeps each reply, and the AI SDK then sends references that expire in place of history.
  const stateless = model.provider.endsWith(".responses")
    ? { [model.provider.includes("azure") ? "azure" : "openai"]: { store: false } }
    : {};
  const claudeCap = DEFAULT_MAX_TOKENS + (thinkingBudget === "adaptive" ? ADAPTIVE_ROOM : 0);
  return {
    ...thinking,
    prompt,
    tools: tools.length ? tools : undefined,
    maxOutputTokens: maxTokens ?? (family === "claude" ? claudeCap : undefined),
    temperature,
    headers,
    providerOptions: mergeOptions(stateless, thinking.providerOptions, providerOptions),
  };
}

type Family = "claude" | "gemini" | "other";

function familyOf({ provider, modelId }: LanguageModelV4): Family {
  if (/anthropic|claude/i.test(provider + modelId)) return "claude";
  return /gemini/i.test(modelId) ? "gemini" : "other";
}

/**
 * Anthropic's four markers: the tools, the system prompt, the newest message, and the end of the previous request,
 * which the newest marker does not reach back to after a large batch of calls.
 */
function markForCaching(prompt: LanguageModelV4Prompt, tools: LanguageModelV4FunctionTool[]): void {
  const system = prompt.find(({ role }) => role === "system");
  const previousEnd = prompt[prompt.findLastIndex(({ role }) => role === "assistant") - 1];
  for (const marked of [tools.at(-1), system, previousEnd, prompt.at(-1)]) {
    if (marked) marked.providerOptions = CACHE_MARKER;
  }
}

type Thinking = Pick<LanguageModelV4CallOptions, "reasoning" | "providerOptions">;

const THINKING: Record<Family, (budget: number | "adaptive") => Thinking> = {
  claude(budget) {
    const thinking =
      budget === "adaptive" || budget === 0
        ? { type: budget || "disabled" }
        : { type: "enabled", budgetTokens: Math.max(budget, MIN_CLAUDE_BUDGET) };
    return { providerOptions: { anthropic: { thinking }, bedrock: { reasoningConfig: thinking } } };
  },
  gemini(budget) {
    const thinkingConfig = { thinkingBudget: budget === "adaptive" ? -1 : budget, includeThoughts: budget !== 0 };
    return { providerOptions: { google: { thinkingConfig } } };
  },
  other(budget) {
    const reasoning = effortOf(budget);
    return { reasoning, providerOptions: { openai: { reasoningEffort: reasoning } } };
  },
};

function effortOf(budget: number | "adaptive"): Thinking["reasoning"] {
  if (budget === "adaptive") return "medium";
  if (budget === 0) return "none";
  return budget <= 2048 ? "low" : budget <= 8192 ? "medium" : "high";
}
