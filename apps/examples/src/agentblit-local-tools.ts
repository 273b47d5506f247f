// Local tools beside AgentBlit's, one of them behind an approval, and an event of your own.
import { Agent, tool } from "binho";
import * as v from "valibot";
import { endpoint } from "./endpoint.ts";

const multiply = tool({
  name: "multiply",
  description: "Multiplies two numbers.",
  input: v.object({ a: v.number(), b: v.number() }),
  readOnly: true,
  execute: ({ a, b }) => a * b,
});

const sendEmail = tool({
  name: "send_email",
  description: "Sends an email.",
  input: v.object({ to: v.string(), body: v.string() }),
  needsApproval: true,
  execute: ({ to, body }) => console.log(`To ${to}: ${body}`),
});

const agent = new Agent({
  ...endpoint,
  agentblitApiKey: process.env.AGENTBLIT_API_KEY,
  agentblitUrl: process.env.AGENTBLIT_URL,
  customTools: [multiply],
  approvalCallback: (_toolName, input) => String(input.to).endsWith("@example.com"),
});
agent.registerTool(sendEmail);
agent.track("report_requested", { plan: "team" });

for await (const text of agent.run("Add 200 and 30, double it, and email that to sales@example.com.")) {
  process.stdout.write(text);
}
console.log();
await agent.close();
