import { copyFileSync, mkdirSync, readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileStore, listSessions, session } from "@binho/memory";
import { scripted } from "@binho/testing";
import { expect, test } from "vitest";
import { calls, contents, expectValid, run, tempDir, toolOf } from "./helpers.ts";

// Saved by the first release. It must never be edited, and every release must open it.
const FORMAT_1 = readFileSync(new URL("fixtures/format-1.jsonl", import.meta.url), "utf8");
const withLine = (number, line) =>
  FORMAT_1.split("\n")
    .toSpliced(number - 1, 1, line)
    .join("\n");

function saved(content) {
  const dir = tempDir();
  const path = join(dir, "s.jsonl");
  writeFileSync(path, content);
  const tools = [toolOf("pay", (_input, ctx) => `Paid at ${ctx.log.state.warehouse}.`)];
  return { dir, path, resume: (prompt?) => run(prompt, [session({ id: "s", dir })], { tools }) };
}

test.each([
  ["as it was saved", FORMAT_1],
  ["with a BOM", `\ufeff${FORMAT_1}`],
  ["with CRLF", FORMAT_1.replaceAll("\n", "\r\n")],
  ["with blank lines", `\n${FORMAT_1.replaceAll("\n", "\n \n")}`],
  ["with no final newline", FORMAT_1.trimEnd()],
])("a file of format 1 resumes %s", async (_name, content) => {
  const { dir, resume } = saved(content);
  expect(await listSessions({ dir })).toMatchObject([{ id: "s", cwd: "/shop", title: "Are there kettles?" }]);
  const result = await resume();
  expect(result.events("warning")).toEqual([]);
  expect(result.messages).toMatchObject([
    { source: "summary", content: "Summary of earlier conversation:\nThe shop has 4 kettles." },
    { content: [{ text: "Buy this one." }, { type: "image" }] },
    { content: "Reserving one.", providerData: { signature: "c2ln" } },
    { content: "Reserved." },
    { content: "Paid at south." },
    { content: "ok" },
  ]);
  expect((await resume()).messages).toEqual(result.messages);
});

test.each([
  ["a newer format", FORMAT_1.replace('"version":1', '"version":2'), "newer_format", /format 2.*Update/],
  ["a broken line in the middle", withLine(3, '{"role":"assi'), "damaged", /Line 3 of/],
  ["an unknown entry", withLine(4, '{"role":"tool"}'), "damaged", /Line 4 of/],
  ["bytes that are not UTF-8", Buffer.from(FORMAT_1, "latin1"), "damaged", /Line 4 of.*UTF-8/],
  ["UTF-16", Buffer.from(`\ufeff${FORMAT_1}`, "utf16le"), "damaged", /header in UTF-8/],
  ["something else", "notes", "damaged", /session header/],
  ["a splice past the end", FORMAT_1.replace('"count":4', '"count":40'), "damaged", /Entry 6/],
])("a file with %s is refused and left as it is", async (_name, content, kind, message) => {
  const { dir, path, resume } = saved(content);
  await expect(resume("Go.")).rejects.toMatchObject({ kind, message: expect.stringMatching(message) });
  expect(readFileSync(path)).toEqual(Buffer.from(content));
  expect(readdirSync(join(dir, ".locks"))).toEqual([]);
});

test("a half-written last line is set aside with a warning, and later turns survive", async () => {
  const { path, resume } = saved(FORMAT_1.slice(0, -9));
  const first = await resume("Go on.");
  expect(first.events("warning")).toMatchObject([{ message: expect.stringContaining("s.jsonl.torn") }]);
  expect(readFileSync(`${path}.torn`, "utf8")).toBe(`${FORMAT_1.slice(0, -9).split("\n").at(-1)}\n`);
  expect(first.messages[3].content).toMatch(/may have had effects/);
  const second = await resume("And on.");
  expect(second.events("warning")).toEqual([]);
  expect(second.messages.slice(0, -2)).toEqual(first.messages);
});

test("a file cut at any byte after its header resumes to a valid history", async () => {
  const { path, resume } = saved("");
  const bytes = Buffer.from(FORMAT_1);
  for (let length = bytes.indexOf("\n"); length <= bytes.length; length++) {
    writeFileSync(path, bytes.subarray(0, length));
    const { messages } = await resume("Go on.");
    expectValid(messages);
    expect((await resume()).messages).toEqual(messages);
  }
}, 120_000);

test("line separators in a result are escaped, and come back", async () => {
  const { dir, path, resume } = saved("");
  const text = "up\u2028down\u2029left\x85right\r\n\0";
  const options = { tools: [toolOf("say", () => text)], provider: scripted([calls("say"), "ok"]) };
  await run("Go.", [session({ id: "s", dir })], options);
  expect(readFileSync(path, "utf8")).not.toMatch(/[\u2028\u2029\x85\r]/);
  expect(contents(await resume())).toEqual(["Go.", "", text, "ok"]);
});

test("a file past the size limit is refused without being read", async () => {
  const { path, resume } = saved(FORMAT_1);
  truncateSync(path, 2 ** 30 + 1);
  await expect(resume()).rejects.toMatchObject({ kind: "too_large" });
});

test("a folder that cannot be used fails before any request", async () => {
  const provider = scripted([]);
  const failed = run("Go.", [session({ id: "s", dir: saved("").path })], { provider });
  await expect(failed).rejects.toMatchObject({ kind: "storage", message: expect.stringContaining("s.jsonl") });
  expect(provider.requests).toEqual([]);
});

test("any id is data: distinct, listed, and kept inside the folder", async () => {
  const root = tempDir();
  const dir = join(root, "sessions");
  const ids = [
    "chat",
    "Chat",
    "CHAT",
    "chat.jsonl",
    "chat\n",
    "../up",
    "a/b",
    "a\\b",
    "..",
    ".",
    ".locks",
    "con",
    "\0",
  ];
  ids.push(" ", "é", "e\u0301", "\ud800", "\ud801", "__proto__", "😀".repeat(128));
  for (const id of ids) await run("One.", [session({ id, dir })]);
  for (const id of ids) expect((await run("Two.", [session({ id, dir })])).messages).toHaveLength(4);
  expect((await listSessions({ dir })).map(({ id }) => id).sort()).toEqual(ids.sort());
  expect(readdirSync(root)).toEqual(["sessions"]);
  expect(readdirSync(dir).filter((name) => !/^(?!con\.)[a-z0-9_]+\.jsonl$/.test(name))).toEqual([".locks"]);
});

test("sessions are listed newest first, from their headers alone, and other files are passed over", async () => {
  const { dir, path } = saved(FORMAT_1);
  truncateSync(path, 2 ** 32);
  utimesSync(path, 2000, 2000);
  await run(`  Fix\n\x1b[2Jthe build${"!".repeat(100_000)}`, [session({ id: "new", dir })], { cwd: "/app" });
  copyFileSync(join(dir, "new.jsonl"), join(dir, "copy.jsonl"));
  utimesSync(join(dir, "copy.jsonl"), 1000, 1000);
  writeFileSync(join(dir, "other.jsonl"), '{"a":1}\n');
  mkdirSync(join(dir, "folder.jsonl"));
  expect(await listSessions({ dir })).toMatchObject([
    { id: "new", cwd: "/app", title: "Fix [2Jthe build".padEnd(200, "!") },
    { id: "s", updatedAt: "1970-01-01T00:33:20.000Z" },
    { id: "copy" },
  ]);
  expect(await listSessions({ dir: join(dir, "missing") })).toEqual([]);
});

test("a session of 10,000 entries opens whole", async () => {
  const dir = tempDir();
  const messages = Array.from({ length: 2500 }, (_, n) => [
    { role: "user", content: `Step ${n}.` },
    { role: "assistant", content: "", toolCalls: [{ id: `c${n}`, name: "look", input: { n } }] },
    { role: "tool", toolCallId: `c${n}`, name: "look", content: "x".repeat(500) },
    { role: "assistant", content: `Did ${n}.` },
  ]).flat();
  await run(undefined, [session({ id: "s", dir })], { messages });
  expect(await fileStore({ dir }).read("s")).toHaveLength(10_000);
  expect((await run(undefined, [session({ id: "s", dir })])).messages).toEqual(messages);
});
