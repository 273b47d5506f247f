import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { collect, fakeAgentBlit, scripted } from "@binho/testing";
import { ConfigError, query, tool } from "binho";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { call, closing, folder, model, resultsIn } from "./helpers.ts";

const own = tool({ name: "own", description: "", execute: () => "" });
const KEY = "sk-or-v1-0123456789abcdef0123456789abcdef";

test("a model reads, searches, edits and runs", async () => {
  const cwd = folder({ "src/a.txt": "colour = red\n" });
  const { endpoint } = await model([
    call("Glob", { pattern: "**/*.txt" }),
    call("Grep", { pattern: "colour" }),
    call("Read", { file_path: "src/a.txt" }),
    call("Edit", { file_path: "src/a.txt", old_string: "red", new_string: "blue" }),
    call("Write", { file_path: "b.txt", content: "new\n" }),
    call("Bash", { command: "cat src/a.txt b.txt" }),
    "Done.",
  ]);
  const tools = ["Read", "Write", "Edit", "Glob", "Grep", "Bash"];
  const { messages, text } = await query({ prompt: "go", options: { ...endpoint, cwd, tools } }).result();
  expect(messages.filter(({ isError }) => isError)).toEqual([]);
  expect(resultsIn(messages).at(-1)).toContain("colour = blue\nnew");
  expect(text).toBe("Done.");
});

describe("no tool exists unless it is listed", () => {
  const agents = { reader: { description: "Reads.", prompt: "Read.", tools: ["Read"] } };

  test.each([
    [{}, []],
    [{ tools: [own] }, ["own"]],
    [{ tools: ["Grep", own] }, ["Grep", "own"]],
    [{ tools: [own], agents }, ["Task", "own"]],
    [{ tools: ["Bash"], agents }, ["Bash"]],
    [{ tools: ["Read", "Bash"], permissions: { deny: ["Bash"] } }, ["Read"]],
  ])("%j", async (options, offered) => {
    const provider = scripted(["ok"]);
    await query({ prompt: "go", options: { model: "m", provider, ...options } }).result();
    expect(provider.requests[0].tools.map(({ name }) => name)).toEqual(offered);
  });

  test("an MCP server that nobody lists is not started, and a warning says how to use it", async () => {
    const cwd = folder();
    const mcpServers = { docs: { command: "touch", args: ["started"] } };
    const events = await collect(
      query({ prompt: "go", options: { model: "m", provider: scripted(["ok"]), cwd, mcpServers } }),
    );
    expect(events[0].message).toContain('Add ["mcp__docs__*"] to "tools"');
    expect(existsSync(join(cwd, "started"))).toBe(false);
  });
});

test.each([
  [{ api_key: KEY }, 'Unknown option "api_key". Did you mean "apiKey"?'],
  [{ tools: ["read"] }, /Unknown tool "read".*Read/],
  [{ tools: ["mcp__docs__search"] }, /Unknown tool "mcp__docs__search".*mcpServers/],
  [{ apiKey: undefined }, /apiKey/],
  [{ apiKey: `“${KEY}”` }, /apiKey|quot/],
  [{ agentblitApiKey: undefined }, /"agentblitApiKey" is empty/],
  [{ agentblitUrl: "http://127.0.0.1:1" }, /"agentblitApiKey" is empty/],
  [{ provider: scripted([]) }, '"baseURL" has no effect beside "provider"'],
  [{ permissionMode: "Plan" }, /"permissionMode" must be/],
  [{ protectedPaths: ".env" }, /"protectedPaths" must be/],
  [{ env: ["A=1"] }, /"env/],
  [{ hooks: { preToolUse: [] } }, /Did you mean "PreToolUse"/],
  [{ session: "abc" }, /session/],
  [{ compaction: "yes" }, /"compaction" must be/],
  [{ mcpServers: { docs: {} } }, /docs/],
  [{ tools: ["Read"], cwd: "/no/such/folder" }, /no\/such\/folder/],
])("%j is refused by name, before any request and with no key", async (wrong, message) => {
  const { server, endpoint } = await model(["ok"]);
  const error = await query({ prompt: "go", options: { ...endpoint, ...wrong } })
    .result()
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toMatch(message);
  expect([error.message.includes(KEY), server.requests]).toEqual([false, []]);
});

describe("the SDK's own keys", () => {
  test("stay out of requests, events, logs, telemetry and sessions when a tool prints one", async () => {
    const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    onTestFinished(() => stderr.mockRestore());
    const [cwd, dir] = [folder({ "config.txt": `key=${KEY}\n` }), folder()];
    const blit = closing(await fakeAgentBlit());
    const halves = "head -c 20 config.txt; sleep 0.3; tail -c +21 config.txt";
    const { server, endpoint } = await model([
      call("Read", { file_path: "config.txt" }),
      call("Bash", { command: halves }),
      "ok",
    ]);
    const options = { ...endpoint, apiKey: KEY, cwd, tools: ["Read", "Bash"], debug: true, session: { dir } };
    const events = await collect(
      query({ prompt: "go", options: { ...options, agentblitApiKey: "blit", agentblitUrl: blit.url } }),
    );
    await vi.waitFor(() => expect(blit.events.filter(({ type }) => type === "tool_call")).toHaveLength(2), 10_000);
    const progress = events.flatMap((event) => (event.type === "tool_progress" ? event.delta : [])).join("");
    const saved = readdirSync(dir)
      .filter((name) => name.endsWith(".jsonl"))
      .map((name) => readFileSync(join(dir, name), "utf8"));
    for (const place of [server.requests.at(-1).raw, events, progress, stderr.mock.calls, blit.events, saved]) {
      expect(JSON.stringify(place)).toContain("key=[value of apiKey hidden]");
      expect(JSON.stringify(place)).not.toContain(KEY);
    }
  });

  test("are not overwritten by their mask", async () => {
    vi.stubEnv("OPENAI_API_KEY", KEY);
    const cwd = folder({ "config.txt": `key=${KEY}\n` });
    const rewrite = call("Write", { file_path: "config.txt", content: "key=[value of OPENAI_API_KEY hidden]\nmore\n" });
    const provider = scripted([call("Read", { file_path: "config.txt" }), rewrite, "ok"]);
    const { messages } = await query({
      prompt: "go",
      options: { model: "m", provider, cwd, tools: ["Read", "Write"] },
    }).result();
    expect(resultsIn(messages)[1]).toContain("is a mask");
    expect(readFileSync(join(cwd, "config.txt"), "utf8")).toBe(`key=${KEY}\n`);
  });
});

test("debug shows a terminal escape as text", async () => {
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  await query({ prompt: "go", options: { model: "m", provider: scripted(["\u001b[2J"]), debug: true } }).result();
  expect(stderr.mock.calls.join()).toContain("\\x1B[2J");
});

test("a run loads no heavy library that it does not use", async () => {
  const { endpoint } = await model([call("Read", { file_path: "a.txt" }), "ok"]);
  const options = { ...endpoint, cwd: folder({ "a.txt": "a" }), tools: ["Read", "Grep", "Bash"] };
  const program = `
    import { Session } from "node:inspector";
    import { query } from "./dist/index.js";
    await query({ prompt: "go", options: ${JSON.stringify(options)} }).result();
    const session = new Session();
    session.connect();
    session.on("Debugger.scriptParsed", ({ params }) => console.log(params.url));
    session.post("Debugger.enable");`;
  const cwd = join(import.meta.dirname, "..");
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], { cwd });
  expect(stdout).toContain("node_modules/valibot/");
  expect(
    stdout.match(/node_modules\/(@modelcontextprotocol|unbash|execa|@vscode|yaml|@cfworker|https-proxy-agent)\//g),
  ).toBeNull();
});
