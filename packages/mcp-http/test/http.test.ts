import { setTimeout as delay } from "node:timers/promises";
import { inspect } from "node:util";
import { mcp } from "@binho/mcp-http";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { describe, expect, test, vi } from "vitest";
import { calls, gate, listen, run, say, sdkServer, serve } from "./support.ts";

const ping = () => say("pong");
const PING = calls("mcp__s__ping");
const SSE = { "content-type": "text/event-stream" };
const MIB = 1024 * 1024;

describe("connecting", () => {
  test("dead and stuck servers give a warning each, and the healthy one serves", async () => {
    const [healthy, stuck, refused] = [await serve({ ping }), await listen(() => {}), await listen()];
    refused.stop();
    const servers = {
      stuck: { url: stuck.url, connectTimeoutMs: 300 },
      refused: { url: refused.url },
      exits: { command: process.execPath, args: ["-e", "process.exit(2)"] },
      s: { url: healthy.url },
    };
    const { outputs, warnings } = await run(servers, [PING, "Done."], { tools: ["mcp__*", "mcp__stuck__search"] });
    expect(outputs).toEqual(["pong"]);
    const expected = [/"exits".*exited with code 2/, /"refused".*ECONNREFUSED/, /"stuck".*no answer in 300 ms/];
    expect(warnings.sort()).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test("a required server that is down fails the run before any request, and the others are closed", async () => {
    const up = await serve({ ping });
    const down = await listen(async (_, response) => {
      await vi.waitUntil(() => up.count("tools/list"), 10_000);
      response.writeHead(503).end("Maintenance");
    });
    const failing = run({ up: { url: up.url }, s: { url: down.url, required: true } }, []);
    await expect(failing).rejects.toThrow(/required MCP server "s" is not available: HTTP 503.*Maintenance/);
    expect(up.sessions.size).toBe(0);
  });

  test("an abort while connecting ends the run and the request", async () => {
    const [controller, closed] = [new AbortController(), gate()];
    const { url } = await listen((_, response) => {
      response.on("close", closed.open);
      controller.abort();
    });
    const { result, warnings } = await run({ s: { url } }, [], { signal: controller.signal });
    expect([result.stopReason, warnings]).toEqual(["aborted", []]);
    await closed.opened;
  });

  test("headers go with every request, through the given fetch", async () => {
    const { url, seen } = await serve({ ping });
    const spy = vi.fn(fetch);
    await run(mcp({ mcpServers: { s: { url, headers: { "X-Team": "blue" } } }, fetch: spy }), [PING, "Done."]);
    expect(new Set(seen.map(({ headers }) => headers["x-team"]))).toEqual(new Set(["blue"]));
    expect(spy).toHaveBeenCalledTimes(seen.length);
  });

  test("a wrong path is reported with its own status, not the fall-back's", async () => {
    const { url } = await listen((request, response) => response.writeHead(request.method === "GET" ? 500 : 404).end());
    expect((await run({ s: { url } })).warnings).toEqual([expect.stringContaining("HTTP 404")]);
  });
});

describe("sharing", () => {
  test("subagents use their parent's connection, which is closed at the end", async () => {
    const { url, count, sessions } = await serve({ ping });
    const agents = { helper: { description: "Helps.", prompt: "Help.", tools: ["mcp__s__ping"] } };
    const script = [calls({ name: "Task", input: { description: "Ping", prompt: "Ping." } }), PING, "Pinged.", "Done."];
    const { offered, outputs } = await run({ s: { url } }, script, { agents, tools: ["Task"] });
    expect([offered, outputs]).toEqual([["Task"], ["pong", "Pinged."]]);
    expect([count("initialize"), sessions.size]).toEqual([1, 0]);
  });

  test("one query's end leaves another's call running, and a later query reconnects", async () => {
    const [started, finish] = [gate(), gate()];
    const slow = () => {
      started.open();
      return finish.opened.then(() => say("late"));
    };
    const { url, count, sessions } = await serve({ ping, slow });
    const plugin = mcp({ mcpServers: { s: { url } } });
    const long = run(plugin, [calls("mcp__s__slow"), PING, "Done."]);
    await run(plugin, [() => started.opened.then(() => "Done.")]);
    finish.open();
    expect((await long).outputs).toEqual(["late", "pong"]);
    expect([count("initialize"), sessions.size]).toEqual([1, 0]);
    expect((await run(plugin, [PING, "Done."])).outputs).toEqual(["pong"]);
    expect([count("initialize"), sessions.size]).toEqual([2, 0]);
  });

  test("until it is closed, connections last across runs, and a server that was down is tried once a run", async () => {
    let isDown = true;
    const intercept = ({ response }) => isDown && response.writeHead(503).end();
    const { url, count, sessions } = await serve({ ping }, { intercept });
    const { close, ...kept } = mcp({ mcpServers: { s: { url } } });
    expect((await run(kept, [PING, PING, "Done."])).warnings).toHaveLength(1);
    isDown = false;
    for (const _ of [1, 2]) expect((await run(kept, [PING, "Done."])).outputs).toEqual(["pong"]);
    expect([count("initialize"), count("tools/list"), sessions.size]).toEqual([2, 1, 1]);
    await close();
    expect(sessions.size).toBe(0);
  });
});

describe("sessions", () => {
  const forgetting = (server, reply) => () => {
    server.sessions.clear();
    return reply;
  };

  test("calls that meet an expired session share one new session and run once each", async () => {
    const handler = vi.fn(ping);
    const server = await serve({ ping: { run: handler, annotations: { readOnlyHint: true } } });
    const both = calls("mcp__s__ping", "mcp__s__ping");
    const { outputs } = await run({ s: { url: server.url } }, [forgetting(server, both), "Done."]);
    expect(outputs).toEqual(["pong", "pong"]);
    expect([server.count("initialize"), handler.mock.calls.length]).toEqual([2, 2]);
  });

  test("a listing that meets a forgotten session is made again in a new one", async () => {
    const intercept = ({ method, response }) =>
      method === "tools/list" && server.count(method) === 1 && response.writeHead(400).end();
    const server = await serve({ ping }, { intercept });
    const { offered, warnings } = await run({ s: { url: server.url } });
    expect([offered, warnings, server.count("initialize")]).toEqual([["mcp__s__ping"], [], 2]);
  });

  test.each(["its stream", "its session"])("a legacy server that drops %s is connected to again", async (dropped) => {
    let transport: SSEServerTransport;
    let posts = 0;
    const { url } = await listen(async (request, response) => {
      if (request.method === "GET") {
        transport = new SSEServerTransport("/messages", response);
        return sdkServer({ ping }).connect(transport);
      }
      // The first call comes after two messages of greeting and the listing.
      if (++posts !== 4) return transport.handlePostMessage(request, response);
      if (dropped === "its stream") await transport.close();
      response.writeHead(dropped === "its stream" ? 202 : 404).end();
    });
    const { outputs } = await run({ s: { type: "sse", url } }, [PING, PING, "Done."]);
    expect([outputs, posts]).toEqual([[expect.stringContaining("failed"), "pong"], 8]);
  });

  test("a call that meets 404 twice is given up", async () => {
    const intercept = ({ method, response }) => method === "tools/call" && response.writeHead(404).end();
    const { url, count } = await serve({ ping }, { intercept });
    expect((await run({ s: { url } }, [PING, "Done."])).outputs).toEqual([expect.stringContaining("HTTP 404")]);
    expect(count("tools/call")).toBe(2);
  });

  test("after a 400 the call is not repeated, and the next one gets a new session", async () => {
    const server = await serve({ ping }, { expiredStatus: 400 });
    const { outputs } = await run({ s: { url: server.url } }, [forgetting(server, PING), PING, "Done."]);
    expect(outputs).toEqual([expect.stringContaining("HTTP 400"), "pong"]);
    expect(server.count("tools/call")).toBe(2);
  });

  test.each([
    ["a 500", (response) => response.writeHead(500).end()],
    ["a reset", (response) => response.destroy()],
    ["a stream that ends early", (response) => response.writeHead(200, SSE).end(": hello\n\n")],
    ["a cut stream", (response) => response.writeHead(200, SSE).write("data: {", () => response.destroy())],
    ["junk in a stream", (response) => response.writeHead(200, SSE).end("data: junk\n\n")],
    ["junk as JSON", (response) => response.writeHead(200, { "content-type": "application/json" }).end("junk")],
    ["a web page", (response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>")],
  ])("a call answered with %s fails at once, is not sent again, and spares the next", async (_, answer) => {
    const intercept = ({ method, response }) => {
      const isFirstCall = method === "tools/call" && server.count(method) === 1;
      if (isFirstCall) answer(response);
      return isFirstCall;
    };
    const server = await serve({ ping }, { intercept });
    const { outputs } = await run({ s: { url: server.url } }, [PING, PING, "Done."]);
    expect(outputs).toEqual([expect.stringContaining("may have had effects"), "pong"]);
    expect(server.count("tools/call")).toBe(2);
  });

  test("a call fails once its stream cannot be resumed", async () => {
    const intercept = ({ method, response }) => {
      if (method === "GET") return response.writeHead(500).end();
      return method === "tools/call" && response.writeHead(200, SSE).end("id: 1\nretry: 10\ndata:\n\n");
    };
    const { url, count } = await serve({ ping }, { intercept });
    const { outputs } = await run({ s: { url } }, [PING, "Done."]);
    expect([outputs, count("tools/call")]).toEqual([[expect.stringContaining("connection was lost")], 1]);
  });
});

describe("long calls", () => {
  const reporting =
    (total) =>
    async (_, { _meta, sendNotification, signal }) => {
      for (let progress = 1; progress <= total && !signal.aborted; progress++) {
        await sendNotification({ method: "notifications/progress", params: { ..._meta, progress, total } });
        await delay(100);
      }
      return say("finished");
    };

  test("progress is passed on, and keeps a call alive past its timeout", async () => {
    const { url } = await serve({ ping: reporting(20) });
    const { outputs, progress } = await run({ s: { url, timeoutMs: 1500 } }, [PING, "Done."]);
    expect([outputs, progress.length, progress[0]]).toEqual([["finished"], 20, "1/20\n"]);
  });

  test("progress does not lift the overall cap", async () => {
    const { url } = await serve({ ping: reporting(1000) });
    const { outputs } = await run({ s: { url, maxCallMs: 300 } }, [PING, "Done."]);
    expect(outputs).toEqual([expect.stringContaining("timed out after 300 ms")]);
  });

  test("a silent call times out and is cancelled", async () => {
    const { url, count } = await serve({ ping: () => gate().opened });
    const cancelled = () => vi.waitUntil(() => count("notifications/cancelled"), 10_000).then(() => "Done.");
    const { outputs } = await run({ s: { url, timeoutMs: 100 } }, [PING, cancelled]);
    expect(outputs).toEqual([expect.stringMatching(/may have had effects: no answer in 100 ms/)]);
  });

  test("an abort cancels the call on a connection that stays open", async () => {
    const [controller, cancelled] = [new AbortController(), gate()];
    const hang = (_, { signal }) => {
      signal.addEventListener("abort", cancelled.open);
      controller.abort();
      return cancelled.opened.then(ping);
    };
    const { close, ...kept } = mcp({ mcpServers: { s: { url: (await serve({ ping: hang })).url } } });
    expect((await run(kept, [PING], { signal: controller.signal })).result.stopReason).toBe("aborted");
    await cancelled.opened;
    await close();
  });
});

describe("size", () => {
  test.each(["application/json", "text/event-stream"])("an endless %s reply is refused", async (type) => {
    const closed = gate();
    const intercept = ({ body, response }) => {
      if (body?.params?.name !== "flood") return false;
      const more = () => response.write(`data: ${"x".repeat(MIB)}\r\n`);
      response.writeHead(200, { "content-type": type }).on("drain", more).on("close", closed.open);
      more();
      return true;
    };
    const { url } = await serve({ ping, flood: {} }, { intercept });
    const { outputs } = await run({ s: { url } }, [calls("mcp__s__flood"), PING, "Done."]);
    expect(outputs).toEqual([expect.stringContaining("over the limit of 16 MiB"), "pong"]);
    await closed.opened;
  });

  test.each(["\n", "\r\n"])("the limit is on each event, not on a stream with %j line ends", async (end) => {
    const intercept = ({ method, body, response }) => {
      if (method !== "tools/call") return false;
      const answer = JSON.stringify({ jsonrpc: "2.0", id: body.id, result: ping() });
      return response
        .writeHead(200, SSE)
        .end(`${`: ${"x".repeat(MIB)}${end}${end}`.repeat(17)}data: ${answer}${end}${end}`);
    };
    const { url } = await serve({ ping }, { intercept });
    expect((await run({ s: { url } }, [PING, "Done."])).outputs).toEqual(["pong"]);
  });
});

describe("secrets", () => {
  const authProvider = { tokens: () => ({ access_token: "hush-oauth" }) };

  test.each([
    ["headers", (url) => ({ url, headers: { Authorization: "Bearer hush-1", "X-Key": "hush-2" } }), "Bearer hush-1"],
    [
      "a URL",
      (url) => ({ url: `${url.replace("//", "//me:hush%403@")}/hush-4-path?key=hush%2F5` }),
      "Basic bWU6aHVzaEAz",
    ],
    ["an authProvider", (url) => ({ url, authProvider }), "Bearer hush-oauth"],
  ])("those in %s are sent, and kept out of warnings and errors that echo them", async (_, config, authorization) => {
    let failing = "initialize";
    const intercept = ({ method, request: { url, headers }, response }) =>
      method === failing && response.writeHead(500).end(`Echo ${url} ${decodeURIComponent(url)} ${inspect(headers)}`);
    const server = await serve({ ping }, { intercept });
    const s = config(server.url);
    const shown = [(await run({ s })).warnings[0], inspect(await run({ s: { ...s, required: true } }).catch((e) => e))];
    failing = "tools/call";
    shown.push((await run({ s }, [PING, "Done."])).outputs[0]);
    expect(server.seen[0].headers.authorization).toBe(authorization);
    for (const text of shown) {
      expect(text).toContain("Echo /mcp");
      expect(text).not.toMatch(/hush|bWU6/);
    }
  });

  test.each([
    [{ url: "hush" }, /"url" must be an http/],
    [{ url: "http://localhost", headers: "Bearer hush" }, /"headers" must be a plain object/],
    [{ url: "http://localhost", headers: new Headers({ a: "hush" }) }, /"headers" must be a plain object/],
    [{ url: "http://localhost", headers: { a: "hush\nhush" } }, /"headers.a" must be one line/],
    [{ url: "http://localhost", headers: { a: undefined } }, /"headers.a" must be .* but got none/],
    [{ url: "http://localhost", header: {} }, /Did you mean "headers"/],
    [{ url: "http://localhost", command: "hush" }, /exactly one of/],
    ["http://localhost/hush", /exactly one of/],
  ])("the bad config %j is refused by name, without its values", (s, message) => {
    expect(() => mcp({ mcpServers: { s } })).toThrow(message);
    expect(() => mcp({ mcpServers: { s } })).not.toThrow(/hush/);
  });
});
