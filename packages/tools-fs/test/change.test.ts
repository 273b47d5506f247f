import { chmodSync, linkSync, lstatSync, statSync, symlinkSync, truncateSync, utimesSync } from "node:fs";
import { query } from "@binho/core";
import { scripted } from "@binho/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fsTools } from "../src/index.ts";
import { Edit, Read, Write, workspace } from "./support.ts";

const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

async function edited(content, ...change) {
  const { play, bytes } = workspace({ f: content });
  const [, output] = await play(Read("f"), Edit("f", ...change));
  return { output, bytes: bytes("f") };
}

describe("Edit", () => {
  it.each([
    ["CRLF", "red\r\nblue\r\n", ["red\nblue", "a\nb\nc"], "a\r\nb\r\nc\r\n"],
    ["mixed line endings", "a\r\nb\nc\r\n", ["a\nb\nc", "a\nb\nd"], "a\r\nb\nd\r\n"],
    ["a BOM", "\ufeffk=1", ["k=1", "k=2"], "\ufeffk=2"],
    ["bytes that are not UTF-8", latin1("ol\xe9\nk=1\n"), ["k=1", "k=2"], latin1("ol\xe9\nk=2\n")],
    ["UTF-16LE", utf16("hi"), ["hi", "olá"], utf16("olá")],
    ["UTF-16BE", utf16("hi").swap16(), ["hi", "olá"], utf16("olá").swap16()],
    ["a straight quote", "it's", ["it's", "it’s"], "it’s"],
    ["a curly quote", "it’s", ["it’s", "it's"], "it's"],
    ["what a pattern would expand", "a.*b", [".*", "$&$1$$"], "a$&$1$$b"],
    ["several matches, given replace_all", "a a\na", ["a", "aa", true], "aa aa\naa"],
  ])("changes only the match in a file with %s", async (_, before, change, after) => {
    expect(await edited(before, ...change)).toEqual({
      output: expect.stringMatching(/^Edited f /),
      bytes: Buffer.from(after),
    });
  });

  it.each([
    [
      "other indentation",
      "\t\tgo()\n",
      ["        go()", "stop()"],
      /2 tabs, and old_string with 8 spaces.*\n1\t\t\tgo/,
    ],
    ["another kind of quote", "it’s", ["it's", "x"], /kind of quote/],
    ["Read's line numbers", "a\n", ["1\ta", "b"], /Leave out the number/],
    ["two matches", "a\nb\na\n", ["a", "c"], /occurs 2 times \(line 1, 3\)/],
    ["matches that overlap", "aaa", ["aa", "b"], /occurs 2 times/],
    ["an edit that was already made", "a\nport=80", ["port=30", "port=80"], /Line 2 already has new_string/],
    ["no match", "a", ["zzz", "b"], /Nothing like it/],
    ["an empty old_string", "a", ["", "b"], /old_string is empty/],
    ["no difference", "a", ["a", "a"], /are the same/],
    ["Unicode for a file that is not", latin1("\xe9 k"), ["k", "ñ"], /not UTF-8/],
    ["half a surrogate pair", "a", ["a", "\ud83d"], /surrogate/],
  ])("names the cause and changes nothing, given %s", async (_, before, change, cause) => {
    expect(await edited(before, ...change)).toEqual({
      output: expect.stringMatching(cause),
      bytes: Buffer.from(before),
    });
  });

  it("keeps every byte outside its match, whatever the file holds", async () => {
    const { play, put, bytes } = workspace();
    const piece = fc.constantFrom("a", " ", "\t", "\n", "\r\n", "\r", "é", "😀", "$&", "\ufeff");
    const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
    const stray = (string) => Buffer.concat([Buffer.from(string), latin1("\xff")]);
    const encode = fc.constantFrom(Buffer.from, utf16, (string) => utf16(string).swap16(), stray);
    const fresh = fc.constantFrom("", "x", "<old>>", "$'", "old");
    const property = fc.asyncProperty(text, text, fresh, encode, async (head, tail, fresh, encode) => {
      put("f", encode(`.${head}<old>${tail}`));
      await play(Read("f"), Edit("f", "<old>", fresh));
      expect(bytes("f")).toEqual(encode(`.${head}${fresh}${tail}`));
    });
    await fc.assert(property, { seed: 7, numRuns: 300 });
  });

  it("keeps the mode, and shows through a hard link", async () => {
    const { play, path, text } = workspace({ "run.sh": "echo a" });
    chmodSync(path("run.sh"), 0o2750);
    linkSync(path("run.sh"), path("twin.sh"));
    await play(Read("run.sh"), Edit("run.sh", "a", "b"));
    expect([statSync(path("run.sh")).mode & 0o7777, text("twin.sh")]).toEqual([0o2750, "echo b"]);
  });

  it("lands two edits of one turn, one of them through a link", async () => {
    const { play, path, text } = workspace({ f: "ant bee" });
    symlinkSync("f", path("alias"));
    await play(Read("f"), [Edit("f", "ant", "cat"), Edit("alias", "bee", "dog")]);
    expect(text("f")).toBe("cat dog");
  });

  it("lands the edits of subagents that read the file at the same time", async () => {
    const { root, text } = workspace({ f: "ant bee" });
    const bothRead = { count: 0 };
    const task = (prompt) => ({ name: "Task", input: { description: "Edit", prompt } });
    const provider = scripted(async ({ messages }, { parent }) => {
      const [{ content: word }] = messages;
      if (messages.length === 1) return { toolCalls: parent ? [Read("f")] : [task("ant"), task("bee")] };
      if (!parent || messages.length > 3) return "Done.";
      bothRead.count++;
      await expect.poll(() => bothRead.count).toBe(2);
      return { toolCalls: [Edit("f", word, word.toUpperCase())] };
    });
    const options = {
      model: "test/model",
      provider,
      tools: ["Task", "Read", "Edit"],
      plugins: [fsTools({ cwd: root })],
    };
    await query({ prompt: "Go.", options }).result();
    expect(text("f")).toBe("ANT BEE");
  });

  it("refuses a file past its limit without reading it", async () => {
    const { play, path } = workspace({ f: "a" });
    truncateSync(path("f"), 2 ** 36);
    expect(await play(Edit("f", "a", "b"))).toEqual(["! Not changed: Write and Edit take files of up to 32 MiB."]);
  });

  it("refuses a replacement that would grow the file past its limit", async () => {
    const { output } = await edited("a".repeat(100_000), "a", "b".repeat(100_000), true);
    expect(output).toMatch(/up to 32 MiB/);
  });
});

describe("Write", () => {
  it("creates a file with its folders, which may then be edited", async () => {
    const { play, text } = workspace();
    const outputs = await play(Write("a/b/c.txt", "one"), Edit("a/b/c.txt", "one", "two"));
    expect([outputs, text("a/b/c.txt")]).toEqual([["Created a/b/c.txt.", "Edited a/b/c.txt at line 1."], "two"]);
  });

  it("changes a link's target and keeps the link", async () => {
    const { play, path, text } = workspace({ "real.txt": "old text" });
    symlinkSync("real.txt", path("alias.txt"));
    await play(Read("alias.txt"), Write("alias.txt", "new"));
    expect([text("real.txt"), lstatSync(path("alias.txt")).isSymbolicLink()]).toEqual(["new", true]);
  });

  it("keeps the encoding and line endings that Read did not show", async () => {
    const { play, bytes } = workspace({ f: utf16("a\r\nb\r\n") });
    await play(Read("f"), Write("f", "c\nd\n"));
    expect(bytes("f")).toEqual(utf16("c\r\nd\r\n"));
  });

  it("does not write back the marks that Read showed for unknown bytes", async () => {
    const { play, bytes } = workspace({ f: latin1("ol\xe9") });
    const [, output] = await play(Read("f"), Write("f", "ol\ufffd!"));
    expect([output, bytes("f")]).toEqual([expect.stringMatching(/not UTF-8/), latin1("ol\xe9")]);
  });
});

describe.each([
  ["Write", Write("f", "mine")],
  ["Edit", Edit("f", "text", "mine")],
])("%s of an existing file", (_, change) => {
  it("needs a Read", async () => {
    const { play, text } = workspace({ f: "text 1" });
    expect([await play(change), text("f")]).toEqual([[expect.stringMatching(/you have not read it/)], "text 1"]);
  });

  it("is refused after a change that kept the size and time", async () => {
    const { play, put, path, text } = workspace({ f: "text 1" });
    const backdate = () => utimesSync(path("f"), 1000, 1000);
    const [, output] = await play(backdate, Read("f"), () => put("f", "text 2"), backdate, change);
    expect([output, text("f")]).toEqual([expect.stringMatching(/has changed since you read it/), "text 2"]);
  });

  it("goes ahead after a mere touch", async () => {
    const { play, path, text } = workspace({ f: "text" });
    await play(Read("f"), () => utimesSync(path("f"), 1, 1), change);
    expect(text("f")).toBe("mine");
  });
});
