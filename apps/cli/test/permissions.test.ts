import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { terminal } from "./terminal.ts";
import { bash, call, fixture, task, workspace } from "./workspace.ts";

const write = call("Write", { file_path: "written", content: "" });

describe("where nobody can be asked", () => {
  test("every built-in tool is offered, and edits and commands are denied with the flag that allows them", async () => {
    const w = await workspace([write, bash("touch touched"), "Could not."]);
    const { code, stdout, stderr } = await w.run(["go", "--output-format", "json"]);
    expect(w.offered()).toEqual(["Bash", "Edit", "Glob", "Grep", "Read", "Task", "Write"]);
    expect([code, w.has("written"), w.has("touched")]).toEqual([0, false, false]);
    expect(stderr).toContain("--permission-mode acceptEdits, or\n    --allow 'Edit(./written)'\n");
    expect(stderr).toContain("--allow 'Bash(touch touched)'");
    expect(JSON.parse(stdout).denied.map(({ name }) => name)).toEqual(["Write", "Bash"]);
  });

  test("the rules that a denial names do allow the call", async () => {
    const command = bash(`echo ":) it's, (nearly) done" && touch touched`);
    const w = await workspace([command, "No.", command, "Yes."]);
    const [{ allow }] = JSON.parse((await w.run(["go", "--output-format", "json"])).stdout).denied;
    await w.run(["go", ...allow.flatMap((rule) => ["--allow", rule])]);
    expect(w.has("touched")).toBe(true);
  });

  test.each([
    [["--allow", "Bash(touch *)"], ["touched"]],
    [
      ["--allow", "Edit(written), Bash(touch touched)"],
      ["written", "touched"],
    ],
    [
      ["--tools", "Write,Bash"],
      ["written", "touched"],
    ],
    [["--tools", "Write,Bash", "--allow", "Bash(ls)"], ["written"]],
    [["--tools", "Write Bash", "--allow", "Edit(src/**)"], ["touched"]],
    [["--tools", "Write,Bash", "--deny", "Bash(touch *)"], ["written"]],
    [["--tools", "Write,Bash", "--permission-mode", "plan"], []],
    [["--tools", ""], []],
    [["--permission-mode", "acceptEdits"], ["written"]],
    [
      ["--permission-mode", "bypassPermissions"],
      ["written", "touched"],
    ],
    [["--permission-mode", "bypassPermissions", "--deny", "Bash"], ["written"]],
  ])("%j lets the model make %j", async (flags, made) => {
    const w = await workspace([write, bash("touch touched"), "Done."]);
    expect((await w.run(["go", ...flags])).code).toBe(0);
    expect(["written", "touched"].filter(w.has)).toEqual(made);
  });

  test("a subagent is no freer", async () => {
    const w = await workspace([task("Make a file"), bash("touch touched"), "Could not.", "Done."]);
    const { stderr } = await w.run(["go"]);
    expect(stderr).toContain("  ✗ Bash touch touched");
    expect(w.has("touched")).toBe(false);
  });

  test("naming Bash in --tools does not let through what a --deny rule might match", async () => {
    const w = await workspace([bash("x=touch; $x touched"), "Done."]);
    const { stderr } = await w.run(["go", "--tools", "Bash", "--deny", "Bash(touch *)"]);
    expect(stderr).toContain("A --deny rule might match it");
    expect(w.has("touched")).toBe(false);
  });
});

describe("MCP servers", () => {
  const config = (...more) =>
    JSON.stringify({ mcpServers: { notes: { command: "node", args: [fixture("mcp-server.mjs"), ...more] } } }, null, 2);
  const calls = [call("mcp__notes__add"), call("mcp__notes__erase"), "Done."];

  test.each([
    [[], []],
    [
      ["--allow", "mcp__notes"],
      ["add ran", "erase ran"],
    ],
    [
      ["--tools", "mcp__notes__*"],
      ["add ran", "erase ran"],
    ],
    [["--tools", "mcp__notes__*", "--allow", "mcp__notes__add"], ["add ran"]],
  ])("of --mcp-config, saved with a BOM and CRLF, with %j give %j", async (flags, results) => {
    const w = await workspace(calls, { "servers.json": `\ufeff${config().replaceAll("\n", "\r\n")}` });
    await w.run(["go", "--mcp-config", "servers.json", ...flags]);
    expect(w.offered()).toContain("mcp__notes__erase");
    expect(w.sent("tool").filter((result) => !result.includes("Denied"))).toEqual(results);
  });

  test("a broken --mcp-config stops the run, and a broken .mcp.json only warns", async () => {
    const w = await workspace(["Done."], { ".mcp.json": '{\n  "mcpServers": {},\n}' });
    const stderr = expect.stringContaining(".mcp.json is not valid JSON at line 3");
    expect(await w.run(["go", "--mcp-config", ".mcp.json"])).toMatchObject({ code: 2, stderr });
    expect(await w.run(["go"])).toMatchObject({ code: 0, stderr });
  });

  test("of .mcp.json start only once agreed to, in that place and with that content", { timeout: 90_000 }, async () => {
    const w = await workspace(() => "Done.", { ".mcp.json": config(), "copy/.mcp.json": config() });
    const ask = async (answer) => {
      const t = terminal(w, ["go"]);
      await t.asks();
      expect(t.screen()).toContain("notes: runs node");
      expect(w.has("started")).toBe(false);
      await t.answer(answer);
      expect(await t.exited).toBe(0);
      return w.has("started");
    };
    const starts = async (...flags) => {
      rmSync(join(w.cwd, "started"), { force: true });
      expect((await w.run(["go", ...flags])).code).toBe(0);
      return w.has("started") || w.has("copy/started");
    };

    expect((await w.run(["go", "--permission-mode", "bypassPermissions"])).stderr).toContain("--mcp-config .mcp.json");
    expect(await ask("n")).toBe(false);
    expect(await ask("y")).toBe(true);
    expect(await starts()).toBe(true);
    expect(await starts("--no-project")).toBe(false);
    expect(await starts("--cwd", "copy")).toBe(false);
    w.write(".mcp.json", config("--changed"));
    expect(await starts()).toBe(false);
    expect(await ask("y")).toBe(true);
  });
});
