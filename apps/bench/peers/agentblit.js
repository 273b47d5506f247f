import { Agent, tool } from "agentblit";

const VENDOR_URL = "https://api.openai.com/v1";
const { fetch } = globalThis;

export function prepare({ url, apiKey, prompt, maxTurns, tools, jsonSchema, onText }) {
  // It has no option for the model's URL, so its requests are readdressed on their way out.
  globalThis.fetch = (target, init) => fetch(String(target).replace(VENDOR_URL, url), init);
  const options = {
    apiKey,
    // It fetches its model and system prompt from here, and posts events that cannot be turned off.
    agentblitUrl: url,
    agentblitApiKey: apiKey,
    maxToolRounds: maxTurns,
    // By default it summarises all but five messages, where the others send the whole history.
    maxHistory: Number.MAX_SAFE_INTEGER,
    timeout: 600,
    customTools: tools.map(({ name, description, execute }) =>
      tool({ name, description, inputSchema: jsonSchema })((text, waitMs) => execute({ text, waitMs })),
    ),
  };
  return async () => {
    for await (const text of new Agent(options).run(prompt)) onText(text);
  };
}
