import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calls, DONE, delta, piece, play, run, spies, stream } from "./helpers.ts";

const hel = delta({ content: "Hel" });

describe("any split of a stream's bytes", () => {
  const word = fc.string({ unit: fc.constantFrom(...'aé漢😀\u2028\ufeff\r\n:\\"'), maxLength: 6 }).map((s) => `w${s}`);
  const words = fc.array(word, { minLength: 1, maxLength: 4 });
  const sample = fc.record({
    thoughts: words,
    texts: words,
    note: word,
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    prefix: fc.constantFrom("data: ", "data:"),
    filler: fc.constantFrom(
      "",
      ": OPENROUTER PROCESSING é\n\n",
      ":\n",
      "id: 1\nretry: 5\n",
      "event: ping\ndata: hi\n\n",
    ),
    bom: fc.constantFrom("", "\ufeff"),
    indent: fc.constantFrom(0, 1),
    ending: fc.constantFrom(DONE, "data: [DONE]", ""),
  });

  function bytesOf({ thoughts, texts, note, newline, prefix, filler, bom, indent, ending }) {
    const chunks = [
      ...thoughts.map((reasoning) => delta({ reasoning })),
      ...texts.map((content) => delta({ content })),
      piece({ index: 0, id: "a", name: "keep", args: JSON.stringify({ note }) }),
      delta({}, "tool_calls"),
      { choices: [], usage: { prompt_tokens: 7, completion_tokens: 2 } },
    ];
    const events = chunks.map(
      (chunk) => `${JSON.stringify(chunk, null, indent).replace(/(^|\n)/g, `$1${prefix}`)}\n\n`,
    );
    return Buffer.from((bom + filler + events.join(filler) + ending).replaceAll("\n", newline));
  }

  function cut(bytes, sizes) {
    const pieces = [];
    for (let at = 0; at < bytes.length; at += pieces.at(-1).length) {
      pieces.push(bytes.subarray(at, at + sizes[pieces.length % sizes.length]));
    }
    return pieces;
  }

  const options = () => ({ tools: spies("keep").tools, maxTurns: 1, agentId: "root", sessionId: "s" });
  // A socket may join pieces again. A fetch hands over exactly these.
  const eventsOf = async (pieces) => {
    const body = async function* () {
      yield* pieces;
    };
    const fetch = async () => ({ status: 200, headers: new Headers(), body: body() });
    return (await run({ baseURL: "http://127.0.0.1/v1", fetch }, options())).events;
  };
  const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

  test("gives the same events", async () => {
    const property = fc.asyncProperty(sample, sizes, async (given, lengths) => {
      const bytes = bytesOf(given);
      const whole = await eventsOf([bytes]);
      expect(whole.flatMap((event) => event.delta ?? [])).toEqual([...given.thoughts, ...given.texts]);
      expect(whole.find((event) => event.type === "tool_use").arguments).toEqual({ note: given.note });
      expect(whole.at(-1).usage).toMatchObject({ inputTokens: 7, outputTokens: 2 });
      expect(await eventsOf(cut(bytes, lengths))).toEqual(whole);
      expect(await eventsOf(cut(bytes, [1]))).toEqual(whole);
    });
    await fc.assert(property, { seed: 11, numRuns: 60 });
  });

  test("gives the same events over a socket", async () => {
    const property = fc.asyncProperty(sample, sizes, async (given, lengths) => {
      const bytes = bytesOf(given);
      expect((await play([{ chunks: cut(bytes, lengths) }], options())).events).toEqual(await eventsOf([bytes]));
    });
    await fc.assert(property, { seed: 12, numRuns: 25 });
  });
});

describe("an error inside a stream", () => {
  test("is retried when transient, and voids the text before it", async () => {
    const script = [{ chunks: [hel, { error: { code: 502, message: "gone" } }] }, "Hello"];
    const { events, result } = await play(script, { maxRetries: 1 });
    expect(events.flatMap((event) => event.delta ?? (event.type === "retry" ? event.reason : []))).toEqual([
      "Hel",
      expect.stringMatching(/502.*gone/),
      "Hello",
    ]);
    expect(result.text).toBe("Hello");
  });

  test.each([
    ["with a status as text", { error: { code: "429", message: "slow" } }, "rate_limit", true],
    ["with a word as its code", { error: { code: "server_error", message: "oops" } }, "server", true],
    ["about credit", { error: { code: 402, message: "none" }, ...delta({}, "error") }, "credit", false],
    ["with only a type", { error: { type: "invalid_request_error", message: "no" } }, "invalid_request", false],
    ["on the choice", { choices: [{ error: { code: 503, message: "busy" } }] }, "server", true],
    ["as text", { error: "out of memory" }, "server", true],
    ["in a list", [{ error: { code: 429, message: "quota" } }], "rate_limit", true],
    ["as the chunk itself", { object: "error", code: 400, message: "no" }, "invalid_request", false],
    ["as a named event", 'event: error\ndata: {"message":"busy"}\n\n', "server", true],
    ["as a field", 'error: {"code":400,"message":"no"}\n\n', "invalid_request", false],
    ["as a finish reason", delta({}, "error"), "server", true],
    ["as an upstream's finish reason", delta({}, "insufficient_system_resource"), "server", true],
    ["as broken JSON", 'data: {"choices":[{"del\n\n', "network", true],
  ])("%s never passes as an answer", async (_, chunk, kind, retryable) => {
    const { error } = await play([{ chunks: [hel, chunk, DONE] }]);
    expect(error).toMatchObject({ name: "ProviderError", kind, retryable });
  });
});

describe("the end of a stream", () => {
  test.each(["cut", "reset"])("is retried when it is %s early", async (end) => {
    const { result, of } = await play([{ text: "Hel", end }, "Hello"], { maxRetries: 1 });
    expect([result.text, of("retry").length]).toEqual(["Hello", 1]);
  });

  test.each([
    ["[DONE] with no finish reason", { chunks: [hel, DONE] }],
    ["a finish reason with no [DONE]", { chunks: [hel, delta({}, "stop")] }],
    ["[DONE] on a response that stays open", { chunks: [hel, DONE], end: "stall" }],
    ["[DONE] and then anything", { chunks: [hel, DONE, hel, "data: junk\n\n"], end: "reset" }],
    ["a last chunk that repeats the message", stream(hel, { choices: [{ message: { content: "Hel" } }] })],
  ])("may be %s", async (_, reply) => {
    const { result, requests } = await play([reply]);
    expect(result).toMatchObject({ stopReason: "end_turn", text: "Hel" });
    await requests[0].closed;
  });

  test.each([
    [["length", "stop"], "max_tokens"],
    [["stop", "length"], "max_tokens"],
    [["MAX_TOKENS"], "max_tokens"],
    [["content_filter"], "content_filter"],
    [["SAFETY"], "content_filter"],
    [["", "eos"], "end_turn"],
  ])("with the reasons %j is %s", async (reasons, stopReason) => {
    const { result } = await play([{ chunks: [hel, ...reasons.map((reason) => delta({}, reason)), DONE] }]);
    expect(result.stopReason).toBe(stopReason);
  });
});

describe("silence", () => {
  test("is retried a bounded number of times, and each connection is closed", async () => {
    const { error, requests } = await play(() => ({ text: "Hel", end: "stall" }), { timeoutMs: 800, maxRetries: 1 });
    expect([error.kind, requests.length]).toEqual(["timeout", 2]);
    await Promise.all(requests.map(({ closed }) => closed));
  });

  test.each([
    ["comments", ": OPENROUTER PROCESSING\n\n"],
    ["empty deltas", delta({ content: "", tool_calls: [{ index: 0, function: { arguments: "" } }] })],
  ])("is not hidden for ever by %s", async (_, filler) => {
    const { error } = await play([{ chunks: Array(10_000).fill(filler), delayMs: 10 }], { timeoutMs: 800 });
    expect(error.message).toContain("only keep-alives for 2400 ms");
  });

  test("is not assumed while arguments arrive", async () => {
    const { ran, tools } = spies("keep");
    const input = { text: "a".repeat(250) };
    await play([{ ...calls("keep", input), pieceSize: 1, delayMs: 10 }], { tools, timeoutMs: 800, maxTurns: 1 });
    expect(ran).toEqual([["keep", input]]);
  });
});

test("a turn with neither text nor a call is retried, then fails", async () => {
  const empty = { text: "", usage: { inputTokens: 9, outputTokens: 40 } };
  const { error, requests } = await play([calls("keep"), empty, empty], { tools: spies("keep").tools, maxRetries: 1 });
  expect([error.kind, requests.length]).toEqual(["empty", 3]);
});

test("text may come as parts, as a number or as a refusal", async () => {
  const contents = [[{ type: "text", text: "1" }], 0, null].map((content) => delta({ content }));
  const { result } = await play([stream(...contents, delta({ refusal: " no" }))]);
  expect(result.text).toBe("10 no");
});

test("a server that ignores stream is understood", async () => {
  const { ran, tools } = spies("keep");
  const tool_calls = [1, 2].map((n) => ({ id: "", function: { name: "keep", arguments: `{"n":${n}}` } }));
  const whole = (message) => ({ status: 200, body: JSON.stringify({ choices: [{ message }] }, null, 2) });
  const { result } = await play([whole({ tool_calls }), whole({ content: "done" })], { tools });
  expect(ran.map(([, input]) => input.n)).toEqual([1, 2]);
  expect(result.text).toBe("done");
});

describe("usage", () => {
  const counts = { prompt_tokens: 1000, completion_tokens: 5, prompt_tokens_details: { cached_tokens: 900 } };
  const priced = { ...counts, cost: 0.002, cost_details: { upstream_inference_cost: 0.002 } };
  test.each([
    ["leaves out the upstream's cost", priced, { costUsd: 0.002 }],
    ["adds it for the caller's own upstream key", { ...priced, is_byok: true }, { costUsd: 0.004 }],
    ["has no cost unless one is reported", counts, {}],
    ["keeps a cost of zero", { ...counts, cost: 0 }, { costUsd: 0 }],
    ["counts thinking that only the total shows", { ...counts, total_tokens: 1050 }, { outputTokens: 50 }],
  ])("%s", async (_, usage, expected) => {
    const early = { ...hel, usage: { prompt_tokens: 1000, completion_tokens: 1 } };
    const { result } = await play([stream(early, { choices: [], usage }, { ...hel, usage: null })]);
    expect(result.usage).toEqual({ inputTokens: 1000, outputTokens: 5, cachedTokens: 900, ...expected });
  });
});
