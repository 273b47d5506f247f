import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fakeOpenAI } from "@binho/testing";
import { expect, onTestFinished, test } from "vitest";

const call = (name, input) => ({ toolCalls: [{ name, input }] });
const repeatResult = ({ body }) => body.messages.at(-1).content;

/** Runs the built program against a fake model. */
async function live(tasks, script, env = {}) {
  const model = await fakeOpenAI(script);
  onTestFinished(() => model.close());
  const child = spawn(process.execPath, [join(import.meta.dirname, "../dist/main.js"), ...tasks], {
    env: { PATH: process.env.PATH, BINHO_MODEL: "fake", BINHO_BASE_URL: model.url, ...env },
  });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, code, requests: model.requests.length };
}

test("a model that does the work passes every task", async () => {
  const work = [
    ["Lisbon"],
    [call("locker_code", { locker: 12 }), repeatResult],
    [call("Read", { file_path: "notes.txt" }), repeatResult],
    [call("StructuredOutput", { city: "Porto", country: "Portugal" })],
    [call("Grep", { pattern: "walrus" }), repeatResult],
    [
      call("Read", { file_path: "config.ini" }),
      call("Edit", { file_path: "config.ini", old_string: "3000", new_string: "8080" }),
      "Done.",
    ],
    [call("Bash", { command: "node code.cjs" }), repeatResult],
    [
      call("Read", { file_path: "add.cjs" }),
      call("Edit", { file_path: "add.cjs", old_string: "a - b", new_string: "a + b" }),
      call("Bash", { command: "node test.cjs" }),
      "Done.",
    ],
  ];
  const { stdout, code } = await live([], work.flat());
  expect(stdout).toContain("fake passed 8 of 8 tasks.");
  expect(code).toBe(0);
});

test("a model that only claims success fails every task", async () => {
  const { stdout, code } = await live([], () => "Done.");
  expect(stdout).toContain("fake passed 0 of 8 tasks.");
  expect(code).toBe(1);
});

test("a right answer that was cut short fails", async () => {
  const { stdout, code } = await live(["answer"], [{ text: "Lisbon", finishReason: "length" }]);
  expect(stdout).toMatch(/answer.*FAIL.*max_tokens/);
  expect(code).toBe(1);
});

test("Bash runs only the task's own command", async () => {
  const { stderr } = await live(["bash"], [call("Bash", { command: "echo other" }), "Done."]);
  expect(stderr).toMatch(/^bash: error /m);
  expect(stderr).not.toMatch(/^bash: result /m);
});

test("a model's control characters are shown escaped", async () => {
  const { stderr } = await live(["answer"], ["\x1b[2J\x9b2J"]);
  expect(stderr).toContain("\\x1B[2J\\x9B2J");
});

test("a wrong address stops the run at the first task", async () => {
  const model = await fakeOpenAI([]);
  onTestFinished(() => model.close());
  const { stderr, code } = await live([], [], { BINHO_BASE_URL: new URL("/nowhere", model.url).href });
  expect(stderr.match(/answered 404/g)).toHaveLength(1);
  expect(code).toBe(2);
});

test.each([
  ["no model", [], { BINHO_MODEL: "" }, "BINHO_MODEL is not set"],
  ["an unknown task", ["fly"], {}, 'There is no task "fly"'],
])("%s is explained before any request", async (_, tasks, env, message) => {
  const { stderr, code, requests } = await live(tasks, [], env);
  expect(stderr).toContain(message);
  expect({ code, requests }).toEqual({ code: 2, requests: 0 });
});
