import { query } from "@binho/core";
import { openrouter } from "@binho/provider-openrouter";
import type { Contestant } from "../work.ts";
import { optionsOf, readEvents } from "./options.ts";

export const prepare: Contestant = (setup) => {
  const options = { ...optionsOf(setup), provider: openrouter({ baseURL: setup.url, apiKey: setup.apiKey }) };
  return () => readEvents(query({ prompt: setup.prompt, options }), setup);
};
