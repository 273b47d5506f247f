export { type McpConfig, type McpServerPreview, parseMcpConfig } from "./config-file.ts";
export { mcp } from "./mcp.ts";
export type { McpOptions, McpServerConfig } from "./options.ts";
