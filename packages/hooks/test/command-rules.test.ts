import { describe, expect, test } from "vitest";
import { bash, dryBash, type Setup, stub, verdict } from "./support.ts";

const judge = (command: string, permissions: Setup["permissions"], setup: Setup = {}) =>
  verdict(bash(command), { tools: [dryBash], permissions, ...setup });

describe("a deny rule, even in bypassPermissions", () => {
  const denying = (command: string) =>
    judge(command, { deny: ["Bash(touch *)", "Bash(git push *)"] }, { permissionMode: "bypassPermissions" });

  test.each([
    "touch",
    "echo a && touch m",
    "echo a || touch m",
    "echo a; touch m",
    "echo a | touch m",
    "echo a |& touch m",
    "echo a & touch m",
    "echo a\ntouch m",
    "echo $(touch m)",
    'echo "`touch m`"',
    "cat <(touch m)",
    "cat <<EOF\n$(touch m)\nEOF",
    "echo a > $(touch m)",
    "echo $" + "{x:-$(touch m)}",
    "x=$(touch m)",
    "(touch m)",
    "{ touch m; }",
    "! time touch m",
    "if true; then touch m; fi",
    "for x in a; do touch m; done",
    "case a in a) touch m;; esac",
    "f() { touch m; }; f",
    "A=1 touch m",
    "  touch   m",
    ">out touch m",
    "/usr/bin/touch m",
    "~/bin/touch m",
    "TOUCH m",
    "'touch' m",
    't"ou"ch m',
    "\\touch m",
    "tou\\\nch m",
    "$'\\x74ouch' m",
    "$'touch\\0x' m",
    "env -S 'touch m'",
    "env touch m",
    "env -i -u X A=1 touch m",
    "/usr/bin/env -- touch m",
    "command -p touch m",
    "exec -a x touch m",
    "sudo -u root nice -n 5 timeout -s KILL 5 touch m",
    "echo m | xargs -n1 touch",
    "echo m | xargs -I {} touch {}",
    "find . -name x -exec touch {} \\;",
    "bash -c 'touch m'",
    "sh -ec 'echo a; touch m'",
    "bash -o pipefail -c \"sh -c 'touch m'\"",
    "zsh -c 'touch m'",
    "eval touch m",
    "builtin eval 'touch m'",
    "trap 'touch m' EXIT",
    "flock lock -c 'touch m'",
    "git  'push' origin",
  ])("denies %j", async (command) => expect(await denying(command)).toBe("deny"));

  test.each([
    "echo 'unclosed",
    "echo $(if)",
    "$X m",
    "$(echo touch) m",
    "/usr/bin/tou?h m",
    "{touch,m}",
    "HOME=touch; ~ m",
    "env $X",
    "timeout --signal KILL 5 touch m",
    'eval "$X"',
    'bash -c "$X"',
    "echo touch m | bash",
    "bash <<< 'touch m'",
    "source <(echo touch m)",
    "sh script.sh",
    "echo touch m | xargs env",
    "echo touch | xargs -I X X m",
    "find /usr/bin -name touch -exec {} m \\;",
    "alias t=touch",
    "hash -p /usr/bin/touch ls; ls m",
    "x='a[$(touch m)]'; echo $((x))",
    "[[ 'a[$(touch m)]' -eq 0 ]]",
    "printf -v 'a[$(touch m)]' x",
    "test -v 'a[$(touch m)]'",
    "declare -i x='a[$(touch m)]'",
    "x='$(touch m)'; echo $" + "{x@P}",
    "PS4='$(touch m)'; set -x; echo",
    "env BASH_ENV='$(touch m)' bash -c :",
    "cat <<E\n$" + "{x:-'$(touch m)'}\nE",
    "echo $(( '$(touch m)' )\\\n)",
    "git $X origin",
    "git -C . push",
    `${"env ".repeat(50)}touch m`,
  ])("asks about %j, which it cannot judge", async (command) => expect(await denying(command)).toBe("ask"));

  test.each([
    "echo touch m",
    "echo 'a && touch m'",
    "echo a # ; touch m",
    "cat <<'EOF'\n$(touch m)\nEOF",
    "touchy m",
    "command -v touch",
    "xargs -0 grep touch",
    'echo "$HOME" *.ts $((1 + 2))',
    '[ -f "$x" ] && export A="$B"',
    "git commit -m push",
    'git log "$X"',
    "find . -name '*.ts' -exec wc -l {} +",
  ])("lets %j run", async (command) => expect(await denying(command)).toBe("allow"));
});

describe("allow rules", () => {
  const allow = ["echo *", "pwd", "ls *", "npm run test:*", "env *", "xargs *", "find *", "bash *", "sudo apt *"];
  const allowing = (command: string) => judge(command, { allow: allow.map((rule) => `Bash(${rule})`) });

  test.each([
    "pwd; echo a",
    "echo $(pwd) | ls",
    "ls",
    "'ls' *.ts",
    "echo a 2>&1 >/dev/null",
    "echo a < in",
    "npm run test",
    "npm run test -- -u",
    "npm run test:unit",
    "env echo a",
    "ls | xargs echo",
    "bash -c 'pwd && ls'",
    "bash build.sh",
    "sudo apt update",
    "for f in a b; do echo $f; done",
  ])("cover %j", async (command) => expect(await allowing(command)).toBe("allow"));

  test.each([
    "rm m",
    "lsof",
    "pwd -P",
    "npm run tests",
    "echo a && rm m",
    "echo $(rm m)",
    "echo a > m",
    "echo a >> m",
    "echo a &> m",
    "echo a >& m",
    "{ echo a; } > m",
    "bash -c 'echo a > m'",
    "> m",
    "echo 'unclosed",
    "./echo a",
    "'echo a/../x'",
    "PATH=. ls",
    "PATH=.; ls",
    "for PATH in .; do ls; done",
    "env PATH=. ls",
    "env rm m",
    "ls | xargs rm",
    "ls | xargs pwd",
    "find . -exec rm {} +",
    "bash -c 'rm m'",
    "echo rm m | bash",
    "sudo ls",
    "command ls",
    "$X",
    "",
  ])("leave %j to approval", async (command) => expect(await allowing(command || "# nothing")).toBe("ask"));

  test("a wildcard may stand anywhere, and an escaped one is a star", async () => {
    expect(await judge("pnpm install", { allow: ["Bash(* install)"] })).toBe("allow");
    expect(await judge("psql -c 'DROP TABLE x'", { deny: ["Bash(*DROP TABLE*)"] })).toBe("deny");
    expect(await judge("rm *.tmp", { allow: ["Bash(rm \\*.tmp)"] })).toBe("allow");
    expect(await judge("rm -r src a.tmp", { allow: ["Bash(rm \\*.tmp)"] })).toBe("ask");
  });

  test("a rule may spell out variables", async () => {
    expect(await judge("CI=1 npm test", { allow: ["Bash(CI=1 npm test)"] })).toBe("allow");
    expect(await judge("CI=1 PATH=. npm test", { allow: ["Bash(CI=* npm test)"] })).toBe("ask");
  });

  test("a script that a rule allows runs beside deny rules", async () => {
    expect(await judge("sh build.sh", { allow: ["Bash(sh build.sh)"], deny: ["Bash(rm *)"] })).toBe("allow");
  });

  test.each(["Bash", "Bash(*)"])("%s covers every call", async (rule) => {
    expect(await judge("$X > m", { allow: [rule] }, { permissionMode: "acceptEdits" })).toBe("allow");
  });

  test("a miss runs in bypassPermissions", async () => {
    expect(await judge("rm m > x", { allow: ["Bash(pwd)"] }, { permissionMode: "bypassPermissions" })).toBe("allow");
  });
});

test("an ask rule outranks an allow rule, and a deny rule both", async () => {
  const rules = { allow: ["Bash(git *)"], ask: ["Bash(git push *)"], deny: ["Bash(git push --force *)"] };
  expect(await judge("git status", rules)).toBe("allow");
  expect(await judge("git status; git push", rules)).toBe("ask");
  expect(await judge("git push --force", rules)).toBe("deny");
});

test("a Bash tool that does not say what it runs is asked about", async () => {
  expect(await verdict({ name: "Bash" }, { tools: [stub("Bash")], permissions: { deny: ["Bash(rm *)"] } })).toBe("ask");
});

test("huge and deeply nested commands are judged without hanging", async () => {
  const deny = ["Bash(touch *)", "Bash(*a*a*a*a*a*b)"];
  expect(await judge(`${"echo aaaa; ".repeat(5000)}touch m`, { deny })).toBe("deny");
  expect(await judge(`echo ${"a".repeat(500_000)}`, { deny })).toBe("allow");
  expect(await judge(`${"echo $(".repeat(5000)}touch m${")".repeat(5000)}`, { deny })).toBe("ask");
  expect(await judge(`${"eval ".repeat(5000)}touch m`, { deny })).toBe("ask");
});
