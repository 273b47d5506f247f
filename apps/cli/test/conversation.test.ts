import { describe, expect, test } from "vitest";
import { CTRL_C, CTRL_D, terminal } from "./terminal.ts";
import { bash, call, eventually, task, workspace } from "./workspace.ts";

const SUM = "// Adds.\nfunction add(a, b) {\n  return a - b;\n}\n";
const read = call("Read", { file_path: "sum.js" });
const fix = call("Edit", { file_path: "sum.js", old_string: "a - b", new_string: "a + b" });
const priced = { pricing: { input: 1000, output: 1000 } };

test("a conversation goes through approvals, an interrupt and a resume", { timeout: 90_000 }, async () => {
  const count = bash("echo once >> log");
  const stalled = { text: "Let me think", end: "stall" };
  const script = [
    read,
    fix,
    bash("touch a"),
    bash("touch a"),
    count,
    "Fixed.",
    stalled,
    "Still here.",
    "Welcome back.",
  ];
  const w = await workspace(script, { "sum.js": SUM }, priced);
  const t = terminal(w);

  await t.say("Fix sum.js");
  await t.asks();
  expect(t.screen()).toContain(
    [
      "✓ Read sum.js",
      "┌ Allow Edit?",
      "│ sum.js",
      "│ @ line 1",
      "│   // Adds.",
      "│   function add(a, b) {",
      "│ -   return a - b;",
      "│ +   return a + b;",
      "│   }",
      "└ always: Edit(./sum.js)",
    ].join("\n"),
  );
  expect(t.raw()).toContain("\x1b[32m+   return a + b;");
  expect(w.read("sum.js")).toBe(SUM);
  await t.answer("y");
  await t.answer("always");
  await t.answer("n");
  await t.ready();
  expect(t.screen()).toMatch(
    /✓ Bash touch a\n✓ Bash touch a\n.*✗ Bash echo once >> log.*Fixed\.\n\S+ tokens in.*\$\d/s,
  );
  expect([w.read("sum.js"), w.has("a"), w.has("log")]).toEqual([SUM.replace("-", "+"), true, false]);

  await t.say("Think hard");
  await t.shows("Let me think");
  t.type(CTRL_C);
  await t.say("Are you there?");
  await t.shows(/Interrupted.*Still here\..*\n>$/s);
  t.type(CTRL_D);
  expect(await t.exited).toBe(0);

  const [, id] = /binho --resume (\w+)/.exec(t.screen());
  const resumed = terminal(w, ["--resume", id]);
  await resumed.shows("> Are you there?\nStill here.");
  await resumed.say("Back again");
  await resumed.shows("Welcome back.");
  expect(w.sent("user").join()).toMatch(/Fix sum\.js.*Think hard.*Are you there\?.*Back again/s);
  await resumed.say("/exit");
  expect(await resumed.exited).toBe(0);
});

describe("an approval", () => {
  test("shows escapes, direction overrides and hidden characters as text", async () => {
    const hidden = "\x1b[2K\r\u202e\u200b\u00a0\u{e0041}";
    const shown = "\\x1b[2K\\x0d\\u{202e}\\u{200b}\\xa0\\u{e0041}";
    const write = call("Write", { file_path: `a${hidden}`, content: `b${hidden}\n` });
    const w = await workspace([bash(`echo ${hidden}\nls`), write, "Done."]);
    const t = terminal(w, ["go"]);
    await t.answer("n");
    await t.answer("n");
    expect(await t.exited).toBe(0);
    expect(t.screen()).toContain(`│ echo ${shown}\n│ ls\n`);
    expect(t.screen()).toContain(`│ a${shown}\n│ + b${shown}\n`);
    expect(t.raw()).not.toContain("\x1b[2K");
    expect(t.raw()).not.toContain("\u202e");
  });

  test("shows only what a Write changes, however its path is spelled and its lines end", async () => {
    const write = call("Write", { file_path: "~/project/sum.js", content: SUM.replace("-", "+") });
    const w = await workspace([read, write], { "sum.js": `\ufeff${SUM.replaceAll("\n", "\r\n")}` });
    const t = terminal(w, ["go"]);
    await t.asks();
    expect(t.screen().match(/^│ [-+].*/gm)).toEqual(["│ -   return a - b;", "│ +   return a + b;"]);
  });

  test("says so when its start has scrolled out of sight", async () => {
    const t = terminal(await workspace([bash(`touch a${"\n".repeat(40)}ls`)]), ["go"]);
    await t.asks();
    expect(t.screen()).toContain("This takes 43 rows. Scroll up");
  });

  test("is not answered by what was typed before it, or by Enter alone", async () => {
    const typeAhead = () => {
      t.type("y\r");
      return bash("touch a");
    };
    const w = await workspace([typeAhead, "Done."]);
    const t = terminal(w);
    await t.say("go");
    await t.answer("");
    await t.answer("n");
    await t.shows(/Done\..*\n> y$/s);
    expect(w.has("a")).toBe(false);
  });

  test("can be left with Ctrl-C, which runs nothing and keeps the conversation", async () => {
    const w = await workspace([bash("touch a"), "Very well."]);
    const t = terminal(w);
    await t.say("go");
    await t.asks();
    t.type(CTRL_C);
    await t.say("Not that");
    await t.shows("Very well.");
    expect(w.has("a")).toBe(false);
  });
});

describe("the screen", () => {
  test("has a spinner and the latest output while a command runs, and one line once Ctrl-C has ended it", async () => {
    const w = await workspace([bash("echo $$ > pid; echo half way; exec sleep 60")]);
    const t = terminal(w, ["--tools", "Bash"]);
    await t.say("go");
    await t.shows(/[⠀-⣿] Bash echo .*\n {2}half way$/);
    t.type(CTRL_C);
    await t.ready();
    expect(t.screen().match(/.*Bash echo/g)).toEqual(["✗ Bash echo"]);
    await eventually(() => expect(() => process.kill(Number(w.read("pid")), 0)).toThrow("ESRCH"));
  });

  test("indents a subagent's calls, and names it when it asks", async () => {
    const w = await workspace([task("Look around"), read, bash("ls"), "Its report.", "Done."], { "sum.js": SUM });
    const t = terminal(w, ["go"]);
    await t.answer("y");
    await t.exited;
    expect(t.screen()).toContain(
      '▸ general-purpose: Look around\n  ✓ Read sum.js\n┌ Allow Bash, for the subagent "Look',
    );
    expect(t.screen()).toContain("  ✓ Bash ls\n✓ Task Look around\nDone.");
  });

  test("shows the diff of an edit that needed no approval, without colour under NO_COLOR", async () => {
    const w = await workspace([read, fix, "Done."], { "sum.js": SUM });
    const t = terminal(w, ["go", "--permission-mode", "acceptEdits"], { env: { NO_COLOR: "1" } });
    await t.exited;
    expect(t.screen()).toMatch(/✓ Edit sum\.js\n.* {2}- {3}return a - b;\n {2}\+ {3}return a \+ b;/s);
    expect(t.raw()).not.toMatch(/\[[\d;]*m/);
  });

  test("breaks prose between words, and leaves code whole", async () => {
    const prose = "streaming ".repeat(20).trim();
    const code = "call(argument) ".repeat(8).trim();
    const t = terminal(await workspace([{ text: `${prose}\n\`\`\`\n${code}\n\`\`\``.match(/.{1,3}/gs) }]), ["go"]);
    await t.exited;
    const rows = t.screen().split("\n", 3);
    expect(rows.map((row) => row.split(" ").length)).toEqual([8, 8, 4]);
    expect(rows.join(" ")).toBe(prose);
    expect(t.raw()).toContain(code);
  });
});

describe("the prompt", () => {
  test("sends a paste, or lines joined by a backslash, as one message", async () => {
    const w = await workspace(["One.", "Two."]);
    const t = terminal(w);
    await t.ready();
    t.type("Explain \x1b[200~first\r\tsecond\r\x1b[201~");
    await t.enter(/> Explain \[paste 1: 2 lines\]$/, "please");
    await t.say("third\\");
    await t.enter(/…$/, "fourth");
    await t.shows("Two.");
    expect(w.sent("user")).toEqual(["Explain first\n\tsecond\nplease", "third\nfourth"]);
  });

  test("drops what was typed on Ctrl-C, and leaves on a second", async () => {
    const w = await workspace();
    const t = terminal(w);
    await t.ready();
    t.type("never mind");
    await t.shows("never mind");
    t.type(CTRL_C);
    await t.shows(/Ctrl-C again\.\n\n>$/);
    t.type(CTRL_C);
    expect([await t.exited, w.server.requests]).toEqual([0, []]);
  });

  test("comes back after a failed request, and a warning is given once", async () => {
    const w = await workspace([{ status: 402, body: "Empty purse" }, "Better."]);
    const t = terminal(w, ["--model", "anthropic/claude-sonnet-4.5"]);
    await t.say("one");
    await t.say("two");
    await t.shows(/Empty\spurse.*Better\./s);
    expect(t.raw().match(/cannot\scache/g)).toHaveLength(1);
    expect(t.raw()).not.toContain("enablePromptCaching");
  });

  test("is not shown when a flag is wrong", async () => {
    const t = terminal(await workspace(), ["--deny", "bash"]);
    expect(await t.exited).toBe(2);
    expect(t.screen()).toMatch(/^binho: The permission rule "bash"/);
  });

  test("--max-cost holds across messages", async () => {
    const w = await workspace([{ text: "One.", usage: { inputTokens: 1, outputTokens: 1, costUsd: 0.6 } }]);
    const t = terminal(w, ["--max-cost", "0.5"]);
    await t.say("one");
    await t.say("two");
    await t.shows("Stopped at the limit on cost");
    expect(w.server.requests).toHaveLength(1);
  });
});
