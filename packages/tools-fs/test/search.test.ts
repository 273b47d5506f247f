import { symlinkSync, utimesSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { Glob, Grep, workspace } from "./support.ts";

const content = { output_mode: "content" };
const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`${1000 + n}.txt`, "needle"]));

describe("Grep", () => {
  const files = { "a.ts": "one\nTwo two\nthree\n", "src/b.py": "two\r\nfour\r\n", "src/bin": "two\0" };

  it.each([
    ["two", {}, "a.ts\nsrc/b.py"],
    ["two", content, "a.ts:2:Two two\nsrc/b.py:1:two"],
    ["two$", { output_mode: "count" }, "a.ts:1\nsrc/b.py:1"],
    ["two", { ...content, "-i": true, "-o": true, "-n": false, path: "a.ts" }, "a.ts:Two\na.ts:two"],
    ["two", { ...content, "-C": 1 }, "a.ts-1-one\na.ts:2:Two two\na.ts-3-three\n--\nsrc/b.py:1:two\nsrc/b.py-2-four"],
    ["two\\nfour", { multiline: true }, "src/b.py"],
    ["(?<=T)wo", {}, "a.ts"],
    ["two", { type: "py" }, "src/b.py"],
    ["two", { glob: "*.{ts,tsx}" }, "a.ts"],
    ["two", { glob: "!src" }, "a.ts"],
    ["two", { glob: "src/*.py", path: "src" }, "src/b.py"],
    ["two", { head_limit: 1 }, "a.ts\n[More results were cut. Narrow the search, or continue with offset 1.]"],
    ["two", { offset: 1 }, "src/b.py"],
  ])("finds %j with %j", async (pattern, input, output) => {
    expect(await workspace(files).one(Grep(pattern, input))).toBe(output);
  });

  it("takes a pattern or a name that looks like a flag as text", async () => {
    const { play } = workspace({ "--version": "--files $(id)" });
    expect(await play(Grep("--files", content), Grep("\\$\\(id\\)", { path: "--version" }))).toEqual([
      "--version:1:--files $(id)",
      "--version",
    ]);
  });

  it("explains a bad pattern or type", async () => {
    expect(await workspace(files).play(Grep("a("), Grep("a", { type: "nope" }))).toEqual([
      expect.stringMatching(/^! .*unclosed group/s),
      expect.stringMatching(/^! .*unrecognized file type/),
    ]);
  });

  it("shows the text around a match in the middle of a huge line", async () => {
    const { one } = workspace({ f: `${"x".repeat(10e6)}needle${"y".repeat(10e6)}` });
    expect(await one(Grep("needle", content))).toMatch(
      /^f:1:\[\d+ bytes cut\] x{200,300}needley+ \[rest of line cut\]$/,
    );
  });

  it("bounds a flood of matches", async () => {
    const output = await workspace({ f: "needle\n".repeat(200_000) }).one(
      Grep("needle", { ...content, head_limit: 0 }),
    );
    expect(output.length).toBeLessThan(30_100);
    expect(output).toMatch(/continue with offset \d+\.\]$/);
  });

  it("pages through many files in one order", async () => {
    const { play } = workspace(many(300));
    const [first, second] = await play(Grep("needle"), Grep("needle", { offset: 250 }));
    expect(`${first}\n${second}`.match(/\d+\.txt/g)).toEqual(Object.keys(many(300)));
  });

  it("does not read the user's ripgrep configuration", async () => {
    const { one, path } = workspace({ config: "--invert-match\n", f: "needle\n" });
    vi.stubEnv("RIPGREP_CONFIG_PATH", path("config"));
    expect(await one(Grep("needle"))).toBe("f");
  });
});

describe("Glob", () => {
  it.each([
    ["*.ts", undefined, [".hidden/c.ts", "a.ts", "src/b.ts"]],
    ["src/*", undefined, ["src/b.ts"]],
    ["**/*.{js,json}", undefined, ["app/(shop)/d.js", "shop/[sku]/e.json"]],
    ["app/(shop)/*.js", undefined, ["app/(shop)/d.js"]],
    ["*", "shop/[sku]", ["shop/[sku]/e.json"]],
  ])("matches %s in %s", async (pattern, path, found) => {
    const names = ["a.ts", "src/b.ts", ".hidden/c.ts", "app/(shop)/d.js", "shop/[sku]/e.json"];
    const output = await workspace(Object.fromEntries(names.map((name) => [name, ""]))).one(Glob(pattern, path));
    expect(output.split("\n").sort()).toEqual(found);
  });

  it("lists the newest hundred, and says how many there are", async () => {
    const { one, path } = workspace(many(120));
    for (const [age, name] of Object.keys(many(120)).entries()) utimesSync(path(name), age + 1, age + 1);
    const newest = Object.keys(many(120)).reverse().slice(0, 100);
    expect(await one(Glob("*"))).toBe(
      [...newest, "[The newest 100 of 120 files. Narrow the pattern or path.]"].join("\n"),
    );
  });

  it("quotes a name that holds a line break", async () => {
    expect(await workspace({ "a\nb": "" }).one(Glob("*"))).toBe('"a\\nb"');
  });
});

describe.each([
  ["Grep", (path) => Grep("needle", { path })],
  ["Grep with a glob", (path) => Grep("needle", { path, glob: "*.txt" })],
  ["Glob", (path) => Glob("*.txt", path)],
])("%s", (_, search) => {
  it.each(["out/\n", "out/*\n", "out/\r\n", "\ufeffout/\n"])(
    "skips what %j ignores, unless path names it",
    async (rule) => {
      const { play } = workspace({ ".gitignore": rule, "out/a.txt": "needle" });
      expect(await play(search(), search("out"))).toEqual([expect.stringMatching(/^No .* were skipped/), "out/a.txt"]);
    },
  );

  it("shows no protected file, and follows no link", async () => {
    const files = { "in/a.txt": "needle", "in/.env.txt": "needle", "in/.git/b.txt": "needle", "out/c.txt": "needle" };
    const { one, path } = workspace(files, { cwd: "in" });
    symlinkSync(path("out"), path("in/folder"));
    symlinkSync(path("out/c.txt"), path("in/file.txt"));
    expect(await one(search())).toBe("a.txt");
  });
});
