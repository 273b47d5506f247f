import { AgentBlitError, agentblitTelemetry, agentblitTools } from "@binho/agentblit";
import { ConfigError, tool } from "@binho/core";
import { collect, scripted } from "@binho/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../testing/src/serve.ts";
import { apiKey, ask, calls, start } from "./setup.ts";

const add = {
  name: "add",
  description: "Adds.",
  inputSchema: { type: "object", properties: { a: { type: "number" }, b: { type: "number" } }, required: ["a", "b"] },
  execute: ({ a, b }) => ({ sum: a + b }),
};
const toolsOf = ({ url }, options = {}) => agentblitTools({ apiKey, url, ...options });
const onCall = (reply) => (request) => (request.path.endsWith("/call") ? reply : undefined);
const paths = (server) => server.requests.map(({ path }) => path);

async function resultOf(plugin, call, options?) {
  const { messages, stopReason } = await ask([plugin], [call, "Done"], options).result();
  expect(stopReason).toBe("end_turn");
  return messages[2];
}

async function offered(plugin, options = {}) {
  const provider = scripted(["Hi"]);
  const events = await collect(ask([plugin], [], { provider, ...options }));
  return { tools: provider.requests[0].tools, warnings: events.filter(({ type }) => type === "warning") };
}

describe.each(["0.1", "1.0"])("contract %s", (contract) => {
  test("lists a tool, calls it and hands its result to the model", async () => {
    const server = await start({ contract, tools: [add] });
    const result = await resultOf(toolsOf(server), calls("add", { a: 200, b: 30 }), { sessionId: "s1" });
    expect(result).toMatchObject({ content: '{"sum":230}', isError: false });
    expect(server.requests.at(-1).body).toEqual({
      tool_calls: [{ id: "call_1", type: "function", function: { name: "add", arguments: '{"a":200,"b":30}' } }],
      ...(contract === "1.0" && { session_id: "s1" }),
    });
  });

  test("a tool's own failure is an error result", async () => {
    const server = await start({
      contract,
      tools: [{ name: "boom", execute: () => Promise.reject(new Error("No stock")) }],
    });
    expect(await resultOf(toolsOf(server), calls("boom"))).toMatchObject({
      content: '{"error":"No stock"}',
      isError: true,
    });
  });

  test.each(["needs_approval", "something_new", null])("mode %s runs only when approved", async (permissionMode) => {
    const server = await start({ contract, tools: [{ name: "send", permissionMode }] });
    for (const approvalCallback of [undefined, () => false]) {
      expect((await resultOf(toolsOf(server), calls("send"), { approvalCallback })).content).toMatch(/^Denied/);
    }
    expect(server.calls).toEqual([]);
    await resultOf(toolsOf(server), calls("send"), { approvalCallback: () => true });
    expect(server.calls).toHaveLength(1);
  });

  test.each([
    [{ status: 500 }, /answered 500.*may have had effects/],
    [{ status: 429, body: "Slow down" }, /answered 429.*Slow down"/],
    [{ status: 404 }, /answered 404/],
    [{ body: { ok: false, error: "Quota" } }, /Quota/],
    [{ body: "<html>" }, /not JSON/],
    [{ body: { results: [{ tool_call_id: "other", result: {} }] } }, /no result for this call/],
    ["reset", /failed.*may have had effects/],
    ["stall", /within 1000 ms.*may have had effects/],
  ])("a call answered %j is an error result and is sent once", async (reply, message) => {
    const server = await start({ contract, tools: [{ name: "pay" }], intercept: onCall(reply) });
    const result = await resultOf(toolsOf(server, reply === "stall" && { timeoutMs: 1000 }), calls("pay"));
    expect(result).toMatchObject({ content: expect.stringMatching(message), isError: true });
    expect(paths(server).filter((path) => path.endsWith("/call"))).toHaveLength(1);
  });
});

describe("listing", () => {
  test("happens once a run, subagents included, and unchanged tools keep their identity", async () => {
    const server = await start({ tools: [add, { name: "old" }] });
    const plugin = toolsOf(server);
    const script = [calls("Task", { description: "d", prompt: "p" }), calls("add", { a: 1, b: 2 }), "3", "Done"];
    await ask([plugin], script, { tools: ["Task"] }).result();
    expect(paths(server)).toEqual(["/api/tools/list", "/api/tools/call"]);
    const before = await offered(plugin);
    server.tools = [add, { name: "new" }];
    const after = await offered(plugin);
    expect(after.tools.map(({ name }) => name)).toEqual(["add", "new"]);
    expect(after.tools[0]).toBe(before.tools[0]);
  });

  test("remembers which contract answered", async () => {
    const server = await start({ contract: "1.0" });
    const plugin = toolsOf(server);
    await offered(plugin);
    await offered(plugin);
    expect(paths(server)).toEqual(["/api/tools/list", "/api/1.0/tools/list", "/api/1.0/tools/list"]);
  });

  test("falls back to the agent's description", async () => {
    const body = { id: "a", tools: [{ function: { name: "ping" }, permission_mode: "always_allow" }] };
    const intercept = ({ path }) =>
      path.endsWith("/list") ? { status: 404 } : path.endsWith("/agent") ? { body } : undefined;
    const server = await start({ contract: "1.0", tools: [{ name: "ping", execute: () => "pong" }], intercept });
    expect((await resultOf(toolsOf(server), calls("ping"))).content).toBe('"pong"');
  });

  test("a local tool wins a name clash", async () => {
    const server = await start({ tools: [{ name: "add" }] });
    const tools = [tool({ name: "add", description: "", execute: () => "local" })];
    expect((await resultOf(toolsOf(server), calls("add"), { tools })).content).toBe("local");
    expect(server.calls).toEqual([]);
  });

  test("illegal names get distinct aliases that map back", async () => {
    const names = ["a.b", "a_b", "a b", "x".repeat(70), "x".repeat(71)];
    const server = await start({ tools: names.map((name) => ({ name })) });
    const { tools } = await offered(toolsOf(server));
    await ask([toolsOf(server)], [{ toolCalls: tools.map(({ name }) => ({ name })) }, "Done"]).result();
    expect(server.calls.map(({ name }) => name).sort()).toEqual(names.sort());
  });

  test("an awkward tool costs only itself", async () => {
    const kind = (value) => ({ properties: { kind: { const: value } } });
    const either = { name: "either", inputSchema: { anyOf: [kind("a"), kind("b")] } };
    const server = await start({ tools: [add, either, { name: "list", inputSchema: { type: "array" } }, { name: 7 }] });
    const { tools, warnings } = await offered(toolsOf(server));
    expect(tools.map(({ name }) => name)).toEqual(["add", "either"]);
    expect(tools[1].inputSchema).toEqual({
      type: "object",
      properties: { kind: { anyOf: [{ const: "a" }, { const: "b" }] } },
    });
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('"list"'),
      expect.stringContaining('"7"'),
    ]);
  });

  test("is tried again after a transient failure", async () => {
    const failures = [{ status: 503 }, "reset", { body: '{"tools":[' }];
    const server = await start({ tools: [add], intercept: () => failures.shift() });
    expect((await offered(toolsOf(server))).tools).toHaveLength(1);
  });

  test.each([
    [{ status: 401, body: `Bad key ${apiKey}` }, /401.*Check the AgentBlit API key. Bad key \[redacted\]/],
    [{ status: 404 }, /must be the server's base/],
    [{ body: { ok: false, error: "Suspended" } }, /Suspended/],
    [{ body: "<html>\u001b[2J" }, /Check the AgentBlit URL. It sent: <html> \[2J/],
  ])("answered %j fails the run with the cause", async (reply, message) => {
    const error = await offered(toolsOf(await start({ intercept: () => reply }))).catch((error) => error);
    expect(error).toBeInstanceOf(AgentBlitError);
    expect(error.message).toMatch(message);
  });

  test("ends when the run is aborted", async () => {
    const controller = new AbortController();
    const server = await start({ intercept: () => controller.abort() ?? "stall" });
    expect((await ask([toolsOf(server)], [], { signal: controller.signal }).result()).stopReason).toBe("aborted");
  });
});

describe("results", () => {
  const image = { type: "image", mimeType: "image/png", data: "aGk=" };
  test.each([
    [{ content: [{ text: "a" }, { text: "b" }] }, '{"result":"a\\nb"}'],
    [{ content: [], structuredContent: { n: 2 } }, '{"n":2}'],
    [{ content: [{ text: "Bad" }], structuredContent: { n: 2 }, isError: true }, '{"error":"Bad"}'],
    [
      { content: [image] },
      [
        { type: "text", text: '{"result":""}' },
        { type: "image", mediaType: "image/png", data: "aGk=" },
      ],
    ],
  ])("%j reaches the model as %j", async (result, content) => {
    const body = `\uFEFF${JSON.stringify({ ok: true, results: [{ tool_call_id: "call_1", result }] })}`;
    const server = await start({ tools: [{ name: "get" }], intercept: onCall({ body }) });
    expect((await resultOf(toolsOf(server), calls("get"))).content).toEqual(content);
  });

  test("a question for the user is cancelled, and shown to the model", async () => {
    const results = [{ tool_call_id: "call_1", elicitation_required: { message: "Which card?" } }];
    const server = await start({ contract: "1.0", tools: [{ name: "pay" }], intercept: onCall({ body: { results } }) });
    expect(await resultOf(toolsOf(server), calls("pay"))).toMatchObject({
      isError: true,
      content: expect.stringContaining("Which card?"),
    });
    expect(server.requests.at(-1).body.elicitation_result).toEqual({ action: "cancel" });
  });

  test("an endless reply is refused at the size limit", async () => {
    const server = await serve((_, response) => {
      const flood = () => response.write(Buffer.alloc(2 ** 20, " "), (error) => error || flood());
      flood();
    });
    onTestFinished(server.close);
    await expect(offered(toolsOf(server))).rejects.toThrow("over the limit of 32 MiB");
  });
});

describe("the key and the URL", () => {
  test.each([agentblitTools, agentblitTelemetry])(
    "a bad key is refused by cause, whatever the environment holds",
    (factory) => {
      vi.stubEnv("AGENTBLIT_API_KEY", apiKey);
      for (const key of ["", " \n", undefined]) expect(() => factory({ apiKey: key })).toThrow("empty or undefined");
      expect(() => factory({ apiKey: `“${apiKey}”` })).toThrow(/^(?!.*ab-test).*non-ASCII.*U\+201C.*position 1/);
      expect(() => factory({ apiKey: "a\r\nX-Other: b" })).toThrow(ConfigError);
    },
  );

  test.each(["console.agentblit.com", "localhost:3000", "https://me:pw@example.com", ""])(
    "the URL %j is refused",
    (url) => {
      expect(() => agentblitTools({ apiKey, url })).toThrow(/"url" must be an http/);
    },
  );

  test("the default URL gets the key, without the line break that it was read with", async () => {
    const fetch = vi.fn(async () => Response.json({ ok: true, tools: [] }));
    await offered(agentblitTools({ apiKey: `${apiKey}\r\n`, fetch }));
    expect(fetch.mock.calls).toMatchObject([
      ["https://console.agentblit.com/api/tools/list", { headers: { "X-API-Key": apiKey } }],
    ]);
  });

  test("a redirect is reported, not followed", async () => {
    const other = await start();
    const server = await start({
      intercept: () => ({ status: 307, headers: { location: `${other.url}/api/tools/list` } }),
    });
    await expect(offered(toolsOf({ url: `${server.url}/` }))).rejects.toThrow(`redirects to ${other.url}`);
    expect(paths(server)).toEqual(["/api/tools/list"]);
    expect(other.requests).toEqual([]);
  });

  test("https against a plain server names the cause", async () => {
    const { url } = await start();
    await expect(offered(toolsOf({ url: url.replace("http", "https") }))).rejects.toThrow("Use http://");
  });

  test("http against a TLS server names the cause", async () => {
    const server = process.getBuiltinModule("node:tls").createServer();
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    await expect(offered(toolsOf({ url: `http://127.0.0.1:${server.address().port}` }))).rejects.toThrow(
      "use https://",
    );
  });
});
