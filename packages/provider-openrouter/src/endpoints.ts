/** Where requests go, and how that service departs from plain chat completions. */
export interface Endpoint {
  name: string;
  baseURL: string;
  keyVariable?: string;
  /** Marks a key as this service's, so that it is sent to no other. */
  keyPattern?: RegExp;
  /** Its name for `vendor/name`. By default, `name`. */
  modelId?(vendor: string, name: string): string;
  /** Takes `provider`, `session_id`, `reasoning`, cache markers and attribution. */
  isRouter?: boolean;
  /** Needs an output cap. OpenRouter would otherwise reserve credit for the model's largest. */
  needsCap?: boolean;
  capField?: "max_completion_tokens";
  /** Takes Anthropic's own `thinking` field. */
  nativeThinking?: boolean;
  /** JSON Schema keywords that it refuses. Arguments are still checked against the whole schema. */
  refusedKeywords?: RegExp;
  /** Stands in for the signature of a call that another model wrote. */
  foreignSignature?: string;
}

export const OPENROUTER: Endpoint = {
  name: "OpenRouter",
  baseURL: "https://openrouter.ai/api/v1",
  keyVariable: "OPENROUTER_API_KEY",
  keyPattern: /^sk-or-/,
  modelId(vendor, name) {
    if (vendor === "openrouter" && name.includes("/")) return name;
    return `${vendor === "gemini" ? "google" : vendor}/${name}`;
  },
  isRouter: true,
  needsCap: true,
};

export const OLLAMA: Endpoint = { name: "Ollama", baseURL: "http://localhost:11434/v1" };

/** By the prefix of a model's name. */
export const VENDORS: ReadonlyMap<string, Endpoint> = new Map<string, Endpoint>([
  ["openrouter", OPENROUTER],
  ["ollama", OLLAMA],
  [
    "openai",
    {
      name: "OpenAI",
      baseURL: "https://api.openai.com/v1",
      keyVariable: "OPENAI_API_KEY",
      keyPattern: /^sk-(proj|svcacct|admin)-/,
      capField: "max_completion_tokens",
    },
  ],
  [
    "anthropic",
    {
      name: "Anthropic",
      baseURL: "https://api.anthropic.com/v1",
      keyVariable: "ANTHROPIC_API_KEY",
      keyPattern: /^sk-ant-/,
      modelId: (_, name) => name.replace(/(\d)\.(\d)/g, "$1-$2"),
      needsCap: true,
      nativeThinking: true,
    },
  ],
  [
    "gemini",
    {
      name: "Gemini",
      baseURL: "https://generativelanguage.googleapis.com/v1beta/openai",
      keyVariable: "GEMINI_API_KEY",
      keyPattern: /^AIza/,
      refusedKeywords: /^(\$schema|\$id|additionalProperties|propertyNames|const|exclusiveM(in|ax)imum)$/,
      foreignSignature: "skip_thought_signature_validator",
    },
  ],
]);

const FAMILIES = {
  claude: /(^|[/.])claude-|^anthropic\//i,
  openaiReasoning: /(^|\/)(o[134]|gpt-[5-9])(?![\da-z])(?!.*-chat)/i,
  openai: /(^|\/)gpt-\d/i,
  gemini: /(^|\/)gemini-/i,
};

/** Models that share request fields and can read each other's signatures. An unknown model is a family of one. */
export function familyOf(model: string): string {
  return Object.entries(FAMILIES).find(([, pattern]) => pattern.test(model))?.[0] ?? `model ${model}`;
}
