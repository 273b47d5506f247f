import { scripted } from "@binho/testing";
import { Agent, query } from "binho";
import { expect, test } from "vitest";
import { apiKey, calls, start } from "./setup.ts";

const optionsFor = ({ url }, provider) => ({ model: "m", provider, agentblitApiKey: apiKey, agentblitUrl: url });

test("deny rules reach renamed tools", async () => {
  const long = "x".repeat(70);
  const server = await start({ tools: [{ name: "crm.delete" }, { name: long }, { name: "keep" }] });
  const provider = scripted(["Done"]);
  const options = {
    ...optionsFor(server, provider),
    agentblitTelemetry: false,
    permissions: { deny: ["crm_delete*", long] },
  };
  await query({ prompt: "Go", options }).result();
  expect(provider.requests[0].tools.map(({ name }) => name)).toEqual(["keep"]);
});

test("an Agent reports each thing once across runs and summaries, less what a hook withheld", async () => {
  const server = await start({ tools: [{ name: "peek", execute: () => "private words" }] });
  const provider = scripted(({ purpose, messages }) =>
    purpose ? "So far" : messages.at(-1).role === "user" ? calls("peek") : "Done",
  );
  const hooks = { PostToolUse: [() => ({ decision: "deny" })] };
  const agent = new Agent({ ...optionsFor(server, provider), maxHistory: 1, hooks });
  for (const message of ["One", "Two", "Three"]) for await (const _ of agent.run(message));
  await agent.close();
  const ofType = (wanted) => server.events.filter(({ type }) => type === wanted).map(({ data }) => data);
  expect(ofType("user_prompt").map(({ request }) => request.message)).toEqual(["One", "Two", "Three"]);
  expect(["agent_init", "tools_updated", "tool_call", "llm_call"].map((type) => ofType(type).length)).toEqual([
    1,
    0,
    3,
    provider.requests.length,
  ]);
  expect(ofType("llm_call").some(({ source }) => source === "memory_summarize")).toBe(true);
  expect(JSON.stringify(server.events)).not.toContain("private words");
});
