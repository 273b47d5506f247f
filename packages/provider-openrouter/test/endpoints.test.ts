import { openrouter } from "@binho/provider-openrouter";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { CLAUDE, cleanEnvironment, intercept, play, ROUTER_KEY, refusal } from "./helpers.ts";

beforeEach(cleanEnvironment);

const ROUTER = "https://openrouter.ai/api/v1/chat/completions";
const OPENAI = "https://api.openai.com/v1/chat/completions";
const ANTHROPIC = "https://api.anthropic.com/v1/chat/completions";
const GEMINI = "https://generativelanguage.googleapis.com/v1beta/openai/chat/completions";
const OLLAMA = "http://localhost:11434/v1/chat/completions";
const GPT = "openai/gpt-4o";
const VENDOR_KEYS = { OPENAI_API_KEY: "env-openai", ANTHROPIC_API_KEY: "env-anthropic", GEMINI_API_KEY: "env-gemini" };
const ALL_KEYS = { ...VENDOR_KEYS, OPENROUTER_API_KEY: "env-router" };

function setEnvironment(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

describe("the endpoint, key and model id", () => {
  const own = "https://example.com/v1/chat/completions";
  test.each([
    [GPT, { baseURL: "https://example.com/v1" }, [own, undefined, GPT]],
    ["any", { baseURL: " https://example.com/v1/ ", apiKey: "mine" }, [own, "mine", "any"]],
    ["any", { baseURL: `${own}?api-version=1` }, [`${own}?api-version=1`, undefined, "any"]],
    ["gpt-4o", { baseURL: "https://api.openai.com/v1" }, [OPENAI, undefined, "gpt-4o"]],
    ["ollama/hf.co/a/b:q4", { apiKey: ROUTER_KEY }, [OLLAMA, undefined, "hf.co/a/b:q4"]],
    [`openrouter/${GPT}`, {}, [ROUTER, "env-router", GPT]],
    ["openrouter/auto", {}, [ROUTER, "env-router", "openrouter/auto"]],
    [CLAUDE, { apiKey: ROUTER_KEY }, [ROUTER, ROUTER_KEY, CLAUDE]],
    ["gemini/gemini-3-pro", { apiKey: ROUTER_KEY }, [ROUTER, ROUTER_KEY, "google/gemini-3-pro"]],
    [CLAUDE, { apiKey: "sk-ant-1" }, [ANTHROPIC, "sk-ant-1", "claude-sonnet-4-5"]],
    ["OpenAI/gpt-4o", { apiKey: "\ufeffsk-1\r\n" }, [OPENAI, "sk-1", "gpt-4o"]],
    [GPT, {}, [ROUTER, "env-router", GPT]],
    ["gemini/gemini-3-pro", {}, [GEMINI, "env-gemini", "gemini-3-pro"]],
  ])("for %s with %j, and every variable set", async (model, provider, expected) => {
    setEnvironment(ALL_KEYS);
    expect((await intercept(["ok"], { model, provider })).sent).toEqual([expected]);
  });

  test.each([
    [GPT, [OPENAI, "env-openai", "gpt-4o"]],
    [CLAUDE, [ANTHROPIC, "env-anthropic", "claude-sonnet-4-5"]],
  ])("for %s with the vendors' variables alone", async (model, expected) => {
    setEnvironment({ ...VENDOR_KEYS, OPENROUTER_API_KEY: " " });
    expect((await intercept(["ok"], { model })).sent).toEqual([expected]);
  });
});

test("a fallback model gets its own endpoint's key, and none of the first one's headers", async () => {
  setEnvironment(VENDOR_KEYS);
  const provider = { apiKey: "mine", headers: { "X-Token": "private" } };
  const { sent, requests } = await intercept([refusal(503, "down"), "ok"], {
    model: GPT,
    fallbackModels: [CLAUDE],
    provider,
  });
  expect(sent).toEqual([
    [OPENAI, "mine", "gpt-4o"],
    [ANTHROPIC, "env-anthropic", "claude-sonnet-4-5"],
  ]);
  expect(requests.map(({ headers }) => headers["x-token"])).toEqual(["private", undefined]);
});

test("the openai client's own variables reach no endpoint", async () => {
  setEnvironment({ OPENAI_API_KEY: "leak", OPENAI_ORG_ID: "leak", OPENAI_CUSTOM_HEADERS: "x-secret: leak" });
  const { requests } = await intercept(["ok"], { provider: { baseURL: "https://example.com/v1" } });
  expect(JSON.stringify(requests[0].headers)).not.toContain("leak");
});

test("a header may stand in for the key", async () => {
  const { requests } = await play(["ok"], { provider: { apiKey: "a", headers: { Authorization: "Basic b" } } });
  expect(requests[0].headers.authorization).toBe("Basic b");
});

describe("refused before any request, without the key in the message", () => {
  const helper = { helper: { description: "Helps.", prompt: "", model: CLAUDE } };
  test.each([
    ["no key", { model: GPT }, {}, /Set OPENROUTER_API_KEY or OPENAI_API_KEY, or pass "apiKey".*"baseURL"/],
    ["no vendor", { model: "gpt-4o" }, ALL_KEYS, /vendor\/model/],
    ["OpenRouter's variable for gemini", { model: "gemini/x" }, { OPENROUTER_API_KEY: "SECRET" }, /Set GEMINI_API_KEY/],
    ["another vendor's key", { model: GPT, provider: { apiKey: "sk-ant-SECRET" } }, ALL_KEYS, /key for Anthropic/],
    [
      "a vendor's key for OpenRouter",
      { model: `openrouter/${GPT}`, provider: { apiKey: "sk-svcacct-SECRET" } },
      {},
      /key for OpenAI/,
    ],
    ["an unknown vendor", { model: "mistral/x", provider: { apiKey: "SECRET" } }, ALL_KEYS, /not an OpenRouter key/],
    [
      "a key in the wrong variable",
      { model: GPT },
      { OPENAI_API_KEY: "sk-or-SECRET" },
      /Move it to OPENROUTER_API_KEY/,
    ],
    ["quotes in a variable", { model: GPT }, { OPENAI_API_KEY: '"SECRET"' }, /OPENAI_API_KEY has a straight or curly/],
    [
      "a subagent on another endpoint",
      { model: GPT, agents: helper, provider: { apiKey: "SECRET" } },
      {},
      /belongs to OpenAI, so set OPENROUTER_API_KEY or ANTHROPIC_API_KEY/,
    ],
    ["a fallback without a key", { model: "ollama/x", fallbackModels: [GPT] }, {}, /no API key for openai/],
  ])("%s", async (_, options, variables, message) => {
    setEnvironment(variables);
    const { error, sent } = await intercept(["ok"], options);
    expect(error).toMatchObject({ name: "ConfigError", message: expect.stringMatching(message) });
    expect(error.stack).not.toContain("SECRET");
    expect(sent).toEqual([]);
  });

  test.each([
    [{ apiKey: undefined }, /"apiKey" is empty/],
    [{ apiKey: " " }, /"apiKey" is empty/],
    [{ apiKey: "“sk-SECRET”" }, /curly quote \(U\+201C\) at position 1/],
    [{ apiKey: "sk-\u200bSECRET" }, /U\+200B/],
    [{ apiKey: "Bearer sk-SECRET" }, /a space/],
    [{ baseURL: "localhost:8080" }, /http:\/\/ or https:\/\//],
    [{ baseURL: "" }, /http:\/\/ or https:\/\//],
    [{ baseURL: "https://me:SECRET@example.com" }, /user name or password/],
    [{ baseUrl: "SECRET" }, /Did you mean "baseURL"/],
    [{ headers: { "x-key": "SECRET\r\nx: y" } }, /"headers.x-key" must be printable ASCII/],
    [{ headers: ["x"] }, /"headers"/],
    [{ providerRouting: { order: "anthropic" } }, /"providerRouting" must be an object such as/],
  ])("the options %j", (options, message) => {
    setEnvironment(ALL_KEYS);
    expect(() => openrouter(options)).toThrow(message);
    expect(() => openrouter(options)).not.toThrow("SECRET");
  });
});
