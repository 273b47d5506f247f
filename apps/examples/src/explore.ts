// Streams an answer about the code in the working directory.
import { query } from "binho";
import { endpoint } from "./endpoint.ts";

for await (const event of query({
  prompt: "What is this project for, and where is it most likely to break?",
  options: { ...endpoint, tools: ["Read", "Glob", "Grep"] },
})) {
  if (event.type === "text_delta") process.stdout.write(event.delta);
  if (event.type === "result") {
    const { inputTokens, outputTokens, costUsd } = event.usage;
    console.log(`\n${inputTokens} tokens in, ${outputTokens} out, cost ${costUsd?.toFixed(4) ?? "unknown"}`);
  }
}
