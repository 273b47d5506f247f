import { execFile, spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { mcp } from "@binho/mcp-http";
import { expect, test, vi } from "vitest";
import { calls, here, run } from "./support.ts";

const SERVER = here("fixtures/stdio-server.mjs");
const plain = { command: process.execPath, args: [SERVER] };
// The last command keeps the shell from replacing itself with the server.
const wrapped = { command: "sh", args: ["-c", '"$0" "$1" --stubborn; true', process.execPath, SERVER] };
const ABOUT = calls("mcp__s__about");

const isAlive = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);
const about = async (servers, options) => JSON.parse((await run(servers, [ABOUT, "Done."], options)).outputs[0]);

test("a server inherits no secret, but gets what env passes on", async () => {
  vi.stubEnv("OPENROUTER_API_KEY", "dummy-1");
  vi.stubEnv("ORDINARY", "kept");
  vi.stubEnv("UNWANTED", "dropped");
  const s = { ...plain, env: { OWN_TOKEN: "own", UNWANTED: undefined } };
  const { env } = await about(mcp({ mcpServers: { s }, env: { OWN_TOKEN: "shared", SHARED_KEY: "shared" } }));
  expect(env).toMatchObject({ ORDINARY: "kept", OWN_TOKEN: "own", SHARED_KEY: "shared" });
  expect([env.OPENROUTER_API_KEY, env.UNWANTED]).toEqual([undefined, undefined]);
});

test("queries that share a plugin each get a server in their own directory", async () => {
  const plugin = mcp({ mcpServers: { s: plain } });
  const directories = [realpathSync(tmpdir()), realpathSync(here("fixtures"))];
  const answers = await Promise.all(directories.map((cwd) => about(plugin, { cwd })));
  expect(answers.map(({ cwd }) => cwd)).toEqual(directories);
});

test("a wrapped server that ignores SIGTERM is gone with its child when the query ends", async () => {
  const stillRunning = ({ messages }) => String(JSON.parse(messages.at(-1).content).pids.filter(isAlive).length);
  const { result, outputs } = await run({ s: wrapped }, [ABOUT, stillRunning]);
  expect(result.text).toBe("2");
  await expect.poll(() => JSON.parse(outputs[0]).pids.filter(isAlive)).toEqual([]);
});

test.concurrent.for(["", "exit", "SIGINT"])(
  "a host that ends (%s) leaves no process and no noise",
  async (how, { expect }) => {
    const env = { ...process.env, MCP_SERVER: JSON.stringify(wrapped), HOST_ENDS: how };
    const { error, stdout, stderr } = await new Promise((resolve) => {
      execFile(process.execPath, [here("fixtures/host.mjs")], { env }, (error, stdout, stderr) =>
        resolve({ error, stdout, stderr }),
      );
    });
    expect([stderr, error?.signal]).toEqual(["", how === "SIGINT" ? how : undefined]);
    await expect.poll(() => JSON.parse(stdout).pids.filter(isAlive), { timeout: 10_000 }).toEqual([]);
  },
);

test("a failure to start shows the end of stderr, without secrets or control characters", async () => {
  const code =
    'console.error("noise".repeat(9000), "\\x1b[2JBad token", process.env.API_TOKEN, process.argv[2]); process.exitCode = 1';
  const s = {
    command: process.execPath,
    args: ["-e", code, "--", "--api-key", "hush-hush-2"],
    env: { API_TOKEN: "hush-hush-1" },
  };
  const [warning] = (await run({ s })).warnings;
  expect(warning).toMatch(/exited with code 1\. Its stderr ends:\n.*Bad token \*\*\* \*\*\*$/);
  expect(warning).not.toContain("\x1b");
  expect(warning.length).toBeLessThan(1200);
});

test("a missing command or directory is named", async () => {
  expect((await run({ s: { command: "no-such-server --flag" } })).warnings[0]).toMatch(/not found.*"args"/);
  expect((await run({ s: plain }, ["Done."], { cwd: here("missing") })).warnings[0]).toMatch(/missing does not exist/);
});

test("a crash or an oversized reply fails its call, and the next call starts the server again", async () => {
  const repeat = (count) => calls({ name: "mcp__s__repeat", input: { count } });
  const { outputs } = await run({ s: plain }, [calls("mcp__s__crash"), repeat(9_000_000), repeat(90_000), "Done."]);
  expect(outputs).toEqual([
    expect.stringContaining("may have had effects: it exited with code 3"),
    expect.stringContaining("over the limit of 16 MiB"),
    "é".repeat(90_000),
  ]);
});
