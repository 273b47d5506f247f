import { ProviderError } from "@binho/core";
import { openrouter } from "@binho/provider-openrouter";
import { chatCompletionsHarness, providerConformance } from "@binho/testing/conformance";
import { describe, expect, test } from "vitest";
import { checks, runCheck } from "../src/conformance/checks.ts";

providerConformance("openrouter()", chatCompletionsHarness(openrouter));

type Ask = (request?: object, patch?: object) => Promise<object>;

const onReply = (change) => async (ask: Ask) => change(await ask());
const onRequest = (change) => (ask: Ask, request) => ask({ ...request, ...change(request) });
const onMessages = (change) => onRequest(({ messages }) => ({ messages: messages.map(change) }));
const onError = (change) => (ask: Ask) => ask().catch(change);
const rethrow = (fields) => onError((error) => Promise.reject(new ProviderError({ ...error, ...fields })));
const textOnly = (message) =>
  Array.isArray(message.content) ? { ...message, content: message.content.slice(0, 1) } : message;
const asSuccess = onError(() => ({ text: "Half", toolCalls: [] }));
const shared = [];

/** For each check, a mistake that it must catch. */
const MISTAKES = {
  text: (ask, request) => ask(request, { emit() {} }),
  streaming: (ask, request) => ask(request, { emit() {} }),
  abort: (ask, request) => ask(request, { signal: new AbortController().signal }),
  request: onRequest(({ system }) => ({ system: system.slice(0, 1) })),
  temperature: onRequest(() => ({ temperature: undefined })),
  "tool calls": onReply((reply) => ({ ...reply, toolCalls: reply.toolCalls.toReversed() })),
  "malformed arguments": onReply((reply) => ({ ...reply, toolCalls: [{ ...reply.toolCalls[0], arguments: "{}" }] })),
  async "cut-off arguments"(ask, request, ctx) {
    const reply = await ask(request, { emit() {} });
    for (const call of reply.toolCalls) ctx.emit({ type: "tool_call_ready", call });
    return reply;
  },
  history: onMessages((message) => (message.toolCalls ? { ...message, content: "" } : message)),
  usage: onReply((reply) => ({ ...reply, usage: { ...reply.usage, costUsd: 0 } })),
  "cached usage": onReply((reply) => ({ ...reply, usage: { ...reply.usage, inputTokens: 100 } })),
  "output limit": onReply((reply) => ({ ...reply, finishReason: "stop" })),
  "content filter": onReply((reply) => ({ ...reply, finishReason: undefined })),
  reasoning: onReply((reply) => ({ ...reply, providerData: undefined })),
  images: onMessages(textOnly),
  "images in results": onMessages((message) =>
    message.role === "tool" ? { ...message, content: JSON.stringify(message.content) } : message,
  ),
  "concurrent calls": onReply((reply) => ({ ...reply, text: shared.push(reply.text) && shared.join("") })),
  "cut stream": asSuccess,
  "error in the stream": rethrow({ retryable: false }),
  "unreachable backend": onError(() => Promise.reject(new TypeError("fetch failed"))),
  "rate limit": rethrow({ retryAfterMs: undefined }),
  "server error": (ask) => ask().catch((error) => ask().then(() => Promise.reject(error))),
  "bad key": rethrow({ cause: { headers: { authorization: "Bearer sk-conformance-0123456789abcdef" } } }),
  "no credit": rethrow({ retryable: true }),
  "unknown model": rethrow({ kind: "server" }),
  "bad request": asSuccess,
  overflow: rethrow({ kind: "invalid_request" }),
};

describe("a broken provider", () => {
  test.each(Object.keys(checks))("fails the check of %s", async (name) => {
    const harness = chatCompletionsHarness((connection) => {
      const sound = openrouter(connection);
      return {
        ...sound,
        model: (request, next, ctx) =>
          MISTAKES[name]((changed = request, patch) => sound.model(changed, next, { ...ctx, ...patch }), request, ctx),
      };
    });
    expect(MISTAKES).toHaveProperty([name]);
    await expect(runCheck(name, harness, 500)).rejects.toMatchObject({ name: "AssertionError" });
  });
});

test("a misspelt skip is refused", () => {
  expect(() => providerConformance("x", chatCompletionsHarness(openrouter), { skip: ["image"] })).toThrow(
    'no check named "image"',
  );
});
