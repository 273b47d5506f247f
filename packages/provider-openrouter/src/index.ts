export { openrouter } from "./openrouter.ts";
export type { OpenRouterOptions } from "./options.ts";
