import { type Options, type Plugin, query } from "binho";
import { measured, timed } from "../samples/meter.ts";
import type { Contestant, Setup } from "../work.ts";
import { optionsOf, readEvents } from "./options.ts";

const stopwatch: Plugin = { name: "stopwatch", tool: (call, next) => timed(() => next(call)) };

export const prepare: Contestant = (setup) => {
  const options: Options = {
    ...optionsOf(setup),
    baseURL: setup.url,
    apiKey: setup.apiKey,
    ...(setup.builtInTools && { plugins: [stopwatch] }),
    ...(setup.allFeatures && allFeatures(setup)),
  };
  return () => readEvents(query({ prompt: setup.prompt, options }), setup);
};

function allFeatures({ url, tools }: Setup): Partial<Options> {
  const hook = (): undefined => {
    measured.hookCalls++;
  };
  return {
    hooks: { PreToolUse: [hook], PostToolUse: [hook] },
    permissions: { allow: tools.map(({ name }) => name), ask: ["Bash(git push *)"], deny: ["Read(./secrets/**)"] },
    session: { id: crypto.randomUUID(), dir: "sessions" },
    agentblitApiKey: "not-a-real-key",
    agentblitUrl: url,
  };
}
