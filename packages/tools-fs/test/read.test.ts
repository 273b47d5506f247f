import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { expect, it } from "vitest";
import { Read, workspace } from "./support.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

it.each([
  ["LF", "één\ntwo\n"],
  ["no last line break", "één\ntwo"],
  ["CRLF", "één\r\ntwo\r\n"],
  ["a BOM", "\ufefféén\ntwo\n"],
  ["UTF-16LE", utf16("één\r\ntwo\r\n")],
  ["UTF-16BE", utf16("één\ntwo\n").swap16()],
])("numbers the same lines in a file with %s", async (_, content) => {
  expect(await workspace({ "a.txt": content }).one(Read("a.txt"))).toBe("1\téén\n2\ttwo");
});

it("reads a character that lies across the edge of a chunk", async () => {
  const content = `${"a\n".repeat(32_767)}añb\n`;
  expect(await workspace({ "a.txt": content }).one(Read("a.txt", { offset: 32_768 }))).toBe("32768\tañb");
});

it("pages by offset and limit, and says where to go on", async () => {
  const { play } = workspace({ "a.txt": "a\nb\nc\n", "empty.txt": "", "long.txt": "x\n".repeat(2001) });
  const [middle, end, past, empty, long] = await play(
    Read("a.txt", { offset: 2, limit: 1 }),
    Read("a.txt", { offset: 2, limit: 2 }),
    Read("a.txt", { offset: 9 }),
    Read("empty.txt"),
    Read("long.txt"),
  );
  expect(middle).toBe("2\tb\n[The file goes on. Continue with offset 3.]");
  expect(end).toBe("2\tb\n3\tc");
  expect(past).toBe("[The file ends at line 3, before offset 9.]");
  expect(empty).toBe("[The file is empty.]");
  expect(long).toMatch(/\n2000\tx\n\[The file goes on. Continue with offset 2001.\]$/);
});

it("cuts a huge line, and a page of long ones, and says so", async () => {
  const { play } = workspace({ line: "x".repeat(20e6), page: `${"y".repeat(1000)}\n`.repeat(500) });
  const [line, page] = await play(Read("line"), Read("page"));
  expect(line).toBe(`1\t${"x".repeat(2000)} [19998000 more characters cut; Grep finds text in them]`);
  expect(page).toMatch(/\n99\ty+\n\[The file goes on. Continue with offset 100.\]$/);
});

it("reads the start of a file far too large to hold", async () => {
  const { one, path } = workspace({ big: "line\n".repeat(20_000) });
  truncateSync(path("big"), 2 ** 36);
  expect(await one(Read("big", { limit: 1 }))).toBe("1\tline\n[The file goes on. Continue with offset 2.]");
});

it("knows an image by its bytes, not its name", async () => {
  const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
  const { play } = workspace({ shot: png, "chart.png": "nope", "big.png": Buffer.concat([png, Buffer.alloc(4e6)]) });
  expect(await play(Read("shot"), Read("chart.png"), Read("big.png"))).toEqual([
    [{ type: "image", mediaType: "image/png", data: png.toString("base64") }],
    "[Despite its name, this is text, not an image.]\n1\tnope",
    expect.stringMatching(/^! big.png has 4000016 bytes, and an image may have 3750000/),
  ]);
});

it("refuses what is not a text file, by cause", async () => {
  const { play, path } = workspace({ zeros: Buffer.alloc(64), "dir/a": "" });
  execFileSync("mkfifo", [path("pipe")]);
  expect(await play(Read("zeros"), Read("dir"), Read("pipe"), Read("none"), Read("zeros/a"))).toEqual(
    [/is a binary file/, /is a folder/, /is a pipe/, /does not exist/, /a part of it is a file/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
});

it("takes names literally, and suggests the one that looks the same", async () => {
  const { play } = workspace({ "my\u00a0notes.txt": "hi", "Docs/README.md": "", "shop/[sku]/a*.txt": "star" });
  expect(await play(Read("my notes.txt"), Read("docs/readme.md"), Read("shop/[sku]/a*.txt"))).toEqual([
    expect.stringContaining('(in JSON, "my\\u00a0notes.txt")'),
    expect.stringContaining('Did you mean "Docs/README.md"?'),
    "1\tstar",
  ]);
});
