const FLAGS: Record<string, string> = {
  apiKey: "--api-key (or BINHO_API_KEY)",
  baseURL: "--base-url",
  model: "--model",
  tools: "--tools",
  maxCostUsd: "--max-cost",
  maxTokens: "--max-tokens",
  maxTurns: "--max-turns",
  thinkingBudget: "--thinking-budget",
  agentblitApiKey: "AGENTBLIT_API_KEY",
  agentblitUrl: "AGENTBLIT_URL",
};
const OPTION = new RegExp(`(?:[Oo]ption )?"(${Object.keys(FLAGS).join("|")})"`, "g");

/** The SDK's messages name its options. This names the flags that set them, and drops advice that has no flag. */
export function inTermsOfFlags(message: string): string {
  return message
    .replace(/, or set "enablePromptCaching"[^.]*| or "headers"/, "")
    .replace(/the mcpServers option, or in mcp\(\) from \S+(?=\.)/, ".mcp.json or --mcp-config")
    .replace(OPTION, (_, name: string) => FLAGS[name] ?? name);
}
