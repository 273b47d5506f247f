import { expect, test, vi } from "vitest";
import { bash, dryBash, run } from "./support.ts";

const loaded = vi.hoisted((): string[] => []);
vi.mock("unbash", (original) => {
  loaded.push("unbash");
  return original();
});
vi.mock("picomatch", (original) => {
  loaded.push("picomatch");
  return original();
});

test("the bash parser and the path matcher load only for a rule that needs them", async () => {
  const judge = (deny: string[]) => run([bash("pwd")], { tools: [dryBash], hooks: {}, permissions: { deny } });
  await judge(["Write", "Read"]);
  expect(loaded).toEqual([]);
  await judge(["Bash(rm *)"]);
  expect(loaded).toEqual(["unbash"]);
  await judge(["Read(secrets)"]);
  expect(loaded).toEqual(["unbash", "picomatch"]);
});
