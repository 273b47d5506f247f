import { ConfigError, TOOL_NAME } from "@binho/core";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { calls, gate, run, say, sdkServer, serve } from "./support.ts";

const inMemory = (tools, pageSize) => ({
  async transport() {
    const [client, server] = InMemoryTransport.createLinkedPair();
    await sdkServer(tools, pageSize).connect(server);
    return client;
  },
});
const named = (...names) => Object.fromEntries(names.map((name) => [name, () => say(name)]));
const callAll = ({ tools }) => calls(...tools.map((tool) => tool.name));

describe("names", () => {
  test("dotted and over-long names get legal aliases that map back and do not depend on other tools", async () => {
    const names = ["a.b", "a_b", "x".repeat(70)];
    const { offered, outputs } = await run({ s: inMemory(named(...names)) }, [callAll, "Done."]);
    expect(offered).toEqual(["mcp__s__a_b", expect.stringMatching(/^mcp__s__a_b_\w{8}$/), expect.any(String)]);
    expect(outputs.sort()).toEqual(names);
    expect((await run({ s: inMemory(named("a.b")) })).offered).toEqual([offered[1]]);
  });

  test("any server and tool names give legal names that reach the right tool", async () => {
    const name = fc.string({ unit: "grapheme", minLength: 1, maxLength: 80, size: "max" });
    const property = fc.asyncProperty(name, fc.uniqueArray(name, { minLength: 1 }), async (server, names) => {
      const tools = Object.fromEntries(names.map((tool, index) => [tool, () => say(`${index}`)]));
      const { offered, outputs } = await run({ [server]: inMemory(tools) }, [callAll, "Done."]);
      for (const tool of offered) expect(tool).toMatch(TOOL_NAME);
      expect(new Set(outputs)).toEqual(new Set(names.map((_, index) => `${index}`)));
    });
    await fc.assert(property, { seed: 7, numRuns: 25 });
  });

  test.each([
    ["s", "mcp__s__a.b", ["a.b"]],
    ["my.docs", "mcp__my.docs__c", ["c"]],
    ["my.docs", "mcp__my_docs__c", ["c"]],
    ["my__docs", "mcp__my__docs__*", ["a.b", "c"]],
    ["s", "mcp__*", ["a.b", "c"]],
  ])("the server %s can be listed as %s", async (server, entry, reached) => {
    const { outputs } = await run({ [server]: inMemory(named("a.b", "c")) }, [callAll, "Done."], { tools: [entry] });
    expect(outputs).toEqual(reached);
  });

  test.each([
    ["a.b", "a_b"],
    ["a", "a__b"],
    ["a", "a_"],
  ])("servers %s and %s, whose tools could be confused, are refused", async (one, other) => {
    await expect(run({ [one]: inMemory({}), [other]: inMemory({}) })).rejects.toThrow(/cannot be told from/);
  });

  test.each([
    { tools: ["mcp__s__serch"] },
    { agents: { helper: { description: "Helps.", prompt: "Help.", tools: ["mcp__s__serch"] } } },
  ])("a listed name that the server lacks is an error that shows what it has", async (options) => {
    const error = await run({ s: inMemory(named("search", "get")) }, [], options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ConfigError);
    expect(error.message).toBe('Unknown tool "mcp__s__serch". The MCP server "s" has: mcp__s__search, mcp__s__get.');
  });

  test("a server that no list names is not contacted", async () => {
    const transport = vi.fn();
    const { offered } = await run({ s: inMemory(named("a", "b")), t: { transport } }, ["Hi."], {
      tools: ["mcp__s__a"],
    });
    expect(offered).toEqual(["mcp__s__a"]);
    expect(transport).not.toHaveBeenCalled();
  });
});

describe("lists", () => {
  test("every page is read", async () => {
    expect((await run({ s: inMemory(named(..."abcde"), 2) })).offered).toHaveLength(5);
  });

  test("a list that never ends costs only its server", async () => {
    const { offered, warnings } = await run({ s: inMemory(named("a"), 0), t: inMemory(named("b")) });
    expect(offered).toEqual(["mcp__t__b"]);
    expect(warnings).toEqual([expect.stringContaining("over 1000 pages")]);
  });

  test("tools are sent the same whichever server answers first", async () => {
    const sent = [];
    for (const [first, second] of ["ab", "ba"]) {
      const listed = gate();
      const early = await serve(named("y", "x"), {
        intercept: ({ method }) => method === "tools/list" && listed.open(),
      });
      const late = await serve(named("x", "y"), { intercept: () => listed.opened });
      const { requests } = await run({ [second]: { url: late.url }, [first]: { url: early.url } });
      sent.push(JSON.stringify(requests[0].tools));
    }
    expect(sent[0]).toContain("mcp__b__y");
    expect(sent[1]).toBe(sent[0]);
  });

  test("a changed list holds from the next turn, and unchanged tools stay the same objects", async () => {
    const tools = {
      old: () => say("old"),
      async swap(_, { sendNotification }) {
        delete tools.old;
        tools.fresh = () => say("fresh");
        await sendNotification({ method: "notifications/tools/list_changed" });
        return say("swapped");
      },
    };
    const { url, count } = await serve(tools);
    const script = [calls("mcp__s__old"), calls("mcp__s__swap"), calls("mcp__s__fresh"), "Done."];
    const { requests, outputs } = await run({ s: { url } }, script);
    expect(outputs).toEqual(["old", "swapped", "fresh"]);
    expect(requests[2].tools.map((tool) => tool.name)).toEqual(["mcp__s__fresh", "mcp__s__swap"]);
    expect(new Set(requests.map((request) => request.tools[1])).size).toBe(1);
    expect(count("tools/list")).toBe(2);
  });

  test("a failure to list again keeps the earlier tools, with one warning", async () => {
    const change = async (_, { sendNotification }) => {
      await sendNotification({ method: "notifications/tools/list_changed" });
      return say("changed");
    };
    const intercept = ({ method, response }) =>
      method === "tools/list" && server.count(method) > 1 && response.writeHead(500).end();
    const server = await serve({ change }, { intercept });
    const script = [calls("mcp__s__change"), calls("mcp__s__change"), "Done."];
    const { outputs, warnings } = await run({ s: { url: server.url } }, script);
    expect(outputs).toEqual(["changed", "changed"]);
    expect(warnings).toEqual([expect.stringContaining("keeps its earlier tools")]);
  });

  test("readOnlyHint makes a tool concurrent and nothing more", async () => {
    const { requests } = await run({ s: inMemory({ a: { annotations: { readOnlyHint: true } }, b: {} }) });
    expect(requests[0].tools.map(({ concurrent, readOnly, everyMode }) => [concurrent, readOnly, everyMode])).toEqual([
      [true, undefined, undefined],
      [false, undefined, undefined],
    ]);
  });
});

describe("schemas", () => {
  const text = { type: "string" };
  const object = (properties, rest) => ({ type: "object", properties, ...rest });
  const variant = (kind, extra) => object({ kind: { const: kind }, [extra]: text }, { required: ["kind", extra] });

  test.each([
    ["a good one", object({ a: text }, { required: ["a"] }), object({ a: text }, { required: ["a"] })],
    ["a bare object", { type: "object" }, object({})],
    ["none", undefined, object({})],
    [
      "a root anyOf",
      { anyOf: [variant("x", "a"), variant("y", "b")] },
      object({ kind: { anyOf: [{ const: "x" }, { const: "y" }] }, a: text, b: text }, { required: ["kind"] }),
    ],
    [
      "a root allOf",
      { allOf: [object({ a: text }, { required: ["a"] }), object({ b: text })] },
      object({ a: text, b: text }, { required: ["a"] }),
    ],
    [
      "a local reference",
      object({ a: { $ref: "#/$defs/a~1b", description: "A" } }, { $defs: { "a/b": text } }),
      object({ a: { ...text, description: "A" } }),
    ],
    ["a root reference", { $ref: "#/definitions/in", definitions: { in: object({ a: text }) } }, object({ a: text })],
    [
      "a recursive one",
      object({ child: { $ref: "#" } }),
      object({ child: { type: "object", description: expect.any(String) } }),
    ],
    [
      "common slips",
      object({ list: { type: "array" }, n: { type: "int", required: true } }, { required: null }),
      object({ list: { type: "array", items: {} }, n: {} }),
    ],
    [
      "keywords as names and data",
      object({ definitions: { default: { $ref: "x" } } }),
      object({ definitions: { default: { $ref: "x" } } }),
    ],
  ])("%s is offered as one plain object", async (_, inputSchema, expected) => {
    const { requests, warnings } = await run({ s: inMemory({ a: { inputSchema } }) });
    expect(requests[0].tools[0].inputSchema).toEqual(expected);
    expect(warnings).toEqual([]);
  });

  test("only the tools that cannot be converted are dropped, each with one warning", async () => {
    const level = (n) => object({ a: { $ref: `#/$defs/${n + 1}` }, b: { $ref: `#/$defs/${n + 1}` } });
    const $defs = { ...Array.from({ length: 25 }, (_, n) => level(n)), 25: text };
    const tools = {
      good: () => say("fine"),
      remote: { inputSchema: object({ a: { $ref: "other.json" } }) },
      scalar: { inputSchema: text },
      exploding: { inputSchema: { $ref: "#/$defs/0", $defs } },
      repeating: {
        inputSchema: { allOf: Array(20).fill({ $ref: "#/$defs/a" }), $defs: { a: { title: "x".repeat(50_000) } } },
      },
      nameless: { name: 7 },
      twin: { name: "good", description: "Again." },
    };
    const { offered, warnings } = await run({ s: inMemory(tools) }, [callAll, "Done."]);
    expect(offered).toEqual(["mcp__s__good"]);
    const reasons = [
      /"remote".*other\.json/,
      /"scalar".*not an object/,
      /too large/,
      /too large/,
      /no name/,
      /same name/,
    ];
    expect(warnings).toEqual(reasons.map((reason) => expect.stringMatching(reason)));
  });

  test("an argument whose name endpoints refuse gets an alias, which is mapped back", async () => {
    const inputSchema = object({ $filter: text }, { required: ["$filter"] });
    const call = ({ tools: [{ name, inputSchema: shown }] }) => {
      expect(Object.keys(shown.properties)).toEqual([expect.stringMatching(/^\w+$/)]);
      return calls({ name, input: { [shown.required[0]]: "x" } });
    };
    const tools = { a: { inputSchema, run: (input) => say(JSON.stringify(input)) } };
    expect((await run({ s: inMemory(tools) }, [call, "Done."])).outputs).toEqual(['{"$filter":"x"}']);
  });
});

describe("results", () => {
  const answerTo = async (reply) => {
    const { requests } = await run({ s: inMemory({ a: () => reply }) }, [callAll, "Done."]);
    return requests[1].messages.at(-1);
  };

  test("an image reaches the model as an image", async () => {
    const data = Buffer.alloc(300_000, 1).toString("base64");
    const { content } = await answerTo({
      content: [...say("A chart").content, { type: "image", mimeType: "image/png", data }],
    });
    expect(content).toEqual([
      { type: "text", text: "A chart" },
      { type: "image", mediaType: "image/png", data },
    ]);
  });

  test("structured data stands in for missing text, and never hides an error's", async () => {
    expect(await answerTo({ content: [], structuredContent: { n: 2 } })).toMatchObject({ content: '{"n":2}' });
    const failure = { ...say("No such row"), structuredContent: { n: 0 }, isError: true };
    expect(await answerTo(failure)).toMatchObject({ content: "No such row", isError: true });
  });

  test("what a model cannot take becomes a note, and the rest is kept", async () => {
    const { content, isError } = await answerTo({
      content: [
        { type: "audio", mimeType: "audio/wav", data: "AAAA" },
        { type: "image", mimeType: "image/tiff", data: "AAAA" },
        { type: "image", mimeType: "image/png", data: "A".repeat(6_000_000) },
        { type: "hologram" },
        { type: "resource_link", uri: "doc://1", name: "One" },
        { type: "resource", resource: { uri: "doc://2", text: "Two" } },
      ],
    });
    expect(isError).toBe(false);
    expect(content.split("\n")).toEqual([
      ...["audio/wav", "image/tiff", "4500000 bytes", "hologram"].map((word) => expect.stringContaining(word)),
      "[Resource link: doc://1, One]",
      "[Resource: doc://2]",
      "Two",
    ]);
  });
});
