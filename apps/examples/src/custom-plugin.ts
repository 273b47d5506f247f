// A plugin that stops a model from going round in circles, built on the same interface as binho's own features.
import { type Log, type Plugin, query } from "binho";
import { endpoint } from "./endpoint.ts";

function noRepeats(limit: number): Plugin {
  // One plugin object serves subagents and concurrent runs too, so the counts are kept for each agent's log.
  const counts = new WeakMap<Log, Map<string, number>>();
  return {
    name: "no-repeats",
    async tool(call, next, ctx) {
      const seen = counts.get(ctx.log) ?? new Map<string, number>();
      const key = JSON.stringify([call.name, call.input]);
      const times = (seen.get(key) ?? 0) + 1;
      counts.set(ctx.log, seen.set(key, times));
      if (times <= limit) return next(call);
      ctx.emit({ type: "warning", message: `${call.name} was repeated ${times} times.` });
      return { content: "You have already made this exact call. Try something else.", isError: true };
    },
  };
}

for await (const event of query({
  prompt: "Where is the configuration loaded?",
  options: { ...endpoint, tools: ["Glob", "Grep"], plugins: [noRepeats(2)] },
})) {
  if (event.type === "warning") console.log(event.message);
  if (event.type === "result") console.log(event.text);
}
