// A conversation with AgentBlit's remote tools. Set AGENTBLIT_API_KEY, and AGENTBLIT_URL for a server of your own.
import { Agent } from "binho";
import { endpoint } from "./endpoint.ts";

const agent = new Agent({
  ...endpoint,
  agentblitApiKey: process.env.AGENTBLIT_API_KEY,
  agentblitUrl: process.env.AGENTBLIT_URL,
  systemPrompt: "Keep your answers short.",
  maxHistory: 5,
  maxToolRounds: 25,
  timeoutMs: 30_000,
});

console.log(`Agent ${agent.agentId}, session ${agent.sessionId}`);
for await (const text of agent.run("Add 200 and 30.")) process.stdout.write(text);
console.log();
await agent.close();
