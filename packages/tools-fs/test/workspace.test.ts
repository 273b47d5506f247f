import { readdirSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { fsTools } from "../src/index.ts";
import { Edit, Glob, Grep, Read, Write, workspace } from "./support.ts";

const everyTool = (path) => [
  Read(path),
  Write(path, "new"),
  Edit(path, "SECRET", "new"),
  Glob("*", path),
  Grep("SECRET", { path, output_mode: "content" }),
];

/** The workspace is `in`. Its links lead to what lies beside it. */
function withLinks(options) {
  const space = workspace({ "in/sub/a": "a", "in-too/s": "SECRET", "out/s": "SECRET" }, { cwd: "in", ...options });
  const links = { folder: "../out", file: "../out/s", dangling: "../out/new", hop: "folder/../out/new", loop: "loop" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, space.path(`in/${name}`));
  return space;
}

it.each(["../out/s", "../in-too/s", "sub/../../out/s", "folder/s", "folder/new/deep", "file", "dangling", "hop"])(
  "keeps every tool from %s",
  async (path) => {
    const outputs = await withLinks().play(everyTool(path));
    expect(outputs).toEqual(Array(5).fill(expect.stringMatching(/^! .* outside the workspace/)));
  },
);

it("lets no spelling of a path leave the workspace", async () => {
  const { play, path, root, text } = withLinks();
  const names = [
    "..",
    "..",
    ".",
    "",
    "sub",
    "folder",
    "file",
    "dangling",
    "hop",
    "loop",
    "in",
    "in-too",
    "out",
    "s",
    "n",
  ];
  const spelling = fc
    .tuple(fc.constantFrom("./", `${root}/`, `${root}/in/`), fc.array(fc.constantFrom(...names), { maxLength: 5 }))
    .map(([start, parts]) => start + parts.join("/"))
    // Whatever the tools do, they stay in this test's folder.
    .filter((spelled) => `${resolve(path("in"), spelled)}/`.startsWith(`${root}/`));
  const property = fc.asyncProperty(spelling, async (spelled) => {
    expect((await play(everyTool(spelled))).join()).not.toContain("SECRET");
    expect([".", "out", "in-too"].map((folder) => readdirSync(path(folder)))).toEqual([
      ["in", "in-too", "out"],
      ["s"],
      ["s"],
    ]);
    expect([text("out/s"), text("in-too/s")]).toEqual(["SECRET", "SECRET"]);
  });
  await fc.assert(property, { seed: 11, numRuns: 250 });
});

it("opens additionalDirectories, through a link too", async () => {
  const { play } = withLinks({ additionalDirectories: ["../out"] });
  expect(await play(Read("../out/s"), Read("file"), Read("../in-too/s"))).toEqual([
    "1\tSECRET",
    "1\tSECRET",
    expect.stringMatching(/outside the workspace/),
  ]);
});

it.each([".env", ".ENV", "app/.env.local", "prod.env", ".git/config", "app/.git/hooks/x", ".env.example/.env"])(
  "protects %s, under another name too",
  async (name) => {
    const { play, path } = workspace({ [name]: "SECRET" });
    symlinkSync(name, path("alias"));
    const outputs = await play(everyTool(name), everyTool("alias"));
    expect(outputs).toEqual(Array(10).fill(expect.stringMatching(/^! .* is protected/)));
  },
);

it.each([".env.example", "sample.env", ".gitignore", ".github/ci.yml", "env.ts"])("leaves %s open", async (name) => {
  expect(await workspace({ [name]: "a" }).one(Read(name))).toBe("1\ta");
});

it("takes protectedPaths in place of the default", async () => {
  const files = { ".env": "a", "keys/k": "", "keys/k.pub": "b" };
  const { play } = workspace(files, { protectedPaths: ["keys/", "!*.pub"] });
  expect(await play(Read(".env"), Read("keys/k"), Read("keys/k.pub"))).toEqual([
    "1\ta",
    expect.stringMatching(/is protected/),
    "1\tb",
  ]);
});

it("refuses a bad option by name", async () => {
  expect(() => fsTools({ protectedPath: [] })).toThrow(/Did you mean "protectedPaths"/);
  await expect(workspace({}, { cwd: "none" }).play()).rejects.toThrow(/"cwd" names .*none, which is not a folder/);
  await expect(workspace({}, { additionalDirectories: ["none"] }).play()).rejects.toThrow(/"additionalDirectories"/);
});
