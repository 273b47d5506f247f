import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { calls, here, run } from "./support.ts";

const LOOPBACK = ["--import", pathToFileURL(here("fixtures/loopback.mjs")).href];
const program = (name) => here(`../node_modules/@modelcontextprotocol/${name}/dist/index.js`);
const node = (args, options) => promisify(execFile)(process.execPath, args, options);

async function everything(mode, path, cleanUp) {
  if (!path) return { command: process.execPath, args: [program("server-everything"), mode] };
  const child = fork(program("server-everything"), [mode], { execArgv: LOOPBACK, env: { PORT: "0" }, stdio: "ignore" });
  cleanUp(() => void child.kill("SIGKILL"));
  const [{ address, port }] = await once(child, "message");
  expect(address).toBe("127.0.0.1");
  return { url: `http://${address}:${port}${path}` };
}

test.concurrent.for([["streamableHttp", "/mcp"], ["sse", "/sse"], ["stdio"]])(
  "server-everything works over %s",
  async ([mode, path], { expect, onTestFinished }) => {
    const call = (name, input) => ({ name: `mcp__all__${name}`, input });
    const script = [
      calls(call("echo", { message: "olá" })),
      calls(call("get-sum", { a: "two" })),
      calls(call("get-structured-content", { location: "Chicago" })),
      calls(call("trigger-long-running-operation", { duration: 0.2, steps: 2 })),
      calls(call("get-tiny-image")),
      "Done.",
    ];
    const { offered, results, progress, warnings, requests } = await run(
      { all: await everything(mode, path, onTestFinished) },
      script,
    );
    expect([offered.length, warnings]).toEqual([13, []]);
    expect(results.map((result) => result.isError)).toEqual([false, true, false, false, false]);
    expect(results[0].output).toBe("Echo: olá");
    expect(JSON.parse(results[2].output)).toHaveProperty("temperature");
    expect(progress).toContain("1/2\n");
    expect(requests.at(-1).messages.at(-1).content).toContainEqual(expect.objectContaining({ mediaType: "image/png" }));
  },
);

test.concurrent("a tool that runs only as a task gives its result", async ({ expect }) => {
  const script = [calls({ name: "mcp__all__simulate-research-query", input: { topic: "tides" } }), "Done."];
  const { results } = await run({ all: await everything("stdio") }, script);
  expect(results).toMatchObject([{ isError: false, output: expect.stringContaining("Research Report: tides") }]);
});

// The suite also judges how promptly a client reconnects, which a busy machine can spoil.
test.each(["initialize", "tools_call", "sse-retry"])(
  "the conformance scenario %s passes",
  { retry: 2 },
  async (scenario) => {
    const cwd = await mkdtemp(join(tmpdir(), "conformance-"));
    onTestFinished(() => rm(cwd, { recursive: true }));
    const command = `"${process.execPath}" "${here("fixtures/host.mjs")}"`;
    const args = [...LOOPBACK, program("conformance"), "client", "--command", command, "--scenario", scenario];
    const { stdout, stderr } = await node(args, { cwd });
    expect(stdout + stderr).toMatch(/Passed: ([1-9])\/\1, 0 failed/);
  },
);

test("importing the package and making the plugin load no SDK", async () => {
  const refuse = `export const resolve = (name, context, next) =>
    /modelcontextprotocol|cross-spawn/.test(name) ? Promise.reject(new Error("Loaded " + name)) : next(name, context)`;
  const code = `(await import("node:module")).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(refuse)}`)});
    const { mcp } = await import("@binho/mcp-http");
    const plugins = [mcp({ mcpServers: { s: { command: "unused", required: true } } })];
    console.log("Made");
    const { query } = await import("@binho/core");
    const options = { model: "m", provider: { name: "unused", model() {} }, plugins };
    await query({ prompt: "Go.", options }).result().catch((error) => console.log(error.message));`;
  const { stdout } = await node(["--input-type=module", "-e", code], { cwd: here("..") });
  expect(stdout).toMatch(/^Made\n.*Loaded @modelcontextprotocol/);
});
