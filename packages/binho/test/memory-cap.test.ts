import { execFile } from "node:child_process";
import { once } from "node:events";
import { truncateSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { call, folder, model } from "./helpers.ts";

const HEAP_MB = 192;
/** Buffers are outside the heap, so its cap alone would not show them piling up. */
const RESIDENT_MB = 512;
const BLOCK = "x".repeat(100_000);
const event = (delta) => `data: ${JSON.stringify({ choices: [{ delta }] })}\n\n`;

/** The warnings, tool results and error of a run in a process with little memory. */
async function capped(options) {
  const program = `
    import { query, tool } from "./dist/index.js";
    const options = ${JSON.stringify(options)};
    const huge = tool({ name: "huge", description: "", execute: () => Buffer.alloc(500_000, "y").toString().repeat(40) });
    try {
      for await (const event of query({ prompt: "Go.", options: { ...options, tools: [...options.tools ?? [], huge] } })) {
        if (event.type === "warning" || event.type === "tool_result") console.log(event.message ?? event.output);
      }
    } catch (error) {
      console.log(error.name, error.message);
    }
    console.error(process.resourceUsage().maxRSS / 1024);`;
  const args = [`--max-old-space-size=${HEAP_MB}`, "--input-type=module", "-e", program];
  const settings = { cwd: join(import.meta.dirname, ".."), maxBuffer: 2 ** 26 };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, settings);
  expect(Number(stderr)).toBeLessThan(RESIDENT_MB);
  return stdout;
}

async function flood(text, type = "text/event-stream") {
  function* endless() {
    for (;;) yield text;
  }
  const server = createServer((_, response) => {
    pipeline(endless, response.writeHead(200, { "content-type": type })).catch(() => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test.each([
  ["stream event", `data: ${BLOCK}\n`, "characters in one event"],
  ["event of short lines", "data: x\n".repeat(10_000), "lines in one event"],
  ["text", event({ content: BLOCK }), "characters of text"],
  ["text in tiny deltas", event({ content: "x" }).repeat(1000), "deltas"],
  ["argument", event({ tool_calls: [{ index: 0, function: { arguments: BLOCK } }] }), "characters in one tool call"],
])("an endless %s is refused", async (_, text, unit) => {
  const output = await capped({ model: "m", baseURL: await flood(text) });
  expect(output).toMatch(new RegExp(`^ProviderError The reply is over the limit of [\\d,]+ ${unit}`));
});

test.each(["application/json", "text/event-stream"])("an endless MCP reply in %s is refused", async (type) => {
  const { endpoint } = await model(["Done."]);
  const mcpServers = { s: { url: await flood(`data: ${BLOCK}\n`, type) } };
  expect(await capped({ ...endpoint, mcpServers, tools: ["mcp__s__*"] })).toContain("over the limit of 16 MiB");
});

test("an endless AgentBlit reply is refused", async () => {
  const { endpoint } = await model(["Done."]);
  const agentblit = { agentblitUrl: await flood(BLOCK, "application/json"), agentblitApiKey: "test-key" };
  expect(await capped({ ...endpoint, ...agentblit, agentblitTelemetry: false })).toContain("over the limit of 32 MiB");
});

test("what is cut from a tool's results is let go", async () => {
  const { endpoint } = await model([...Array(20).fill(call("huge")), "Done."]);
  expect((await capped(endpoint)).match(/characters/g)).toHaveLength(20);
});

test("a huge file is not edited, and a flood of output is cut", async () => {
  const cwd = folder({ big: "a\n".repeat(100_000) });
  truncateSync(join(cwd, "big"), 2 ** 32);
  const { endpoint } = await model([
    call("Read", { file_path: "big", limit: 1 }),
    call("Edit", { file_path: "big", old_string: "a", new_string: "b" }),
    call("Bash", { command: "yes | head -c 600000000" }),
    "Done.",
  ]);
  const output = await capped({ ...endpoint, cwd, tools: ["Read", "Edit", "Bash"] });
  expect(output).toMatch(/^1\ta\n.*files of up to 32 MiB.*599970000 characters cut/s);
});
