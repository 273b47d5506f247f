import { existsSync, rmdirSync, statSync, writeFileSync } from "node:fs";
import { collect } from "@binho/testing";
import { expect, it, vi } from "vitest";
import { shellTools } from "../src/index.ts";
import { folder, play, start } from "./support.ts";

it.each([
  ["both streams, in order", "echo a; echo b >&2; echo c", "a\nb\nc\n"],
  ["a stream opened by name", "echo a >/dev/stderr; echo b >/dev/stdout", "a\nb\n"],
  ["an exit code", "echo no; exit 3", "! no\n[Exit code 3]"],
  ["a signal", "kill -KILL $$", "! [Ended by SIGKILL]"],
  ["a here-document", "cat <<'X'\n$HOME `id` \\n\nX", "$HOME `id` \\n\n"],
  ["a character that comes in two writes", "printf '\\303'; sleep 0.05; printf '\\261'", "ñ"],
  ["a last comment", "echo a # b", "a\n"],
  ["no arguments of ours", 'echo "$#"', "0\n"],
  ["closed input", "read x; echo $?", "1\n"],
  ["no terminal", "{ : </dev/tty; } 2>/dev/null || echo none", "none\n"],
])("gives just what was printed, with %s", async (_, command, output) => {
  expect(await play([command])).toEqual([output]);
});

it("does not wait for an editor", async () => {
  const [output] = await play(["git init -q && git -c user.name=t -c user.email=t@example.com commit --allow-empty"]);
  expect(output).toMatch(/^! .*empty commit message/s);
});

it("carries the directory over, even past an exit or a trap, and no variable", async () => {
  const cwd = folder();
  const outputs = await play(["mkdir -p 'a b/c'; cd 'a b'; export X=1; exit", "trap '' EXIT; cd c", 'echo "$PWD$X"'], {
    cwd,
  });
  expect(outputs).toEqual([
    `[The shell is now in ${cwd}/a b.]`,
    `[The shell is now in ${cwd}/a b/c.]`,
    `${cwd}/a b/c\n`,
  ]);
});

it("goes back to the root when a command deletes its directory, and says so", async () => {
  const cwd = folder();
  const [, removed, after] = await play(["mkdir t && cd t", "rmdir ../t", "pwd"], { cwd });
  expect([removed, after]).toEqual([`[The directory ${cwd}/t is gone, so the shell is back in ${cwd}.]`, `${cwd}\n`]);
});

it("runs no command in the wrong place when the directory went between calls", async () => {
  const cwd = folder();
  const remove = () => {
    rmdirSync(`${cwd}/t`);
    return "touch made";
  };
  const [, refused, after] = await play(["mkdir t && cd t", remove, "pwd; ls"], { cwd });
  expect([refused, after]).toEqual([expect.stringMatching(/^! Not run\. .* is gone/), `${cwd}\n`]);
});

it("keeps the two ends of a long output, and all of it in a private file until the run ends", async () => {
  const spill = {};
  const count = (output) => {
    spill.path = /All of the output is in (\S+);/.exec(output)[1];
    spill.mode = statSync(spill.path).mode & 0o777;
    return `wc -l <${spill.path}`;
  };
  const [cut, lines] = await play(["seq 1 100000", count]);
  expect(cut).toMatch(/^1\n2\n.*\[558895 characters cut\..*\n99999\n100000\n$/s);
  expect([Number(lines), spill.mode, existsSync(spill.path)]).toEqual([100_000, 0o600, false]);
});

it("keeps the end whole when it comes in small pieces", async () => {
  const [cut] = await play(["printf %40000s; for word in é ñ 😀; do sleep 0.02; printf $word; done"]);
  expect(cut.split("\n").at(-1)).toBe(`${" ".repeat(14_996)}éñ😀`);
});

it("caps the file too", async () => {
  const size = (output) => `wc -c <${/The start of the output is in (\S+);/.exec(output)[1]}`;
  const [cut, bytes] = await play(["yes | head -c 100000000", size]);
  expect(cut.length).toBeLessThan(30_200);
  expect(Number(bytes)).toBeLessThanOrEqual(64 * 2 ** 20);
});

it("shows output while the command is still running", async () => {
  const cwd = folder();
  const deltas = [];
  for await (const event of start(["echo first; until [ -e seen ]; do sleep 0.02; done; echo second"], { cwd })) {
    if (event.type !== "tool_progress") continue;
    deltas.push(event.delta);
    writeFileSync(`${cwd}/seen`, "");
  }
  expect(deltas).toEqual(["first\n", "second\n"]);
});

it("passes on no secret but those that env names", async () => {
  for (const name of ["OPENROUTER_API_KEY", "gh_token", "DB_PASSWORD", "GIVEN_KEY", "PLAIN", "DROPPED"])
    vi.stubEnv(name, "1");
  const command = 'echo "$OPENROUTER_API_KEY,$gh_token,$DB_PASSWORD,$GIVEN_KEY,$PLAIN,$DROPPED"';
  expect(await play([command], { env: { GIVEN_KEY: "2", DROPPED: undefined } })).toEqual([",,,2,1,\n"]);
});

it("refuses a command that cannot run, by cause", async () => {
  expect(await play([" ", "a\0b", `: ${"x".repeat(120_000)}`])).toEqual(
    [/is empty/, /NUL/, /may have 120000 bytes/].map((cause) => expect.stringMatching(cause)),
  );
  expect(await play(["true"], { env: { PATH: folder() } })).toEqual(["! Not run: bash is not on the PATH."]);
});

it("refuses a bad option by name", async () => {
  expect(() => shellTools({ env: ["A=1"] })).toThrow(/"env"/);
  await expect(collect(start([], { cwd: `${folder()}/none` }))).rejects.toThrow(/"cwd" names .* not a folder/);
});
