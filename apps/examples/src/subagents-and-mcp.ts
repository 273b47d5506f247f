// Two subagents and a documentation server. Set DOCS_URL to an MCP server with a `search` tool, and DOCS_TOKEN.
import { query } from "binho";
import { endpoint } from "./endpoint.ts";

const { DOCS_URL = "http://127.0.0.1:3001/mcp", DOCS_TOKEN } = process.env;

const run = query({
  prompt: "Work out how to move this project to the new storage API.",
  options: {
    ...endpoint,
    tools: ["Read", "Grep", "Glob", "Task", "mcp__docs__search"],
    agents: {
      explorer: {
        description: "Finds the code and documentation that bear on a question.",
        prompt: "Search widely, then report only what matters, with file names.",
        tools: ["Read", "Grep", "Glob", "mcp__docs__search"],
      },
      reviewer: {
        description: "Checks another agent's findings against the code.",
        prompt: "Assume the findings are wrong until the code shows otherwise.",
        tools: ["Read", "Grep"],
        permissionMode: "plan",
      },
    },
    mcpServers: { docs: { url: DOCS_URL, headers: DOCS_TOKEN ? { Authorization: `Bearer ${DOCS_TOKEN}` } : {} } },
    maxTurns: 30,
    contextWindow: 200_000,
  },
});

for await (const event of run) {
  if (event.type === "text_delta" && !event.parentAgentId) process.stdout.write(event.delta);
  if (event.type === "tool_use") console.log(`${event.parentAgentId ? "  " : ""}${event.name}`);
  if (event.type === "subagent_start") console.log(`${event.agentType} starts`);
  if (event.type === "subagent_end") console.log(`${event.agentType} ends`);
  if (event.type === "warning") console.warn(event.message);
  if (event.type === "result") console.log(`\nStopped: ${event.stopReason}`);
}
