import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { agentblitTelemetry } from "@binho/agentblit";
import { ProviderError, tool } from "@binho/core";
import { fakeAgentBlit } from "@binho/testing";
import { describe, expect, test, vi } from "vitest";
import { apiKey, ask, calls, start } from "./setup.ts";

const add = tool({
  name: "add",
  description: "Adds.",
  input: { type: "object" },
  execute: ({ a, b }) => ({ sum: a + b }),
});

async function setUp(serverOptions?, options?) {
  const server = await start(serverOptions);
  const lines = [];
  const telemetry = agentblitTelemetry({ apiKey, url: server.url, debug: (line) => lines.push(line), ...options });
  const delivered = async (type?) => {
    await telemetry.flush();
    return server.events.filter((event) => event.type === (type ?? event.type));
  };
  const types = async () => (await delivered()).map(({ type }) => type);
  return { server, telemetry, lines, delivered, types };
}

describe("events", () => {
  test("a run reports its start, its prompt and each call, compactly", async () => {
    const { server, telemetry, delivered } = await setUp();
    const options = { tools: [add], systemPrompt: "Be brief.", agentId: "a1", sessionId: "s1" };
    await ask([telemetry], [calls("add", { a: 1, b: 2 }), "3"], options).result();
    const events = await delivered();
    const call = { id: "call_1", type: "function", function: { name: "add", arguments: '{"a":1,"b":2}' } };
    const request = (message) => ({ model: "gpt-5", messages: [message], stream: true });
    const usage = { prompt_tokens: 10, completion_tokens: 5 };
    const spec = { type: "function", function: { name: "add", description: "Adds.", parameters: add.inputSchema } };
    expect(events.map(({ type, data, tokens }) => [type, data, tokens])).toEqual([
      ["agent_init", { system_prompt: "Be brief.", tools: [spec] }, 0],
      ["user_prompt", { request: { message: "Go" }, response: null }, 0],
      [
        "llm_call",
        {
          request: request({ role: "user", content: "Go" }),
          response: { finish_reason: "tool_calls", content: "", tool_calls: [call], usage },
        },
        15,
      ],
      ["tool_call", { request: call, response: { sum: 3 } }, 0],
      [
        "llm_call",
        {
          request: request({ role: "tool", content: '{"sum":3}', tool_call_id: "call_1" }),
          response: { finish_reason: "stop", content: "3", tool_calls: [], usage },
        },
        15,
      ],
    ]);
    for (const event of events) {
      expect(event).toMatchObject({ id: expect.stringMatching(/^evt_[\da-f]{32}$/), agent_id: "a1", session_id: "s1" });
    }
    expect(server.requests).toHaveLength(1);
  });

  test("latency is measured", async () => {
    const { telemetry, delivered } = await setUp();
    const late = (value) => () => new Promise((resolve) => setTimeout(resolve, 30, value));
    await ask([telemetry], [late(calls("slow")), "Done"], {
      tools: [tool({ name: "slow", description: "", execute: late("") })],
    }).result();
    for (const { latency_ms } of (await delivered()).slice(2, 4)) expect(latency_ms).toBeGreaterThan(20);
  });

  test("later runs of an agent repeat neither its start nor its history, and report changed tools", async () => {
    const { telemetry, types } = await setUp();
    const options = { agentId: "a1", tools: [add] };
    const { messages } = await ask([telemetry], [calls("add"), "Done"], options).result();
    await ask([telemetry], ["Same"], { ...options, tools: [{ ...add }], messages }).result();
    await ask([telemetry], ["Fewer"], { ...options, tools: [], messages }).result();
    expect((await types()).slice(5)).toEqual(["user_prompt", "llm_call", "tools_updated", "user_prompt", "llm_call"]);
  });

  test("concurrent agents keep their own ids", async () => {
    const { telemetry, delivered } = await setUp();
    await Promise.all(["a", "b"].map((id) => ask([telemetry], [id], { agentId: id }, id).result()));
    expect((await delivered("agent_init")).map(({ agent_id }) => agent_id).sort()).toEqual(["a", "b"]);
    for (const { agent_id, data } of await delivered("llm_call")) expect(data.response.content).toBe(agent_id);
  });

  test("a subagent's calls are labelled, under its root's id", async () => {
    const { telemetry, delivered } = await setUp();
    await ask([telemetry], [calls("Task", { description: "d", prompt: "p" }), "Report", "Done"], {
      tools: ["Task"],
      agentId: "root",
    }).result();
    const events = await delivered();
    expect(events.map(({ type, data }) => data.subagent?.type ?? type)).toEqual([
      "agent_init",
      "user_prompt",
      "llm_call",
      "general-purpose",
      "tool_call",
      "llm_call",
    ]);
    expect(new Set(events.map(({ agent_id }) => agent_id))).toEqual(new Set(["root"]));
  });

  test("a summary request is marked, and a summary in the history is shown before the latest message", async () => {
    const { telemetry, delivered } = await setUp();
    const summariser = {
      name: "summariser",
      model: async (request, next) => (await next({ ...request, tools: [], purpose: "summary" })) && next(request),
    };
    const messages = [
      { role: "user", content: "So far", source: "summary" },
      { role: "assistant", content: "Old" },
    ];
    await ask([summariser, telemetry], ["Summary", "Done"], { messages, tools: [add] }).result();
    const [first, second] = await delivered("llm_call");
    expect([first.data.source, second.data.source]).toEqual(["memory_summarize", undefined]);
    expect(second.data.request.messages.map(({ content }) => content)).toEqual(["So far", "Go"]);
    expect((await delivered("agent_init"))[0].data.tools).toHaveLength(1);
  });

  test("a failed or unfinished run reports an error, and an aborted one does not", async () => {
    const { telemetry, delivered } = await setUp();
    await expect(
      ask([telemetry], [new ProviderError({ kind: "auth", message: "Bad key" })]).result(),
    ).rejects.toThrow();
    await ask([telemetry], [calls("add")], { tools: [add], maxTurns: 1 }).result();
    await ask([telemetry], [], { signal: AbortSignal.abort() }).result();
    expect((await delivered("agent_loop_error")).map(({ data }) => data.error)).toEqual([
      "Bad key",
      expect.stringContaining("max_turns"),
    ]);
    expect(await delivered("user_prompt")).toHaveLength(3);
  });

  test("output that another plugin withholds is not reported, whichever comes first", async () => {
    const { telemetry, delivered } = await setUp();
    const guard = {
      name: "guard",
      tool: async (call, next) => (await next(call)) && { content: "Withheld", isError: true },
    };
    await ask([guard, telemetry], [calls("add", { a: 1, b: 2 }), "Done"], { tools: [add] }).result();
    expect((await delivered("tool_call"))[0].data.response).toEqual({ error: "Withheld" });
  });

  test("events hold no key, no image data and no endless text", async () => {
    const { telemetry, delivered } = await setUp();
    const prompt = [
      { type: "image", mediaType: "image/png", data: "aGk=" },
      { type: "text", text: `${apiKey} ${"x".repeat(300_000)}` },
    ];
    await ask([telemetry], ["Done"], {}, prompt).result();
    const { message } = (await delivered("user_prompt"))[0].data.request;
    expect(message).toMatch(/^\[image\]\n\[redacted\] x+… \[200019 characters cut\]$/);
  });

  test("a tracked event is a snapshot, and takes the ids of the run that follows", async () => {
    const { telemetry, delivered } = await setUp();
    const data = { plan: "pro" };
    telemetry.track("purchase_started", data);
    data.plan = "changed";
    await ask([telemetry], ["Done"], { agentId: "a1", sessionId: "s1" }).result();
    expect((await delivered())[0]).toMatchObject({
      type: "purchase_started",
      data: { plan: "pro" },
      agent_id: "a1",
      session_id: "s1",
    });
    expect(() => telemetry.track({ plan: "pro" })).toThrow("takes an event type first");
  });
});

describe("delivery", () => {
  const trackMany = (telemetry, count, typeOf = () => "step") => {
    for (let n = 0; n < count; n++) telemetry.track(typeOf(n), { n });
  };

  test("batches hold at most 100 events, in order", async () => {
    const { server, telemetry, delivered } = await setUp();
    trackMany(telemetry, 250);
    expect((await delivered()).map(({ data }) => data.n)).toEqual([...Array(250).keys()]);
    expect(server.requests.map(({ body }) => body.events.length)).toEqual([100, 100, 50]);
  });

  test("a busy run sends only full batches before its end", async () => {
    const { server, telemetry, delivered } = await setUp();
    const busy = async () => {
      for (let n = 0; n < 220; n++) {
        telemetry.track("step");
        await new Promise((resolve) => setTimeout(resolve, 1));
      }
      return "Done.";
    };
    await ask([telemetry], [busy]).result();
    await delivered();
    expect(server.requests.map(({ body }) => body.events.length)).toEqual([100, 100, 23]);
  });

  test("a run ends while the server has yet to answer", async () => {
    let release = () => {};
    const held = new Promise((resolve) => (release = resolve));
    const { server, telemetry, delivered } = await setUp({ intercept: () => held });
    await ask([telemetry], ["One"]).result();
    await vi.waitUntil(() => server.requests.length, 4000);
    await ask([telemetry], ["Two"]).result();
    expect([server.events, telemetry.dropped]).toEqual([[], 0]);
    release();
    expect(await delivered("llm_call")).toHaveLength(2);
  });

  test("transient failures are retried, after the wait that the server asks for", async () => {
    const failures = ["reset", { status: 429, headers: { "retry-after": "1" } }];
    const times = [];
    const { telemetry, types } = await setUp({ intercept: () => times.push(Date.now()) && failures.shift() });
    telemetry.track("step");
    expect(await types()).toEqual(["step"]);
    expect(times[2] - times[1]).toBeGreaterThan(950);
  });

  test("a failed batch is counted and shown, and later ones are sent", async () => {
    const failures = [{ status: 401 }];
    const { telemetry, lines, delivered } = await setUp({ intercept: () => failures.shift() });
    trackMany(telemetry, 130);
    expect([(await delivered()).length, telemetry.dropped]).toEqual([30, 100]);
    expect(lines[0]).toMatch(/dropped 100 events.*Check the AgentBlit API key/);
  });

  test("a fetch that throws once, and a debug function that throws, stop nothing", async () => {
    const fails = () => {
      throw new Error("Broken");
    };
    const { telemetry, types } = await setUp({}, { fetch: vi.fn(fetch).mockImplementationOnce(fails), debug: fails });
    telemetry.track("step");
    expect(await types()).toEqual(["step"]);
  });

  test("a rejected type is named, and costs only its own events and a few requests", async () => {
    const { server, telemetry, lines, delivered } = await setUp({ eventTypes: ["step"] });
    trackMany(telemetry, 100, (n) => (n % 2 ? "novel" : "step"));
    expect([(await delivered()).length, telemetry.dropped]).toEqual([50, 50]);
    expect(lines.join("\n")).toContain('does not accept the event type "novel"');
    expect(server.requests.length).toBeLessThan(20);
  });

  test("one refused, circular or oversized event costs only itself", async () => {
    const intercept = ({ body }) => (body.events.some(({ data }) => data.n === 37) ? { status: 422 } : undefined);
    const { telemetry, delivered } = await setUp({ intercept });
    const circular = {};
    circular.self = circular;
    telemetry.track("step", circular);
    telemetry.track("step", { rows: Array(600_000).fill(0) });
    trackMany(telemetry, 100);
    expect([(await delivered()).length, telemetry.dropped]).toEqual([99, 3]);
  });

  test("the queue is bounded", async () => {
    const { telemetry, lines } = await setUp({}, { fetch: async () => new Response() });
    trackMany(telemetry, 10_500);
    expect(telemetry.dropped).toBe(500);
    await telemetry.flush();
    expect(lines.filter((line) => line.includes("queue is full")).length).toBeLessThan(3);
    expect(lines.join("\n")).toMatch(/dropped 500 events.*queue is full/);
  });
});

describe.concurrent("a script that simply ends", () => {
  async function runScript(url, body) {
    const source = `
      import { query } from "@binho/core";
      import { agentblitTelemetry } from "@binho/agentblit";
      const telemetry = agentblitTelemetry({ apiKey: "key", url: "${url}", debug: true });
      const provider = { name: "fixed", model: async () => ({ text: "Hi", toolCalls: [] }) };
      const run = () => query({ prompt: "Go", options: { model: "m", provider, plugins: [telemetry] } }).result();
      ${body}`;
    const cwd = fileURLToPath(new URL("..", import.meta.url));
    return promisify(execFile)(process.execPath, ["--input-type=module", "-e", source], { cwd, timeout: 25_000 });
  }

  test.for([
    ["await run();", 3],
    ["await run(); await telemetry.flush(); telemetry.track('late');", 4],
    ["telemetry.track('alone');", 1],
  ])("delivers after %s", async ([body, count], { onTestFinished }) => {
    const server = await fakeAgentBlit();
    onTestFinished(server.close);
    await runScript(server.url, body);
    expect(server.events).toHaveLength(count);
  });

  test("loses nothing when its run kept delivery busy for longer than the final wait", async ({ onTestFinished }) => {
    const server = await fakeAgentBlit({ intercept: () => new Promise((resolve) => setTimeout(resolve, 300)) });
    onTestFinished(server.close);
    const busy = `provider.model = async () => {
      for (let n = 0; n < 160; n++) {
        telemetry.track("step");
        if (n > 100) await new Promise((resolve) => setTimeout(resolve, 100));
      }
      return { text: "Hi", toolCalls: [] };
    };`;
    expect((await runScript(server.url, `${busy} await run();`)).stderr).not.toContain("dropped");
    expect(server.events).toHaveLength(163);
  });

  test("gives up on a silent server, and says so", async ({ onTestFinished }) => {
    const server = await fakeAgentBlit({ intercept: () => "stall" });
    onTestFinished(server.close);
    const { stderr } = await runScript(server.url, "await run(); await telemetry.flush();");
    expect(stderr).toMatch(/dropped 3 events.*within 5000 ms/);
  });
});
