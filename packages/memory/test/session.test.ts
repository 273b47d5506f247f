import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ConfigError, query, Stop, toolResult } from "@binho/core";
import { fileStore, listSessions, session, summarizer } from "@binho/memory";
import { scripted } from "@binho/testing";
import { expect, test, vi } from "vitest";
import { calls, contents, expectValid, run, tempDir, toolOf } from "./helpers.ts";

/** A store of one session, in memory. */
function storeWith(beforeAppend) {
  const entries = [];
  const append = async (entry) => {
    await beforeAppend(entry);
    entries.push(entry);
  };
  const create = (_about, first) => void entries.push(...first);
  const close = vi.fn();
  const open = async () => ({ entries: [...entries], create, append, close });
  return { entries, close, open, read: async () => [...entries], list: async () => [] };
}

test("a new id is created, and resumed with its state by the same plugin or another", async () => {
  const dir = tempDir();
  const plugin = session({ id: "chat", dir });
  const tools = [toolOf("cd", () => toolResult({ content: "moved", state: { cwd: "/src" } }))];
  const first = await run("One.", [plugin], { tools, provider: scripted([calls("cd"), "ok"]) });
  await run("Two.", [plugin]);
  const provider = scripted((_request, ctx) => `${ctx.sessionId} in ${ctx.log.state.cwd}`);
  const third = await run("Three.", [session({ id: "chat", dir })], { provider });
  expect(third.messages.slice(0, 4)).toEqual(first.messages);
  expect(contents(third).slice(4)).toEqual(["Two.", "ok", "Three.", "chat in /src"]);
  expect(third.sessionId).toBe("chat");
});

test("without an id or a folder, it is saved under the run's id in the user's state directory", async () => {
  const home = tempDir();
  vi.stubEnv("XDG_STATE_HOME", home);
  const { sessionId } = await run("Hello.", [session()]);
  expect(await listSessions()).toMatchObject([{ id: sessionId, title: "Hello." }]);
  const dir = join(home, "binho", "sessions");
  expect(statSync(dir).mode & 0o777).toBe(0o700);
  expect(statSync(join(dir, `${sessionId}.jsonl`)).mode & 0o777).toBe(0o600);
});

test("a fork starts from the original and leaves it untouched", async () => {
  const dir = tempDir();
  await run("One.", [session({ id: "a", dir })]);
  const before = readFileSync(join(dir, "a.jsonl"));
  const fork = await run("Two.", [session({ id: "a", dir, fork: true })]);
  expect(fork.sessionId).not.toBe("a");
  const resumed = await run("Three.", [session({ id: fork.sessionId, dir })]);
  expect(contents(resumed)).toEqual(["One.", "ok", "Two.", "ok", "Three.", "ok"]);
  expect(readFileSync(join(dir, "a.jsonl"))).toEqual(before);
});

test.each(["b", "a"])("runs that share the label %s fork once and then go on in the fork", async (sessionId) => {
  const dir = tempDir();
  await run("One.", [session({ id: "a", dir })]);
  const plugin = session({ id: "a", dir, fork: true });
  await run("Two.", [plugin], { sessionId });
  expect((await run("Three.", [plugin], { sessionId })).messages).toHaveLength(6);
  expect(await fileStore({ dir }).read("a")).toHaveLength(2);
});

test("resuming or forking a session that does not exist fails and creates nothing", async () => {
  const dir = tempDir();
  await expect(run(undefined, [session({ id: "typo", dir })])).rejects.toMatchObject({ kind: "not_found" });
  await expect(run("Hi.", [session({ id: "typo", dir, fork: true })])).rejects.toThrow(/no session "typo" to fork/);
  expect(readdirSync(dir, { recursive: true })).toEqual([".locks"]);
});

test("messages seed a new session, and are refused once it has a history", async () => {
  const plugin = session({ id: "a", dir: tempDir() });
  const { messages } = await run("One.", []);
  await run("Two.", [plugin], { messages });
  await expect(run("No.", [plugin], { messages })).rejects.toThrow(ConfigError);
  expect(contents(await run("Three.", [plugin]))).toEqual(["One.", "ok", "Two.", "ok", "Three.", "ok"]);
});

test("a new prompt denies the calls that await approval, before it joins the history", async () => {
  const plugin = session({ id: "a", dir: tempDir() });
  const execute = vi.fn();
  const tools = ["pay", "ship"].map((name) => toolOf(name, execute, { needsApproval: true }));
  const options = { tools, provider: scripted([calls("pay", "ship"), "ok"]) };
  const first = await run("Go.", [plugin], { ...options, approvalCallback: (name) => name === "ship" && "defer" });
  expect(first.pendingApprovals).toMatchObject([{ name: "ship" }]);
  const second = await run("Never mind.", [plugin], { ...options, approvalCallback: () => true });
  const denied = expect.stringMatching(/^Denied/);
  expect(contents(second)).toEqual(["Go.", "", denied, denied, "Never mind.", "ok"]);
  expect(execute).not.toHaveBeenCalled();
});

test("a run aborted before its first token, and an empty result, leave nothing blank", async () => {
  const plugin = session({ id: "a", dir: tempDir() });
  const controller = new AbortController();
  const provider = scripted([calls("quiet"), () => new Promise(() => controller.abort()), "ok"]);
  const options = { provider, tools: [toolOf("quiet", () => "")] };
  expect((await run("Go.", [plugin], { ...options, signal: controller.signal })).stopReason).toBe("aborted");
  expect(contents(await run("On.", [plugin], options))).toEqual(["Go.", "", "(no output)", "On.", "ok"]);
});

test("a loaded history is repaired once, and a call that was left behind never runs", async () => {
  const store = storeWith(() => {});
  store.entries.push(
    { role: "user", content: "One." },
    { role: "assistant", content: "", toolCalls: [{ id: "old", name: "pay", input: {} }] },
    { role: "user", content: "" },
    { role: "assistant", content: " " },
  );
  const pay = vi.fn();
  for (const prompt of [undefined, "Two."]) {
    expectValid((await run(prompt, [session({ store })], { tools: [toolOf("pay", pay)] })).messages);
  }
  expect(store.entries.filter((entry) => entry.role === "splice")).toHaveLength(1);
  expect(pay).not.toHaveBeenCalled();
});

test("a summary is saved, so a resumed session does not pay for it again", async () => {
  const plugin = session({ id: "a", dir: tempDir() });
  await run("One.", [plugin]);
  const { messages } = await run("Two.", [plugin, summarizer({ maxHistory: 1 })]);
  expect(messages[0].source).toBe("summary");
  expect(await run(undefined, [plugin])).toMatchObject({ messages, usage: { inputTokens: 0 } });
});

test("only the root agent is saved", async () => {
  const store = storeWith(() => {});
  const task = { toolCalls: [{ name: "Task", input: { description: "d", prompt: "Dig." } }] };
  await run("Go.", [session({ store })], { tools: ["Task"], provider: scripted([task, "dug", "ok"]) });
  expect(store.entries.map((entry) => entry.role)).toEqual(["user", "assistant", "started", "tool", "assistant"]);
});

test("a plugin further out may append around the run and enter it twice", async () => {
  const plugin = session({ id: "a", dir: tempDir() });
  const outer = {
    name: "outer",
    async run(input, next, ctx) {
      await ctx.append({ role: "user", source: "outer", content: "Before." });
      await next(input);
      await ctx.append({ role: "user", source: "outer", content: "Between." });
      return next({});
    },
  };
  await run("One.", [plugin]);
  const result = await run("Two.", [outer, plugin]);
  expect(contents(result)).toEqual(["One.", "ok", "Before.", "Two.", "ok", "Between.", "ok"]);
  expect((await run(undefined, [plugin])).messages).toEqual(result.messages);
});

test("a run that is entered twice fails if another wrote in between", async () => {
  const plugin = session({ id: "a", dir: tempDir() });
  const outer = {
    name: "outer",
    run: (input, next) =>
      next(input)
        .then(() => run("Me.", [plugin]))
        .then(() => next(input)),
  };
  await expect(run("One.", [outer, plugin])).rejects.toThrow(/Another run wrote/);
});

test("the lock is released after a failure, a stop and an early exit", async () => {
  const plugin = session({ id: "a", dir: tempDir() });
  await expect(run("One.", [plugin], { provider: scripted([new Error("boom")]) })).rejects.toThrow("boom");
  const stopper = { name: "stopper", run: () => Promise.reject(new Stop("max_cost")) };
  expect(await run("Unheard.", [plugin, stopper])).toMatchObject({ stopReason: "max_cost", sessionId: "a" });
  const provider = scripted(() => new Promise(() => {}));
  for await (const _ of query({ prompt: "Two.", options: { model: "m", provider, plugins: [plugin] } })) break;
  expect(contents(await run("Three.", [plugin]))).toEqual(["One.", "Two.", "Three.", "ok"]);
});

test("a slow store gets overlapping entries one at a time, each before its call runs", async () => {
  let writing = 0;
  const store = storeWith(async () => {
    expect(++writing).toBe(1);
    await setTimeout(2);
    writing--;
  });
  const isSaved = (_input, ctx) => `${store.entries.some((entry) => entry.toolCallId === ctx.toolCallId)}`;
  const tools = [toolOf("ship", isSaved, { concurrent: true })];
  const result = await run("Go.", [session({ store })], {
    tools,
    provider: scripted([calls("ship", "ship", "ship"), "ok"]),
  });
  expect(contents(result)).toEqual(["Go.", "", "true", "true", "true", "ok"]);
});

test("a call whose start cannot be saved does not run, and nothing is written after the failure", async () => {
  const store = storeWith((entry) => entry.role === "started" && Promise.reject(new Error("disk full")));
  const pay = vi.fn();
  const failed = run("Go.", [session({ store })], { tools: [toolOf("pay", pay)], provider: scripted([calls("pay")]) });
  await expect(failed).rejects.toMatchObject({ kind: "storage", message: expect.stringContaining("disk full") });
  expect(pay).not.toHaveBeenCalled();
  expect(store.entries.map((entry) => entry.role)).toEqual(["user", "assistant"]);
  expect(store.close).toHaveBeenCalledOnce();
});

test("a failed save is reported even when the run was aborted", async () => {
  const controller = new AbortController();
  const store = storeWith(() => {
    controller.abort();
    throw new Error("disk full");
  });
  const result = await run("Go.", [session({ store })], { signal: controller.signal });
  expect(result.events("warning")[0].message).toContain("disk full");
});

test.each([
  [{ id: "" }, /"id" must be a string of 1 to 256/],
  [{ id: "x".repeat(257) }, /"id" must be a string of 1 to 256/],
  [{ fork: true }, /"fork" needs the "id"/],
  [{ dir: "a", store: fileStore() }, /"dir" is for the default store/],
  [{ store: {} }, /"store" must be an object with open/],
  [{ directory: "a" }, /Unknown option "directory"/],
])("bad options are refused by name: %#", (options, message) => {
  expect(() => session(options)).toThrow(message);
});
