import { expect, test } from "vitest";
import { call, workspace } from "./workspace.ts";

test("--continue takes this directory's latest conversation, and --resume any, where it began", async () => {
  const w = await workspace(() => "Noted.", { "other/file": "" });
  await w.run(["older"]);
  await w.run(["newer"]);
  await w.run(["elsewhere \x1b[2J", "--cwd", "other"]);

  const { stdout } = await w.run(["sessions"]);
  const rows = stdout.split("\n", 3).map((line) => line.split("\t"));
  expect(rows.map(([, , place, title]) => [place, title])).toEqual([
    ["~/project/other", expect.stringMatching(/^elsewhere [ -~]+$/)],
    ["~/project", "newer"],
    ["~/project", "older"],
  ]);

  await w.run(["-c", "again"]);
  expect(w.sent("user")).toEqual(["newer", "again"]);
  await w.run(["--resume", rows[0][0], "again"]);
  expect(w.sent("user")).toEqual(["elsewhere \x1b[2J", "again"]);
  expect(w.sent("system").join()).toContain(`${w.cwd}/other`);
});

test("conversations are saved under XDG_STATE_HOME, and listed as JSON", async () => {
  const w = await workspace(["Noted."]);
  const env = { XDG_STATE_HOME: `${w.home}/state` };
  await w.run(["hello"], { env });
  const [session, ...rest] = JSON.parse((await w.run(["sessions", "--output-format", "json"], { env })).stdout);
  expect([session, rest]).toMatchObject([{ title: "hello", cwd: w.cwd }, []]);
  expect(w.has(`../state/binho/sessions/${session.id}.jsonl`)).toBe(true);
  expect(await w.run(["sessions"])).toEqual({ code: 0, stdout: "", stderr: "No conversation has been saved yet.\n" });
});

test("a state directory that cannot be written fails before any request, and names the variable", async () => {
  const w = await workspace([], { file: "" });
  const { code, stderr } = await w.run(["go"], { env: { XDG_STATE_HOME: `${w.cwd}/file` } });
  expect([code, w.server.requests]).toEqual([1, []]);
  expect(stderr).toContain("XDG_STATE_HOME");
});

test("a conversation that outgrows the model's window is summarised, and goes on", async () => {
  const read = call("Read", { file_path: "long.txt" });
  const full = { status: 400, body: { error: { message: "prompt is too long" } } };
  const turns = [read, "First.", full, "Second."];
  const w = await workspace(({ body }) => (body.tools ? turns.shift() : "They read a file."), {
    "long.txt": "A line of the file.\n".repeat(1000),
  });
  await w.run(["one"]);
  const { stdout, stderr } = await w.run(["-c", "two"]);
  expect(stdout).toBe("Second.\n");
  expect(stderr).toContain("Summarised");
  expect(w.sent("user").join()).toContain("They read a file.");
});
