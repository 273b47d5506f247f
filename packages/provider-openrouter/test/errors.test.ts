import { once } from "node:events";
import { createServer } from "node:http";
import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { fake, listen, play, playRouter, ROUTER_KEY, refusal, run } from "./helpers.ts";

const said = (message, rest = {}) => ({ error: { message, ...rest } });
const withMetadata = (metadata) => said("Provider returned error", { metadata });

test.each([
  [400, said("bad field"), "invalid_request", false, /400 for .*bad field/],
  [400, said("x/y is not a valid model ID"), "not_found", false, /Check "model"/],
  [400, [said("API key not valid")], "auth", false, /API key not valid/],
  [400, withMetadata({ raw: "tools.0: bad" }), "invalid_request", false, /tools.0: bad/],
  [401, said("User not found."), "auth", false, /Check the API key in option "apiKey"/],
  [402, said("Insufficient credits"), "credit", false, /Add credit/],
  [402, withMetadata({ reason: "in_flight_budget_exhausted" }), "rate_limit", true, /402/],
  [403, withMetadata({ reasons: ["x"], flagged_input: "context window" }), "invalid_request", false, /403/],
  [404, "Not Found", "not_found", false, /ending in \/v1/],
  [408, "", "timeout", true, /no reason given/],
  [422, { detail: "no such field" }, "invalid_request", false, /no such field/],
  [429, said("Too many tokens for your context window"), "rate_limit", true, /429/],
  [429, said("quota", { code: "insufficient_quota" }), "credit", false, /Add credit/],
  [500, "null", "server", true, /500/],
  [502, "<html>\n\u001b[2JBad Gateway</html>", "server", true, /<html> \[2JBad Gateway/],
  [503, { error: { availability: { retryable: false } } }, "server", false, /503/],
  [200, said("busy", { code: 503 }), "server", true, /busy/],
  [200, [said("slow", { code: 429 })], "rate_limit", true, /slow/],
  [200, "<html>Sign in</html>", "not_found", false, /Not a chat completion.*"baseURL"/],
  [200, "", "network", true, /ended before/],
])("%i with %j is of kind %s", async (status, body, kind, retryable, message) => {
  const { error } = await playRouter([{ status, body }]);
  expect(error).toMatchObject({ name: "ProviderError", kind, retryable, message: expect.stringMatching(message) });
});

test.each([
  [400, said("This endpoint's maximum context length is 8192 tokens. However, you requested about 9000")],
  [400, said("Too long", { code: "context_length_exceeded" })],
  [400, withMetadata({ raw: "prompt is too long: 210000 tokens > 200000 maximum" })],
  [400, [said("The input token count (1200000) exceeds the maximum number of tokens allowed")]],
  [500, said("Too long", { type: "exceed_context_size_error" })],
])("%i with %j ends the run as context_full", async (status, body) => {
  const { result, requests } = await play([{ status, body }], { maxRetries: 3 });
  expect([result.stopReason, requests.length]).toEqual(["context_full", 1]);
});

test("x-should-retry overrules the status", async () => {
  expect((await play([refusal(500, "no", { "x-should-retry": "false" })])).error.retryable).toBe(false);
});

describe("the wait that a server asks for", () => {
  test.each([
    [{ "retry-after": "3" }, {}, 3000],
    [{ "retry-after": "3", "retry-after-ms": "2500" }, {}, 2500],
    [{ "retry-after": "Sun, 06 Nov 1994 08:49:37 GMT" }, {}, 0],
    [{ "retry-after": "soon" }, {}, undefined],
    [{}, { availability: { retry_after: 7 } }, 7000],
    [{}, { details: [{ retryDelay: "33s" }] }, 33_000],
  ])("is read from %j and %j", async (headers, fields, wait) => {
    expect((await play([refusal(429, fields, headers)])).error.retryAfterMs).toBe(wait);
  });

  test("passes before the next try", async () => {
    let opens = 0;
    const limited = () => {
      if (opens && Date.now() >= opens) return "ok";
      opens = Date.now() + 950;
      return refusal(429, "slow", { "retry-after": "1" });
    };
    expect((await play(limited, { maxRetries: 1 })).result.text).toBe("ok");
  });

  test("may be a date, and can be aborted", async () => {
    const stop = new AbortController();
    const reply = refusal(429, "slow", { "retry-after": new Date(Date.now() + 100_000).toUTCString() });
    const onEvent = ({ type }) => type === "retry" && stop.abort();
    const { result, of } = await play([reply], { maxRetries: 1, signal: stop.signal, onEvent });
    expect(of("retry")[0].delayMs).toBeGreaterThan(60_000);
    expect(result.stopReason).toBe("aborted");
  });

  test("fails the call at once when it is past the cap", async () => {
    const { error, requests } = await play([refusal(429, "slow", { "retry-after": "3600" })], { maxRetries: 1 });
    expect([error.retryAfterMs, requests.length]).toEqual([3_600_000, 1]);
  });
});

test("an unreachable endpoint is named, with the cause and the fix", async () => {
  const server = createServer();
  const origin = `http://127.0.0.1:${await listen(server)}`;
  await once(server.close(), "close");
  const { error } = await run({ baseURL: `${origin}/v1` });
  expect(error.kind).toBe("network");
  expect(error.message).toMatch(new RegExp(`${origin}.*ECONNREFUSED.*server is running`));
});

test("a 401 without a key says that none was sent", async () => {
  expect((await play(["ok"], { server: { apiKey: "k" } })).error.message).toContain("No API key was sent");
});

describe("a key is in no error or event", () => {
  const everything = (outcome) => inspect(outcome, { depth: null, showHidden: true, maxStringLength: null });

  test.each([
    ["a body", refusal(500, { message: `Bad key ${ROUTER_KEY}` })],
    ["an upstream's body", refusal(500, { metadata: { raw: { authorization: `Bearer ${ROUTER_KEY}` } } })],
    ["a stream", { chunks: [{ error: ROUTER_KEY }] }],
    ["a page", { status: 200, body: `<p>${ROUTER_KEY}` }],
    ["the part that is cut", refusal(500, `${"x".repeat(985)}${ROUTER_KEY}`)],
    ["a redirect", { status: 307, headers: { location: `/login?key=${ROUTER_KEY}` } }],
  ])("when %s repeats it", async (_, reply) => {
    const { error, events } = await playRouter(() => reply, { fallbackModels: ["a/b"] });
    expect(error.message).toContain("[redacted]");
    expect(everything({ error, events })).not.toContain(ROUTER_KEY.slice(0, 12));
  });

  test("when it is in a header or the URL, and fetch repeats it", async () => {
    const fetch = async (url, init) => Promise.reject(new Error(`${url} ${JSON.stringify(init.headers)}`));
    const { error } = await run({
      baseURL: "http://127.0.0.1/v1?code=SECRET/1",
      headers: { "Api-Key": "SECRET-2" },
      fetch,
    });
    expect(error.message).toContain("code=[redacted]");
    expect(everything(error)).not.toContain("SECRET");
  });
});

describe.each([
  ["the default transport", {}],
  ["a caller's fetch", { fetch }],
])("with %s", (_, provider) => {
  test.each([301, 302, 307, 308])("a %i redirect is reported and not followed", async (status) => {
    const elsewhere = await fake(["stolen"]);
    const location = `${elsewhere.url}/chat/completions`;
    const { error } = await playRouter([{ status, headers: { location } }], { provider });
    expect(error).toMatchObject({
      status,
      retryable: false,
      message: expect.stringContaining(`redirects to ${location}`),
    });
    expect(elsewhere.requests).toEqual([]);
  });

  test("leaving a run hangs up", async () => {
    const stop = new AbortController();
    const onEvent = ({ type }) => type === "text_delta" && stop.abort();
    const { result, requests } = await play([{ text: "Hel", end: "stall" }], {
      provider,
      signal: stop.signal,
      onEvent,
    });
    expect(result.stopReason).toBe("aborted");
    await requests[0].closed;
  });
});
