import { ConfigError, ProviderError } from "@binho/core";
import { describe, expect, test } from "vitest";
import { calls, failure, play, simple } from "./helpers.ts";

const tools = [simple("small", () => "ok"), simple("big", () => "x".repeat(12_000))];
const costing = (costUsd, reply = calls("small")) => ({
  ...reply,
  usage: { inputTokens: 10, outputTokens: 1, costUsd },
});

describe("cost", () => {
  test("stops the run before the request that would go past the cap", async () => {
    const { result, requests } = await play(() => costing(0.25), { tools, maxCostUsd: 0.7 });
    expect([result.stopReason, requests.length, result.usage.costUsd]).toEqual(["max_cost", 3, 0.75]);
  });

  test("that an endpoint does not report makes a cap an error", async () => {
    const error = await failure(["hi"], { maxCostUsd: 1 });
    expect(error).toBeInstanceOf(ConfigError);
    expect(error.message).toContain("reports no cost");
  });

  test("is unknown as soon as one request's is", async () => {
    const { result } = await play([costing(1), costing(undefined), costing(1, { text: "ok" })], { tools });
    expect(result.usage).toStrictEqual({ inputTokens: 30, outputTokens: 3, cachedTokens: 0 });
  });
});

describe("the context window", () => {
  const reporting = (inputTokens, name) => ({ ...calls(name), usage: { inputTokens, outputTokens: 100 } });
  const options = { tools, contextWindow: 8000, contextSafetyMargin: 0.8 };

  test("is judged by the last reported usage", async () => {
    const { result, requests } = await play([reporting(6000, "small"), reporting(6350, "small")], options);
    expect([result.stopReason, requests.length]).toEqual(["context_full", 2]);
  });

  test("counts the results added since", async () => {
    const { result, requests } = await play([reporting(100, "big"), reporting(3400, "big")], options);
    expect([result.stopReason, requests.length]).toEqual(["context_full", 2]);
  });

  test("remembers the reported usage from an earlier result, but not once that was trimmed", async () => {
    const first = await play(
      [reporting(10, "small"), { text: "ok", usage: { inputTokens: 7000, outputTokens: 1 } }],
      options,
    );
    const whole = await play([], { ...options, messages: first.result.messages });
    const trimmed = await play(["ok"], { ...options, messages: first.result.messages.slice(1) });
    expect([whole.result.stopReason, trimmed.result.stopReason]).toEqual(["context_full", "end_turn"]);
  });

  test.each(["word ".repeat(6000), "語".repeat(7000)])(
    "refuses a first prompt that is too long (%#)",
    async (prompt) => {
      const { result, requests } = await play([], options, { prompt });
      expect([result.stopReason, requests.length]).toEqual(["context_full", 0]);
    },
  );

  test("clamps an output cap that would not fit", async () => {
    const { requests } = await play(["ok"], { ...options, maxTokens: 8000 });
    expect(requests[0].maxTokens).toBeGreaterThan(7000);
    expect(requests[0].maxTokens).toBeLessThan(7200);
  });

  test("is also full when the provider says so", async () => {
    expect((await play([new ProviderError({ kind: "overflow" })])).result.stopReason).toBe("context_full");
  });
});
