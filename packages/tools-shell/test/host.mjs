// Runs the command in its argument and prints its live output, for a test that kills this process.
import { query } from "@binho/core";
import { shellTools } from "../dist/index.js";

const call = { id: "1", name: "Bash", arguments: JSON.stringify({ command: process.argv[2] }) };
const provider = { name: "one-call", model: async () => ({ text: "", toolCalls: [call] }) };
const options = { model: "test/model", provider, plugins: [shellTools()], maxTurns: 1 };
for await (const event of query({ prompt: "Go.", options })) {
  if (event.type === "tool_progress") process.stdout.write(event.delta);
}
