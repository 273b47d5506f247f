import { pathToFileURL } from "node:url";
import { fakeAgentBlit } from "@binho/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { bash, call, eventually, fixture, workspace } from "./workspace.ts";

const lookFirst = { text: "Let me look.", ...call("Read", { file_path: "a.txt" }) };
const priced = { pricing: { input: 1000, output: 1000 } };
const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("output", () => {
  test("the answer alone goes to stdout, and progress to stderr without colour or a spinner", async () => {
    const w = await workspace([lookFirst, "It says hello."], { "a.txt": "hello\n" });
    expect(await w.run(["What is in a.txt?"])).toEqual({
      code: 0,
      stdout: "It says hello.\n",
      stderr: "Let me look.\n✓ Read a.txt\n20 tokens in · 10 out\n",
    });
    expect(w.sent("tool")[0]).toContain("hello");
  });

  test("json is one object, with the cost and the session's id", async () => {
    const w = await workspace([lookFirst, "Done."], { "a.txt": "" }, priced);
    const { code, stdout, stderr } = await w.run(["go", "--output-format", "json"]);
    const result = JSON.parse(stdout);
    expect(code).toBe(0);
    expect(result).toMatchObject({ type: "result", stopReason: "end_turn", text: "Done.", denied: [] });
    expect(stderr).toContain(`$${result.usage.costUsd.toFixed(2)}`);
    expect(w.has(`../.local/state/binho/sessions/${result.sessionId}.jsonl`)).toBe(true);
  });

  test("stream-json is one event a line, and ends with the result", async () => {
    const w = await workspace([lookFirst, "Done."], { "a.txt": "" });
    const events = jsonLines((await w.run(["go", "--output-format=stream-json"])).stdout);
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(["turn_start", "text_delta", "tool_use", "tool_result", "turn_end"]),
    );
    expect(events.at(-1)).toMatchObject({ type: "result", text: "Done." });
  });

  test("text that a retry took back never reaches stdout", async () => {
    const w = await workspace([{ text: "Half an ans", end: "cut" }, "A whole answer."]);
    const { stdout, stderr } = await w.run(["go"]);
    expect(stdout).toBe("A whole answer.\n");
    expect(stderr).toContain("Trying again");
  });

  test("terminal escapes from a model, a tool or a server are shown as text", async () => {
    const evil = "\x1b]0;title\x07\x9b2J\u202e";
    const w = await workspace([
      { text: evil, ...bash(`printf '${evil}'; exit 1`) },
      `a\rb${evil}`,
      `a\rb${evil}`,
      { status: 400, body: evil },
    ]);
    const text = await w.run(["go", "--tools", "Bash"]);
    const json = await w.run(["go", "--output-format", "json"]);
    const failed = await w.run(["go"]);
    expect(text.stdout).toBe("a\\x0db\\x1b]0;title\\x07\\x9b2J\\u{202e}\n");
    expect(JSON.parse(json.stdout).text).toBe(`a\rb${evil}`);
    expect(failed.stderr).toContain("\\u{202e}");
    for (const { stdout, stderr } of [text, json, failed]) expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });

  test("a reader that leaves ends the run, without a stack trace", async () => {
    const w = await workspace([{ text: Array(2000).fill("word "), delayMs: 10, end: "stall" }]);
    const { child, ended } = w.start(["go", "--output-format", "stream-json"]);
    child.stdin.end();
    child.stdout.once("data", () => child.stdout.destroy());
    const { code, stderr } = await ended;
    expect(code).toBe(141);
    expect(stderr).not.toMatch(/EPIPE|\n\s+at /);
  });
});

describe("a run that is cut short", () => {
  test.each([
    [["--max-turns", "1"], lookFirst, "--max-turns"],
    [["--max-cost", "0.01"], lookFirst, "--max-cost"],
    [[], { text: "Half", finishReason: "length" }, "--max-tokens"],
  ])("with %j exits 3, prints no answer and names the limit", async (flags, reply, named) => {
    const w = await workspace([reply], { "a.txt": "" }, priced);
    const { code, stdout, stderr } = await w.run(["go", ...flags]);
    expect({ code, stdout }).toEqual({ code: 3, stdout: "" });
    expect(stderr).toContain(named);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("by %s exits %i, and leaves no command running", async (signal, exitCode) => {
    const w = await workspace([bash("echo $$ > pid; exec sleep 60")]);
    const { child, ended } = w.start(["go", "--tools", "Bash", "--output-format", "json"]);
    child.stdin.end();
    await eventually(() => expect(w.read("pid")).toMatch(/^\d+\n/));
    child.kill(signal);
    const { code, stdout } = await ended;
    expect([code, JSON.parse(stdout).stopReason]).toEqual([exitCode, "aborted"]);
    await eventually(() => expect(() => process.kill(Number(w.read("pid")), 0)).toThrow("ESRCH"));
  });
});

describe("stdin", () => {
  test("is the prompt's context, or else the prompt", async () => {
    const w = await workspace(["One.", "Two."]);
    await w.run(["Review", "this"], { input: "\ufeff+ a line\n" });
    expect(w.sent("user")).toEqual(["<stdin>\n+ a line\n</stdin>\n\nReview this"]);
    await w.run([], { input: "Just this" });
    expect(w.sent("user")).toEqual(["Just this"]);
  });

  test("that a parent program leaves open and silent does not hold the run up", async () => {
    const w = await workspace(["Done."]);
    const { code, stdout, stderr } = await w.start(["go"]).ended;
    expect([code, stdout]).toEqual([0, "Done.\n"]);
    expect(stderr).toContain("Nothing came on stdin");
  });

  test("that has begun is waited for", async () => {
    const w = await workspace(["Done."]);
    const { child, output, ended } = w.start(["go"]);
    child.stdin.write("early ");
    await eventually(() => expect(output.stderr).toContain("Waiting for stdin"));
    child.stdin.end("late");
    await ended;
    expect(w.sent("user")[0]).toContain("early late");
  });

  test.each([
    ["past the limit", Buffer.alloc(11 * 1024 * 1024, "a"), "over 10 MiB"],
    ["that is not text", Buffer.from("text", "utf16le"), "not UTF-8 text"],
  ])("%s is refused without waiting for its end", async (_, input, message) => {
    const w = await workspace();
    const { child, ended } = w.start(["go"]);
    child.stdin.write(input);
    expect(await ended).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
    expect(w.server.requests).toEqual([]);
  });
});

describe("flags", () => {
  test("reach the request, and win over the environment", async () => {
    const w = await workspace([call("Read", { file_path: "a.txt" }), "Done."], { "inner/a.txt": "inside" });
    const flags = ["-m", "anthropic/claude-sonnet-4.5", "--api-key", "sk-or-made-up", "--cwd", "inner"];
    await w.run(["- a dashed prompt", ...flags, "--thinking-budget", "2000", "--max-tokens", "9000"], {
      env: { BINHO_API_KEY: "other" },
    });
    const { body, headers, raw } = w.server.requests[1];
    expect(body).toMatchObject({ model: flags[1], reasoning: { max_tokens: 2000 }, max_tokens: 9000 });
    expect(headers.authorization).toBe("Bearer sk-or-made-up");
    expect(raw).toContain('"- a dashed prompt"');
    expect(JSON.stringify(w.sent("tool"))).toContain("inside");
  });

  test("a project's instructions are loaded, unless --no-project", async () => {
    const w = await workspace(["One.", "Two."], { "AGENTS.md": "Indent with tabs." });
    await w.run(["go"]);
    expect(w.sent("system").join()).toContain("Indent with tabs.");
    await w.run(["go", "--no-project"]);
    expect(w.sent("system").join()).not.toContain("Indent with tabs.");
  });

  test("AgentBlit hears of a run only with --agentblit", async () => {
    const service = await fakeAgentBlit({ tools: [{ name: "lookup" }] });
    onTestFinished(() => service.close());
    const w = await workspace(["One.", "Two."]);
    const env = { AGENTBLIT_API_KEY: "made-up", AGENTBLIT_URL: service.url };
    await w.run(["go"], { env });
    expect(service.requests).toEqual([]);
    await w.run(["go", "--agentblit"], { env });
    expect(w.offered()).toContain("lookup");
    expect(service.events).not.toEqual([]);
  });
});

describe("what is loaded", () => {
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(fixture("log-imports.mjs"))}` };

  test("--help and --version load nothing but the command's own first files", async () => {
    const w = await workspace();
    const [help, version] = await Promise.all([w.run(["--help"], { env }), w.run(["-v"], { env })]);
    expect(help.stdout).toContain("--permission-mode");
    expect(help.stdout).not.toMatch(/.{81}/);
    expect(version.stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
    for (const { stderr } of [help, version]) {
      expect(stderr.match(/\w+\.js$/gm).sort()).toEqual(["arguments.js", "binho.js", "help.js", "main.js"]);
    }
  });

  test("a run in a pipe loads nothing that only a terminal needs", async () => {
    const w = await workspace([call("Write", { file_path: "a.txt", content: "new" }), "Done."]);
    const { stderr } = await w.run(["go", "--tools", "Write"], { env });
    expect(w.read("a.txt")).toBe("new");
    expect(stderr).toContain("cli/dist/one-shot.js");
    expect(stderr).not.toMatch(/cli\/dist\/(conversation|terminal\/keyboard)|\/diff\/|node:readline|modelcontext/);
  });
});
