import { Agent } from "binho";
import type { Contestant } from "../work.ts";
import { optionsOf } from "./options.ts";

export const prepare: Contestant = (setup) => {
  const options = { ...optionsOf(setup), baseURL: setup.url, apiKey: setup.apiKey };
  return async () => {
    const agent = new Agent(options);
    for await (const text of agent.run(setup.prompt)) setup.onText(text);
    await agent.close();
  };
};
