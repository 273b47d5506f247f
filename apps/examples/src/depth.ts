// One set of options, and more or less effort for each request.
import { type Options, query } from "binho";
import { endpoint } from "./endpoint.ts";

const options: Options = { ...endpoint, systemPrompt: "You debug TypeScript.", tools: ["Read", "Grep"] };

// A single short request would never read the cache that it paid to write.
const quick = query({
  prompt: "What is a race condition?",
  options: { ...options, enablePromptCaching: false },
  maxTokens: 300,
});
console.log((await quick.result()).text);

const deep = query({
  prompt: "Find the race condition in src/queue.ts.",
  options,
  maxTurns: 200,
  systemPromptAppend: "Follow every caller before you answer.",
  thinkingBudget: 16_000,
  maxTokens: 8000,
});
console.log((await deep.result()).text);
