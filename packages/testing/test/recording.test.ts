import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ConfigError, ProviderError, query, tool } from "@binho/core";
import { collect, ReplayError, record, replay, scripted } from "@binho/testing";
import { beforeEach, describe, expect, test, vi } from "vitest";

let file: string;
beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "binho-recording-"));
  file = join(folder, "new", "run.jsonl");
  return () => rmSync(folder, { recursive: true });
});

const weather = (execute = () => "Rain") => tool({ name: "weather", description: "Weather.", input: {}, execute });
const CALL = { toolCalls: [{ name: "weather", input: { city: "Porto" } }] };
const run = (provider, options = {}, prompt = "Coat?") =>
  query({ prompt, options: { model: "m", provider, tools: [weather()], agentId: "a", sessionId: "s", ...options } });
const recordRun = (script, options?) => run(record(scripted(script), file), options).result();
const failureOf = (query) => query.result().catch((error) => error);

describe("replay", () => {
  test("gives the events of the recorded run, and runs the tools again", async () => {
    const script = [{ ...CALL, thinking: "Hm", providerData: { signature: "S1" } }, { text: ["Ye", "s\u2028"] }];
    const live = await collect(run(record(scripted(script), pathToFileURL(file))));
    const execute = vi.fn(() => "Rain");
    const provider = replay(file);
    expect(await collect(run(provider, { tools: [weather(execute)] }))).toEqual(live);
    expect(execute).toHaveBeenCalledOnce();
    provider.assertDone();
  });

  test("repeats errors, retries and fallbacks, without the waits", async () => {
    const busy = new ProviderError({ kind: "rate_limit", retryAfterMs: 5 });
    const down = new ProviderError({ kind: "server", retryAfterMs: 600_000 });
    const options = { fallbackModels: ["spare"] };
    await recordRun(
      [{ text: "Hal", error: busy }, down, CALL, new ProviderError({ kind: "credit", status: 402 })],
      options,
    ).catch(() => {});
    const seen = [];
    const reading = async () => {
      for await (const event of run(replay(file), options)) seen.push(event);
    };
    await expect(reading()).rejects.toMatchObject({ name: "ProviderError", kind: "credit", status: 402 });
    expect(seen.slice(1, 4)).toMatchObject([
      { delta: "Hal" },
      { type: "retry", delayMs: 0 },
      { reason: expect.stringContaining("spare") },
    ]);
  });

  test("repeats a model's silence as a timeout, and waits again for an abort", async () => {
    const hang = (_, ctx) => new Promise(() => ctx.emit({ type: "text_delta", delta: "So" }));
    const leaveAtSecondDelta = async (query) => {
      const types = [];
      for await (const { type } of query) if (types.push(type) === 4) break;
      return types;
    };
    const live = await leaveAtSecondDelta(run(record(scripted(hang), file), { timeoutMs: 300 }));
    expect(live).toEqual(["turn_start", "text_delta", "retry", "text_delta"]);
    const provider = replay(file);
    expect(await leaveAtSecondDelta(run(provider))).toEqual(live);
    provider.assertDone();
  });

  describe("with parallel subagents", () => {
    const tasks = {
      toolCalls: ["one", "two"].map((prompt) => ({ name: "Task", input: { description: "d", prompt } })),
    };
    function script({ messages }, ctx) {
      if (!ctx.parent) return messages.length > 1 ? "Both done" : tasks;
      return messages.length > 1 ? `Report ${messages[0].content}` : CALL;
    }
    const slowFor = (slow, output = "Rain") => ({
      tools: [
        "Task",
        weather(
          async (_, ctx) =>
            new Promise((resolve) => setTimeout(resolve, ctx.messages[0].content === slow ? 50 : 0, output)),
        ),
      ],
    });

    test("lets them finish in another order", async () => {
      const live = await recordRun(script, slowFor("one"));
      expect(await run(replay(file), slowFor("two")).result()).toEqual(live);
    });

    test("shows a subagent's difference, not what followed from it", async () => {
      await recordRun(script, slowFor("one"));
      const provider = replay(file);
      const { message } = await failureOf(run(provider, slowFor("one", "Sun")));
      expect(message).toContain('- messages[2].content: "Rain"\n+ messages[2].content: "Sun"');
      expect(provider.assertDone).toThrow(message);
    });
  });

  test("shows the first request that differs, and only the lines around the change", async () => {
    const lines = (middle) => () => ["a", "b", "c", middle, "e", "f", "g"].join("\n");
    await recordRun([CALL, "Yes"], { tools: [weather(lines("Rain"))] });
    const error = await failureOf(run(replay(file), { tools: [weather(lines("Rain\r"))] }));
    expect(error).toBeInstanceOf(ReplayError);
    expect(error.message.split("\n")).toEqual([
      `Request 2 differs from ${file}. If the change is meant, record it again.`,
      ...["- recorded", "+ this run", ""],
      ...['  messages[2].content: "b\\n"', '  messages[2].content: "c\\n"'],
      ...['- messages[2].content: "Rain\\n"', '+ messages[2].content: "Rain\\r\\n"'],
      ...['  messages[2].content: "e\\n"', '  messages[2].content: "f\\n"'],
    ]);
  });

  test.each([
    [{ model: "other" }, '+ model: "other"'],
    [{ systemPrompt: "New" }, '+ system[0]: "New"'],
    [{ tools: [{ ...weather(), description: "Changed." }] }, '+ tools.weather.description: "Changed."'],
    [{ temperature: 1 }, "+ temperature: 1"],
  ])("notices a change of settings: %#", async (options, line) => {
    await recordRun(["Yes"]);
    expect((await failureOf(run(replay(file), options))).message).toContain(line);
  });

  test("notices a request too many, and one too few", async () => {
    await recordRun([CALL, "Yes"]);
    const provider = replay(file);
    const { messages } = await run(provider).result();
    expect((await failureOf(run(provider, { messages }))).message).toMatch(/Request 3 is not in .* only 2/);
    const short = replay(file);
    await run(short, { maxTurns: 1 }).result();
    expect(short.assertDone).toThrow("1 of the 2 requests");
  });
});

describe("the file", () => {
  test("holds no key, even one streamed in pieces, and still replays", async () => {
    const [given, inherited, shaped] = ["my-own-secret", "value-from-the-environment", "sk-or-v1-0123456789abcdef"];
    vi.stubEnv("SOME_API_KEY", inherited);
    const leak = `${given} ${inherited} ${shaped}`;
    const options = { tools: [weather(() => leak)] };
    const script = [new ProviderError({ kind: "server", message: leak, retryAfterMs: 0 }), CALL, { text: [...leak] }];
    await run(record(scripted(script), file, { placeholders: { key: given } }), options).result();
    for (const secret of [given, inherited, shaped]) expect(readFileSync(file, "utf8")).not.toContain(secret);
    const events = await collect(run(replay(file, { placeholders: { key: given } }), options));
    expect(events.filter(({ type }) => type === "text_delta")).toMatchObject([{ delta: `${given} [hidden] [hidden]` }]);
  });

  test.each([
    ["/tmp/first", "/tmp/second"],
    ["C:\\first", 'D:\\"second"'],
  ])("placeholders stand for what differs between runs: %s", async (first, second) => {
    const echo = { tools: [weather(({ path }) => path)] };
    const script = [{ toolCalls: [{ name: "weather", input: { path: `${first}/a` } }] }, "Done"];
    await run(record(scripted(script), file, { placeholders: { dir: first } }), echo, `In ${first}`).result();
    const { messages } = await run(replay(file, { placeholders: { dir: second } }), echo, `In ${second}`).result();
    expect(messages[2].content).toBe(`${second}/a`);
  });

  test("grows in step with the transcript, within a query and across queries", async () => {
    async function sizeAfter(turns, perQuery) {
      const provider = record(
        scripted(() => CALL),
        file,
      );
      let messages = [];
      for (let done = 0; done < turns; done += perQuery)
        ({ messages } = await run(provider, { maxTurns: perQuery, messages }).result());
      return statSync(file).size;
    }
    expect((await sizeAfter(200, 1)) / (await sizeAfter(50, 1))).toBeLessThan(4.3);
    expect((await sizeAfter(400, 400)) / (await sizeAfter(100, 100))).toBeLessThan(4.3);
    expect((await run(replay(file), { maxTurns: 100 }).result()).stopReason).toBe("max_turns");
  });

  test.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a BOM", (text) => `\uFEFF${text}`],
    ["blank lines and no last line break", (text) => text.replaceAll("\n", "\n\n").trim()],
  ])("replays when saved with %s", async (_, change) => {
    const live = await recordRun([CALL, "Sim, é\r\nmelhor"]);
    writeFileSync(file, change(readFileSync(file, "utf8")));
    expect(await run(replay(file)).result()).toEqual(live);
  });

  test.each([
    ["cut short", (text) => text.slice(0, -9), /line \d+ is not JSON/],
    ["missing a line", (text) => text.split("\n").toSpliced(1, 1).join("\n"), /line 2 is damaged/],
    ["missing its last line", (text) => text.split("\n").slice(0, -2).join("\n"), /request 2 has no answer/],
    ["of a later version", (text) => text.replace(":1,", ":2,"), /version 1 recording/],
    ["in UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le"), /is UTF-8/],
  ])("is refused by cause when %s", async (_, change, message) => {
    await recordRun([CALL, "Yes"]);
    writeFileSync(file, change(readFileSync(file, "utf8")));
    expect(() => replay(file)).toThrow(message);
  });

  test("is refused when absent", () => {
    expect(() => replay(file)).toThrow(ConfigError);
  });
});
