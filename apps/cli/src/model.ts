import { ConfigError, type Options } from "binho";
import type { Flags } from "./arguments.ts";

/** In order of preference. */
const SERVICES = [
  { variable: "OPENROUTER_API_KEY", keyStart: "sk-or-", model: "anthropic/claude-sonnet-4.5" },
  { variable: "ANTHROPIC_API_KEY", keyStart: "sk-ant-", model: "anthropic/claude-sonnet-4-5" },
  { variable: "OPENAI_API_KEY", keyStart: "sk-proj-", model: "openai/gpt-5" },
  { variable: "GEMINI_API_KEY", keyStart: "AIza", model: "gemini/gemini-2.5-pro" },
];
/** Shorter ones are placeholders such as "ollama", and hiding those would garble ordinary text. */
const MIN_KEY_LENGTH = 12;

/** An option that is present but undefined is an error in the SDK, so those are left out. */
export function modelOptions({ model, baseURL, apiKey }: Flags): Pick<Options, "model" | "baseURL" | "apiKey"> {
  return { model: model ?? defaultModel(baseURL, apiKey), ...(baseURL && { baseURL }), ...(apiKey && { apiKey }) };
}

function defaultModel(baseURL: string | undefined, apiKey: string | undefined): string {
  if (baseURL)
    throw new ConfigError("With --base-url, name one of that endpoint's models: pass --model or set BINHO_MODEL.");
  // A key of unknown make is never sent to a guess.
  const service = SERVICES.find(({ variable, keyStart }) =>
    apiKey ? apiKey.trim().startsWith(keyStart) : process.env[variable],
  );
  if (service) return service.model;
  if (apiKey) {
    throw new ConfigError(
      "The key does not show which service it is for. Check that it has no quotes around it, or pass --model VENDOR/NAME.",
    );
  }
  throw new ConfigError(
    [
      "No API key is set. Do one of these:",
      "  set OPENROUTER_API_KEY, ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY",
      "  pass --model ollama/NAME for a local Ollama",
      "  pass --base-url URL --model NAME for any OpenAI-compatible endpoint",
    ].join("\n"),
  );
}

/** Masks the keys that this process holds, in text that the SDK does not mask: piped input, prompts and errors. */
export function withoutKeys(text: string, apiKey: string | undefined): string {
  const variables = ["BINHO_API_KEY", "AGENTBLIT_API_KEY", ...SERVICES.map(({ variable }) => variable)];
  return [apiKey, ...variables.map((name) => process.env[name])]
    .map((key) => key?.trim() ?? "")
    .filter((key) => key.length >= MIN_KEY_LENGTH)
    .reduce((rest, key) => rest.replaceAll(key, "[key hidden]"), text);
}
