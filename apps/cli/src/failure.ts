import { BinhoError, ConfigError, messageOf, ProviderError, SessionError, type Usage } from "binho";
import { EXIT } from "./lifetime.ts";
import { withoutKeys } from "./model.ts";

/** The SDK's messages name its options. */
const FLAGS: Record<string, string> = {
  apiKey: "--api-key",
  baseURL: "--base-url",
  maxCostUsd: "--max-cost",
  maxTurns: "--max-turns",
  thinkingBudget: "--thinking-budget",
  mcpServers: "--mcp-config",
  agentblitApiKey: "AGENTBLIT_API_KEY",
  agentblitUrl: "AGENTBLIT_URL",
};
const OPTION = new RegExp(
  `(?:(?:[Tt]he )?[Oo]ption )?["\`]?\\b(${Object.keys(FLAGS).join("|")})\\b["\`]?(?: option)?`,
  "g",
);

/** What the JSON formats print in place of a result. */
export interface Failure {
  type: "error";
  /** `usage`, `other`, or the kind of a provider's or a session's error. */
  kind: string;
  message: string;
  exitCode: number;
  sessionId?: string;
  usage?: Usage;
}

export function failureOf(error: unknown, apiKey: string | undefined): Failure {
  const isUsage = error instanceof ConfigError;
  const hasKind = error instanceof ProviderError || error instanceof SessionError;
  const { sessionId, usage } = (error instanceof BinhoError && error.result) || {};
  return {
    type: "error",
    kind: hasKind ? error.kind : isUsage ? "usage" : "other",
    message: withoutKeys(messageOf(error), apiKey).replace(OPTION, (_, name: string) => FLAGS[name] ?? name),
    exitCode: isUsage ? EXIT.badUsage : EXIT.failed,
    sessionId,
    usage,
  };
}
