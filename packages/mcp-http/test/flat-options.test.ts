import { scripted } from "@binho/testing";
import { Agent, query } from "binho";
import { expect, test } from "vitest";
import { calls, say, serve } from "./support.ts";

const tools = { "a.b": () => say("dotted"), c: () => say("plain") };

test.each([
  ["s", "mcp__s__a.b", ["mcp__s__c"]],
  ["my.docs", "mcp__my.docs__a.b", ["mcp__my_docs__c"]],
  ["my.docs", "mcp__my.docs", []],
  ["my__docs", "mcp__my__docs__*", []],
  ["my__docs", "mcp__my_docs", []],
])("on the server %s, denying %s holds despite the aliases", async (server, rule, left) => {
  const provider = scripted(["Done."]);
  const mcpServers = { [server]: { url: (await serve(tools)).url } };
  const options = {
    model: "test/model",
    provider,
    mcpServers,
    tools: [`mcp__${server}__*`],
    permissions: { deny: [rule] },
  };
  const warnings = [];
  for await (const event of query({ prompt: "Go.", options }))
    if (event.type === "warning") warnings.push(event.message);
  expect([provider.requests[0].tools.map((tool) => tool.name), warnings]).toEqual([left, []]);
});

test("an Agent connects once for all its runs, and disconnects when it is closed", async () => {
  const { url, count, sessions } = await serve(tools);
  const provider = scripted([calls("mcp__s__c"), "One.", calls("mcp__s__c"), "Two."]);
  const agent = new Agent({ model: "test/model", provider, mcpServers: { s: { url } }, tools: ["mcp__s__*"] });
  for (const message of ["First.", "Second."]) for await (const _ of agent.run(message));
  expect([count("initialize"), count("tools/call"), sessions.size]).toEqual([1, 2, 1]);
  await agent.close();
  expect(sessions.size).toBe(0);
});
