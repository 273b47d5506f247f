import { once } from "node:events";
import { createServer } from "node:http";
import { pipeline } from "node:stream/promises";
import { expect, test } from "vitest";
import { calls, delta, listen, piece, play, run, spies } from "./helpers.ts";

const event = (chunk) => `data: ${JSON.stringify(chunk)}\n\n`;
const BLOCK = "x".repeat(100_000);

test.each([
  ["line", 200, BLOCK, /32,000,000 characters in one event/],
  ["event", 200, `data: ${BLOCK}\n`, /32,000,000 characters in one event/],
  ["event of short lines", 200, "data: x\n".repeat(10_000), /500,000 lines in one event/],
  ["list of empty deltas", 200, event(delta({ tool_calls: Array(10_000).fill({}) })), /2,000,000 deltas/],
  ["text", 200, event(delta({ content: BLOCK })), /32,000,000 characters of text/],
  ["reasoning", 200, event(delta({ reasoning_details: [{ data: BLOCK }] })), /32,000,000 characters of text/],
  ["argument", 200, event(piece({ index: 0, args: BLOCK })), /16,000,000 characters in one tool call/],
  ["list of calls", 200, event(piece({ name: "a", args: '{"n":1}' })), /2,048 tool calls/],
  ["stream of nothing", 200, event({ padding: BLOCK }), /256,000,000 bytes/],
  ["page", 200, "<p>\n".repeat(10_000), /Not a chat completion: <p> <p>/],
  ["error", 400, BLOCK, /answered 400 for test: x{1000}\.$/],
])("an endless %s is refused, and the connection closed", async (_, status, text, message) => {
  function* endless() {
    for (;;) yield text;
  }
  const server = createServer((_, response) => pipeline(endless, response.writeHead(status)).catch(() => {}));
  const closed = once(server, "request").then(([, response]) => once(response, "close"));
  const { error } = await run({ baseURL: `http://127.0.0.1:${await listen(server)}` });
  expect(error).toMatchObject({ name: "ProviderError", retryable: false, message: expect.stringMatching(message) });
  await closed;
});

test("an argument just under the limit arrives whole in one event", async () => {
  const { ran, tools } = spies("keep");
  await play([calls("keep", { text: "x".repeat(15_999_000) })], { tools, maxTurns: 1 });
  expect(ran[0][1].text.length).toBe(15_999_000);
});
