export { AgentBlitError, type AgentBlitOptions } from "./client.ts";
export { type AgentBlitTelemetry, type AgentBlitTelemetryOptions, agentblitTelemetry } from "./telemetry.ts";
export { agentblitTools } from "./tools.ts";
