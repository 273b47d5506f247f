// A tool of your own. Its argument types come from the schema.
import { query, tool } from "binho";
import * as v from "valibot";
import { endpoint } from "./endpoint.ts";

const weather = tool({
  name: "weather",
  description: "Current weather in a city.",
  input: v.object({ city: v.string() }),
  readOnly: true,
  execute: ({ city }) => ({ city, sky: "rain", celsius: 11 }),
});

const { text } = await query({
  prompt: "Do I need a coat in Porto?",
  options: { ...endpoint, tools: [weather] },
}).result();
console.log(text);
