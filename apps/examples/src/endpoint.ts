import type { Options } from "binho";

const { BINHO_MODEL, BINHO_BASE_URL, BINHO_API_KEY } = process.env;

/** The model that every example uses. With none of these variables set, it needs OPENROUTER_API_KEY. */
export const endpoint: Pick<Options, "model" | "baseURL" | "apiKey"> = {
  model: BINHO_MODEL || "anthropic/claude-sonnet-4.5",
  ...(BINHO_BASE_URL && { baseURL: BINHO_BASE_URL }),
  ...(BINHO_API_KEY && { apiKey: BINHO_API_KEY }),
};
