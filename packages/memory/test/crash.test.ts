import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileStore, session } from "@binho/memory";
import { scripted } from "@binho/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectValid, run, script, start, tempDir, toolOf } from "./helpers.ts";

const linesOf = (path) => readFileSync(path, "utf8").trim().split("\n");

test("sessions killed at many points all finish, lose no result and repeat no effect", async () => {
  const dir = tempDir();
  const ids = ["a", "b", "c", "d"];
  const turns = 30;
  const worker = (killAt) => start([script("worker"), dir, `${turns}`, `${killAt}`, ...ids]);
  for (const [round, point] of fc
    .sample(fc.integer({ min: 1, max: 120 }), { seed: 7, numRuns: 30, unbiased: true })
    .entries()) {
    // Every third kill comes from outside, and so lands between checkpoints.
    const fromOutside = round % 3 === 2;
    const { child, said, ended } = worker(fromOutside ? point + 40 : point);
    if (fromOutside) await said(new RegExp(`\\.{${point}}`)).then(() => child.kill("SIGKILL"));
    expect((await ended).signal).toBe("SIGKILL");
  }
  expect((await worker(0).ended).code).toBe(0);

  const effects = linesOf(join(dir, "effects")).filter((line) => !line.includes("look"));
  expect(new Set(effects).size).toBe(effects.length);
  const results = new Map();
  for (const id of ids) {
    const entries = await fileStore({ dir }).read(id);
    const answers = entries.filter((entry) => entry.role === "tool");
    expect(answers).toHaveLength(turns * 4);
    expect(entries.some((entry) => entry.role === "splice")).toBe(true);
    for (const { toolCallId, content } of answers) results.set(`${id} ${toolCallId}`, content);
    const result = await run(undefined, [session({ id, dir })]);
    expect(result).toMatchObject({ stopReason: "end_turn", text: "done" });
    expectValid(result.messages);
  }
  for (const call of linesOf(join(dir, "finished"))) expect(results.get(call)).toMatch(/^finished/);
  for (const call of effects) expect(results.get(call)).toMatch(/^finished|may have had effects/);
  for (const [call, content] of results) {
    if (content.startsWith("finished") && !call.includes("look")) expect(effects).toContain(call);
  }
  expect([...results.values()].filter((content) => content.includes("may have had effects")).length).toBeGreaterThan(
    10,
  );
}, 180_000);

test("another process answers a deferred approval", async () => {
  const dir = tempDir();
  const { output } = await start([script("one-run"), dir, "defer"]).ended;
  expect(JSON.parse(output)).toMatchObject({
    stopReason: "awaiting_approval",
    pendingApprovals: [{ id: "c1", name: "pay", input: { euros: 5 } }],
  });
  const paid = [];
  const result = await run(undefined, [session({ id: "s", dir })], {
    tools: [toolOf("pay", (input) => paid.push(input), { needsApproval: true })],
    approvalCallback: (_name, _input, ctx) => ctx.toolCallId === "c1",
  });
  expect(paid).toEqual([{ euros: 5 }]);
  expect(result).toMatchObject({ stopReason: "end_turn", sessionId: "s" });
});

test("a write that runs out of space fails the run, and what came before it resumes", async () => {
  const dir = tempDir();
  const limited = ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, script("one-run"), dir, "run"];
  const { output } = await start(limited, "sh").ended;
  expect(JSON.parse(output)).toEqual({
    kind: "storage",
    message: expect.stringMatching(/save the session "s".*EFBIG/),
  });
  const provider = scripted(["checked"]);
  const result = await run(undefined, [session({ id: "s", dir })], { provider, tools: [toolOf("pay", () => "again")] });
  expect(result.events("warning")).toHaveLength(1);
  expect(provider.requests[0].messages.at(-1).content).toMatch(/may have had effects/);
});
