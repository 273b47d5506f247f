import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { modelOptions } from "../src/model.ts";
import { workspace } from "./workspace.ts";

const KEY = "sk-made-up-0123456789";
const noEndpoint = { BINHO_MODEL: "", BINHO_BASE_URL: "" };

test.each([
  [["go", `--api-kye=${KEY}`], /Unknown option '--api-kye'.*binho --help/s],
  [["go", "--model"], /--model.* missing/],
  [["go", "--output-format", "yaml"], /--output-format must be one of: text, json, stream-json/],
  [["go", "--permission-mode", "yolo"], /--permission-mode must be one of: default, plan/],
  [["go", "--max-turns", "0"], /--max-turns must be a whole number of at least 1/],
  [["go", "--max-cost", "1,50"], /--max-cost must be US dollars/],
  [["go", "--api-key", ""], /--api-key is empty/],
  [["go", "--deny", ""], /--deny is empty/],
  [["go", "--tools", "Raed"], /Unknown tool "Raed".*Read/],
  [["go", "--tools", "mcp__docs__find"], /Unknown tool "mcp__docs__find".*--mcp-config/],
  [["go", "--deny", "bash"], /"bash" can never match.*Did you mean "Bash"/],
  [["go", "--cwd", "nowhere"], /Cannot work in nowhere/],
  [["go", "--base-url", "localhost:8080"], /--base-url must be an http/],
  [["go", "--api-key", `“${KEY}”`], /--api-key.* curly quote/],
  [["go", "--agentblit"], /Set AGENTBLIT_API_KEY/],
  [["go", "--mcp-config", "none.json"], /Cannot read the MCP configuration none.json/],
  [["go", "--mcp-config", `{"token":"${KEY}"}`], /--mcp-config takes a file/],
  [["go", "--continue"], /no conversation to continue/],
  [["go", "--resume", "abc"], /No conversation has the id "abc"/],
  [["go", "-c", "-r", "abc"], /--continue or --resume, not both/],
  [[" "], /The prompt is empty/],
  [[], /Give a prompt/],
  [["go"], /No API key is set.*OPENROUTER_API_KEY.*--base-url/s, noEndpoint],
  [["go", "-m", "openai/gpt-5"], /no API key for openai\/gpt-5.*OPENAI_API_KEY.*--api-key/, noEndpoint],
  [["go"], /pass --model or set BINHO_MODEL/, { BINHO_MODEL: "" }],
])("%j exits 2 with %s, and neither sends nor saves anything", async (args, message, env = {}) => {
  const w = await workspace();
  const { code, stdout, stderr } = await w.run(args, { env });
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain(KEY);
  expect(w.server.requests).toEqual([]);
  expect(readdirSync(w.home, { recursive: true }).join()).not.toContain(".jsonl");
});

test.each([
  [401, "auth", /401.*Check the API key in --api-key/],
  [402, "credit", /402.*Add credit, or lower --max-tokens/],
  [404, "not_found", /404.*Check --model.*--base-url/],
])("a %i exits 1 with the cause and the fix, and without the key", async (status, kind, message) => {
  const w = await workspace([{ status, body: { error: { message: `No luck for ${KEY}` } } }]);
  const { code, stdout, stderr } = await w.run(["go", "--output-format", "json"], { env: { BINHO_API_KEY: KEY } });
  expect(code).toBe(1);
  expect(stderr).toMatch(message);
  expect(JSON.parse(stdout)).toMatchObject({ type: "error", kind, exitCode: 1 });
  expect(stdout + stderr).not.toContain(KEY);
});

test("an endpoint that cannot be reached exits 1 and names --base-url", { timeout: 60_000 }, async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const w = await workspace();
  const { code, stderr } = await w.run(["go", "--base-url", `http://127.0.0.1:${server.address().port}/v1`]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/binho: .*could not be reached.*--base-url/);
});

test("a wrong flag is refused in the format that was asked for", async () => {
  const { stdout } = await (await workspace()).run(["--nope", "--output-format", "json"]);
  expect(JSON.parse(stdout)).toMatchObject({ type: "error", kind: "usage", exitCode: 2 });
});

test("--max-cost fails where no cost is reported", async () => {
  const { code, stderr } = await (await workspace(["Done."])).run(["go", "--max-cost", "1"]);
  expect(code).toBe(2);
  expect(stderr).toContain("--max-cost cannot be enforced");
});

test("a key in piped input is neither sent nor saved", async () => {
  const w = await workspace(["Done."]);
  await w.run(["go"], { input: `KEY=${KEY}`, env: { OPENAI_API_KEY: KEY } });
  expect(w.sent("user")[0]).toContain("KEY=[key hidden]");
  expect((await w.run(["sessions"])).stdout).not.toContain(KEY);
});

test("the default model follows the key, and a key of unknown make gets none", () => {
  for (const name of ["OPENROUTER", "ANTHROPIC", "OPENAI"]) vi.stubEnv(`${name}_API_KEY`, "");
  vi.stubEnv("GEMINI_API_KEY", "made-up");
  expect(modelOptions({}).model).toMatch(/^gemini\//);
  expect(modelOptions({ apiKey: "sk-proj-made-up" }).model).toMatch(/^openai\//);
  expect(() => modelOptions({ apiKey: KEY })).toThrow("--model");
});
