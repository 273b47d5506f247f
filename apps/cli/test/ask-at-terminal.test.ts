import { describe, expect, test } from "vitest";
import { CTRL_D, terminal } from "./terminal.ts";
import { call, fixture, workspace } from "./workspace.ts";

const QUESTION = /Allow this call\? \[y\/N\]$/;
const bin = fixture("agent.mjs");
const deploy = call("deploy", { target: "live" });
const denied = expect.stringContaining("Denied");

describe("an Agent with a tool that needs approval and no callback", () => {
  test("asks at a terminal, takes only a yes, and lets the program end", async () => {
    const w = await workspace([deploy, deploy, deploy, "Done."]);
    const t = terminal(w, [], { bin });
    await t.shows("deploy { target: 'live' }");
    for (const answer of ["Yes", "n", "yesterday"]) await t.enter(QUESTION, answer);
    expect(await t.exited).toBe(0);
    expect(w.sent("tool")).toEqual(["deployed", denied, denied]);
  });

  test("denies at once in a pipe", async () => {
    const w = await workspace([deploy, "Done."]);
    expect(await w.run([], { bin, input: "y\n" })).toEqual({ code: 0, stdout: "end_turn: Done.\n", stderr: "" });
    expect(w.sent("tool")).toEqual([denied]);
  });

  test("shows escapes and hidden characters as text, and denies everything after Ctrl-D", async () => {
    const w = await workspace([call("deploy", { target: "\x1b[2K\u202e\u200b" }), deploy, "Done."]);
    const t = terminal(w, [], { bin });
    await t.shows(QUESTION);
    expect(t.screen()).toContain("'\\x1B[2K\\u{202e}\\u{200b}'");
    t.type(CTRL_D);
    expect(await t.exited).toBe(0);
    expect(w.sent("tool")).toEqual([denied, denied]);
  });

  test("ignores a yes that was entered before the question", async () => {
    const w = await workspace([deploy, "Done."]);
    const t = terminal(w, [], { bin });
    t.type("y\ry\r");
    await t.enter(QUESTION, "n");
    await t.exited;
    expect(w.sent("tool")).toEqual([denied]);
  });

  test("stops asking when the run is aborted", async () => {
    const t = terminal(await workspace([deploy]), [], { bin });
    await t.shows(QUESTION);
    t.kill("SIGTERM");
    expect(await t.exited).toBe(0);
    expect(t.screen()).toContain("aborted:");
  });

  test("keeps the answer from the program's own line editor, which works afterwards", async () => {
    const w = await workspace([deploy, "One.", "Two."]);
    const t = terminal(w, ["--repl"], { bin });
    await t.enter(/repl>$/, "first");
    await t.enter(QUESTION, "y");
    await t.enter(/repl>$/, "second");
    await t.shows(/Two\.\nrepl>$/);
    expect([w.sent("user"), w.sent("tool")]).toEqual([["first", "second"], ["deployed"]]);
  });
});
