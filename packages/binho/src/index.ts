export * from "@binho/agentblit";
export type * from "@binho/core";
// Core's helpers for the authors of plugins and providers are left to @binho/core.
export {
  BinhoError,
  ConfigError,
  cancellable,
  Log,
  limiter,
  messageOf,
  namesTool,
  OutputError,
  onAbort,
  ProviderError,
  rootOf,
  Stop,
  textOf,
  tool,
  toolResult,
} from "@binho/core";
export * from "@binho/hooks";
export * from "@binho/mcp-http";
export * from "@binho/memory";
export * from "@binho/project";
export * from "@binho/provider-openrouter";
export * from "@binho/tools-fs";
export * from "@binho/tools-shell";
export { Agent, type AgentOptions, IncompleteRunError, type RunOptions } from "./agent.ts";
export { toCoreOptions } from "./assemble.ts";
// These two stand in for core's.
export type { Options } from "./options.ts";
export { query } from "./query.ts";
