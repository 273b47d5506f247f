import { ProviderError, toolResult } from "@binho/core";
import { describe, expect, test } from "vitest";
import { calls, echo, failure, never, pause, play, simple, start } from "./helpers.ts";

const error = (kind, more = {}) => new ProviderError({ kind, message: kind, retryAfterMs: 0, ...more });

describe("retry", () => {
  test("voids the text of a reply that failed in mid-stream", async () => {
    const { events, result } = await play([{ text: "Hel", error: error("server") }, "Hello"]);
    expect(events.slice(1, 4)).toMatchObject([
      { delta: "Hel" },
      { type: "retry", attempt: 1, reason: "server" },
      { delta: "Hello" },
    ]);
    expect(result).toMatchObject({ text: "Hello", usage: { uncountedRequests: 1 } });
  });

  test("backs off when the server names no wait", async () => {
    const { run } = start(() => error("server", { retryAfterMs: undefined }));
    const delays = [];
    for await (const event of run) if (event.type === "retry" && delays.push(event.delayMs) === 2) break;
    expect(delays[0]).toBeGreaterThanOrEqual(375);
    expect(delays[1]).toBeGreaterThan(delays[0]);
  });

  test("waits as long as the server asks", async () => {
    const began = performance.now();
    await play([error("rate_limit", { retryAfterMs: 150 }), "ok"]);
    expect(performance.now() - began).toBeGreaterThan(140);
  });

  test("a long wait can be aborted", async () => {
    const { result } = await play([error("rate_limit", { retryAfterMs: 100_000 })], {
      signal: AbortSignal.timeout(20),
    });
    expect(result.stopReason).toBe("aborted");
  });

  test.each([
    ["a transient error", error("server"), 4],
    ["a lasting one", error("credit"), 1],
    ["a wait of an hour", error("rate_limit", { retryAfterMs: 3_600_000 }), 1],
  ])("gives up on %s", async (_, thrown, attempts) => {
    const { run, provider } = start(() => thrown);
    await expect(run.result()).rejects.toBe(thrown);
    expect(provider.requests).toHaveLength(attempts);
  });

  test("an empty reply is retried, counted, and in the end an error", async () => {
    const thrown = await failure(() => ({ text: "\n", usage: { inputTokens: 1, outputTokens: 40 } }), {
      maxRetries: 1,
    });
    expect([thrown.kind, thrown.result.usage.outputTokens, thrown.result.messages.length]).toEqual(["empty", 80, 1]);
  });
});

describe("silence", () => {
  const options = { timeoutMs: 100, maxRetries: 0 };
  const beating = (beat, times) => async (_, ctx) => {
    for (let i = 0; i < times && !ctx.signal.aborted; i++) await pause(10).then(() => beat(ctx));
    return "ok";
  };

  test("fails the call and aborts the request", async () => {
    const signals = [];
    const thrown = await failure((_, ctx) => signals.push(ctx.signal) && never(), options);
    expect([thrown.kind, signals[0].aborted]).toEqual(["timeout", true]);
  });

  test("is not broken for ever by keep-alives", async () => {
    const thrown = await failure(
      beating((ctx) => ctx.heartbeat(false), 10_000),
      options,
    );
    expect(thrown.message).toContain("only keep-alives for 300 ms");
  });

  test("does not count against a reply that keeps coming", async () => {
    const { result } = await play(
      beating((ctx) => ctx.heartbeat(true), 45),
      options,
    );
    expect(result.text).toBe("ok");
  });
});

describe("fallbackModels", () => {
  test("take over in order, for the rest of the run", async () => {
    const script = [
      error("server"),
      error("server"),
      error("not_found"),
      calls({ name: "echo", input: { text: "x" } }),
      "ok",
    ];
    const { requests, of } = await play(script, { tools: [echo], maxRetries: 1, fallbackModels: ["b", "c"] });
    expect(requests.map(({ model }) => model)).toEqual(["test/model", "test/model", "b", "c", "c"]);
    expect(of("retry").map(({ attempt }) => attempt)).toEqual([1, 2, 3]);
  });

  test("do not hide a bad key", async () => {
    expect((await failure([error("auth")], { fallbackModels: ["b"] })).kind).toBe("auth");
  });
});

describe("a refused image", () => {
  const shot = simple("shot", () => toolResult({ content: [{ type: "image", mediaType: "image/png", data: "AAAA" }] }));

  test("becomes a note, for good, and the request is sent once more", async () => {
    const { result, requests, of } = await play([calls("shot"), error("image"), "ok"], { tools: [shot] });
    const note = [{ type: "text", text: expect.stringContaining("refused") }];
    expect([requests[2].messages[2].content, result.messages[2].content]).toEqual([note, note]);
    expect(of("warning")).toHaveLength(1);
  });

  test("is not retried twice", async () => {
    expect((await failure([calls("shot"), error("image"), error("image")], { tools: [shot] })).kind).toBe("image");
  });
});
