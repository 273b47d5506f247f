export { type AiSdkOptions, aiSdk, type LanguageModel } from "./provider.ts";
