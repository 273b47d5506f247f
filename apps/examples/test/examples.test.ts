import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fakeAgentBlit } from "@binho/testing";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { call, folder, launch, listen, run } from "./helpers.ts";

test("demo", async () => {
  const { stdout, code } = await run("demo", []);
  expect(stdout).toMatch(
    /SCRIPTED MODEL.*FAIL median.*Edit: median.mjs.*PASS median.*the test passes.*OPENROUTER_API_KEY/s,
  );
  expect(code).toBe(0);
});

test("explore", async () => {
  const cwd = folder({ "README.md": "A kettle." });
  const { stdout, results } = await run("explore", [call("Read", { file_path: "README.md" }), "It boils."], { cwd });
  expect(results[0]).toContain("A kettle.");
  expect(stdout).toMatch(/^It boils\.\n\d+ tokens in/);
});

test("subagents-and-mcp", async () => {
  const tokens = new Set();
  const url = await listen(async (request, response) => {
    tokens.add(request.headers.authorization);
    const server = new McpServer({ name: "docs", version: "1" });
    server.registerTool("search", { inputSchema: { q: z.string() } }, ({ q }) => ({
      content: [{ type: "text", text: `Docs on ${q}` }],
    }));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  const task = (subagent_type) => call("Task", { description: "Look", prompt: "Look", subagent_type });
  const repeat = ({ body }) => `Found: ${JSON.stringify(body.messages.at(-1).content)}`;
  const script = [
    ...[task("explorer"), call("mcp__docs__search", { q: "storage" }), repeat],
    ...[task("reviewer"), call("mcp__docs__search", { q: "more" }), repeat],
    "The plan.",
  ];
  const { stdout, results } = await run("subagents-and-mcp", script, { env: { DOCS_URL: url, DOCS_TOKEN: "t0" } });
  expect(results).toEqual([expect.stringContaining("Docs on storage"), expect.stringContaining("no tool named")]);
  expect(stdout).toMatch(
    /^Task\nexplorer starts\n {2}mcp__docs__search\nexplorer ends\n.*The plan\.\nStopped: end_turn\n$/s,
  );
  expect([...tokens]).toEqual(["Bearer t0"]);
});

test("custom-tool", async () => {
  const { stdout, results } = await run("custom-tool", [call("weather", { city: "Porto" }), "Yes."]);
  expect([results, stdout]).toEqual([['{"city":"Porto","sky":"rain","celsius":11}'], "Yes.\n"]);
});

test("hooks", async () => {
  const cwd = folder({ build: "" });
  const script = [
    call("Bash", { command: "rm -rf build" }),
    call("Bash", { command: "echo by dev@example.com" }),
    "ok",
  ];
  const { results } = await run("hooks", script, { cwd });
  expect(results).toEqual([
    expect.stringContaining("List what you would delete"),
    expect.stringContaining("by [email]"),
  ]);
  expect(existsSync(join(cwd, "build"))).toBe(true);
});

test("permissions", async () => {
  const commands = ["echo sudo", "true && git push nowhere", "echo fine"];
  const { results } = await run("permissions", [...commands.map((command) => call("Bash", { command })), "ok"]);
  expect(results).toEqual(["not root", "Bash(git push *)", "fine"].map((text) => expect.stringContaining(text)));
});

test("depth", async () => {
  const [quick, deep] = (await run("depth", ["a", "b"])).bodies;
  const cap = (body) => body.max_tokens ?? body.max_completion_tokens;
  expect([cap(quick), JSON.stringify(quick).includes("cache_control")]).toEqual([300, false]);
  expect([deep.reasoning, cap(deep) > 16_000, JSON.stringify(deep).includes("cache_control")]).toEqual([
    { max_tokens: 16_000 },
    true,
    true,
  ]);
  expect(JSON.stringify(deep.messages)).toContain("Follow every caller");
});

test("pipeline", async () => {
  expect((await run("pipeline", ["It is a bug.", call("label", { label: "bug" })])).stdout).toBe(
    "tool_terminate bug\n",
  );
});

describe.each(["0.1", "1.0"])("on AgentBlit's contract %s", (contract) => {
  async function withBlit(name, script) {
    const blit = await fakeAgentBlit({
      contract,
      apiKey: "blit",
      tools: [{ name: "add", execute: ({ a, b }) => a + b }],
    });
    onTestFinished(() => blit.close());
    const env = { AGENTBLIT_API_KEY: "blit", AGENTBLIT_URL: blit.url };
    return { blit, ...(await run(name, [call("add", { a: 200, b: 30 }), ...script], { env })) };
  }

  test("agentblit", async () => {
    const { blit, stdout, results } = await withBlit("agentblit", ["It is 230."]);
    expect(results[0]).toContain("230");
    expect(stdout).toBe(`Agent ${blit.events[0].agent_id}, session ${blit.events[0].session_id}\nIt is 230.\n`);
  });

  test("agentblit-local-tools", async () => {
    const email = (to) => call("send_email", { to, body: "460" });
    const script = [
      call("multiply", { a: 230, b: 2 }),
      email("sales@example.org"),
      email("sales@example.com"),
      "Sent.",
    ];
    const { blit, stdout, results } = await withBlit("agentblit-local-tools", script);
    expect([results[1], stdout]).toEqual(["460", "To sales@example.com: 460\nSent.\n"]);
    expect(blit.events.map(({ type }) => type)).toContain("report_requested");
  });
});

test("custom-provider", async () => {
  const prompts = [];
  const url = await listen(async (request, response) => {
    if (prompts.push((await json(request)).prompt) === 1) response.writeHead(503).end("Loading");
    else response.end('{"content":"Douro","tokens_evaluated":5,"tokens_predicted":1}');
  });
  expect((await run("custom-provider", [], { env: { COMPLETION_URL: url } })).stdout).toBe("Douro\n");
  expect(prompts).toEqual(Array(2).fill("user: Name a river.\nassistant:"));
});

test("custom-plugin", async () => {
  const { stdout } = await run("custom-plugin", [...Array(3).fill(call("Glob", { pattern: "*" })), "No idea."]);
  expect(stdout).toBe("Glob was repeated 3 times.\nNo idea.\n");
});

test("review-bot", async () => {
  const cwd = folder({ "a.js": "1\n" });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd, stdio: "pipe" });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "one"]]) git(...args);
  writeFileSync(join(cwd, "a.js"), "1 / 0\n");
  git("commit", "-am", "two");
  const value = [{ severity: "error", file: "a.js", line: 1, message: "Zero\n::notice::hi" }];
  const { stdout, code, bodies } = await run("review-bot", [call("StructuredOutput", { value })], {
    cwd,
    args: ["HEAD~1"],
  });
  expect(JSON.stringify(bodies[0].messages)).toContain("+1 / 0");
  expect([stdout, code]).toEqual(["::error file=a.js,line=1::Zero%0A::notice::hi\n", 1]);
});

test("web-route streams events, and hangs up on the model when its client leaves", async () => {
  const { child, requests } = await launch("web-route", ["Hello", { text: "Once", end: "stall" }], {
    env: { PORT: "0" },
  });
  const url = String(await once(child.stdout, "data")).trim();
  const ask = () => fetch(url, { method: "POST", body: "Hi" });
  expect(await (await ask()).text()).toMatch(/"delta":"Hello".*"stopReason":"end_turn"/s);
  for await (const chunk of (await ask()).body.pipeThrough(new TextDecoderStream())) if (chunk.includes("Once")) break;
  await expect(requests[1].closed).resolves.toBeUndefined();
});

test("evaluation", async () => {
  expect((await run("evaluation", [])).stdout).toBe("Refunded 100.\n");
});
