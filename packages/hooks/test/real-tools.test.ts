import { spawnSync } from "node:child_process";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fsTools } from "@binho/tools-fs";
import { shellTools } from "@binho/tools-shell";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { suggestRules } from "../src/index.ts";
import { bash, dryBash, folder, read, run, type Setup, task, verdict, write } from "./support.ts";

const FILES = [
  "private.txt",
  "public.txt",
  "secrets/key.txt",
  "secrets/deep/.hidden",
  "secrets/line\nbreak.pem",
  "src/a.ts",
  "src/private.txt",
  "app/(auth)/[id]/page.ts",
  "vault/token.txt",
];

function workspace() {
  const cwd = folder(Object.fromEntries(FILES.map((path) => [path, `marker in ${path}`])));
  const link = (path: string, target: string) => symlinkSync(target, join(cwd, path));
  link("src/door", "../secrets");
  link("src/shortcut.txt", "../secrets/key.txt");
  link("src/dangling.txt", "../secrets/new.txt");
  link("alias", "vault");
  return { cwd, plugins: [fsTools({ cwd }), shellTools({ cwd })] };
}

const grep = (path = ".") => ({ name: "Grep", input: { pattern: "marker", path, output_mode: "content" } });

describe("path rules", () => {
  test.each([
    ["./secrets/**", "secrets/key.txt", "deny"],
    ["./secrets/**", "secrets/deep/.hidden", "deny"],
    ["./secrets/**", "src/../secrets/key.txt", "deny"],
    ["./secrets/**", "SECRETS/key.txt", "deny"],
    ["./secrets/**", "src/door/key.txt", "deny"],
    ["./secrets/**", "src/shortcut.txt", "deny"],
    ["./secrets/**", "src/a.ts", "allow"],
    ["src/**", "src/shortcut.txt", "deny"],
    ["alias/**", "vault/token.txt", "deny"],
    ["secrets", "secrets/key.txt", "deny"],
    ["secrets/", "secrets/key.txt", "deny"],
    ["secrets/*", "secrets/deep/.hidden", "deny"],
    ["secret", "secrets/key.txt", "allow"],
    ["private.txt", "src/private.txt", "deny"],
    ["./private.txt", "src/private.txt", "allow"],
    ["/private.txt", "private.txt", "deny"],
    ["**/deep/**", "secrets/deep/.hidden", "deny"],
    ["*.pem", "secrets/line\nbreak.pem", "deny"],
    ["*.{pem,ts}", "src/a.ts", "deny"],
    ["src/[!b].ts", "src/a.ts", "deny"],
    ["src/*.ts", "src/private.txt", "allow"],
    ["*/(auth)/[id]/**", "app/(auth)/[id]/page.ts", "deny"],
    ["/$CWD/secrets/**", "secrets/key.txt", "deny"],
    ["$CWD/secrets/**", "secrets/key.txt", "deny"],
    ["~/secrets/**", "secrets/key.txt", "deny"],
    ["binho-hooks-*", "public.txt", "allow"],
    [".", "public.txt", "deny"],
    ["**", "public.txt", "deny"],
  ])("under a deny of Read(%s), reading %j is a case of %s", async (pattern, path, expected) => {
    const setup = workspace();
    vi.stubEnv("HOME", setup.cwd);
    onTestFinished(() => void vi.unstubAllEnvs());
    const permissions = { deny: [`Read(${pattern.replace("$CWD", setup.cwd)})`] };
    expect(await verdict(read(path), { ...setup, permissions })).toBe(expected);
  });

  test.each([
    ["src/new.ts", "allow"],
    ["src/deep/new.ts", "allow"],
    ["new.ts", "ask"],
    ["src2/new.ts", "ask"],
    ["src/../new.ts", "ask"],
    ["src/door/new.txt", "ask"],
    ["src/dangling.txt", "ask"],
    ["alias/new.txt", "ask"],
  ])("under an allow of Edit(src/**) and Edit(alias/**), writing %s is a case of %s", async (path, expected) => {
    const permissions = { allow: ["Edit(src/**)", "Edit(alias/**)"] };
    expect(await verdict(write(path), { ...workspace(), permissions })).toBe(expected);
  });

  test("a write through a dangling link is judged by its target", async () => {
    const permissions = { deny: ["Edit(secrets/**)"] };
    expect(await verdict(write("src/dangling.txt"), { ...workspace(), permissions })).toBe("deny");
  });

  test("rules hold when the working directory is itself a link", async () => {
    const cwd = join(folder(), "link");
    symlinkSync(workspace().cwd, cwd);
    const setup = {
      cwd,
      plugins: [fsTools({ cwd })],
      permissions: { allow: ["Edit(src/**)"], deny: ["Read(secrets/**)"] },
    };
    expect(await verdict(write("src/new.ts"), setup)).toBe("allow");
    expect((await run([grep()], setup)).outputs[0]).not.toContain("key.txt");
  });

  test("a name that matches at any depth is denied in other directories too", async () => {
    const [cwd, other] = [folder(), folder({ "a.pem": "key" })];
    const setup = { cwd, plugins: [fsTools({ cwd, additionalDirectories: [other] })] };
    expect(await verdict(read(join(other, "a.pem")), { ...setup, permissions: { deny: ["Read(*.pem)"] } })).toBe(
      "deny",
    );
  });

  test("a bare Edit covers Write, and a bare Read covers Grep", async () => {
    expect(await verdict(write("new.ts"), { ...workspace(), permissions: { deny: ["Edit"] } })).toBe("deny");
    expect(await verdict(grep(), { ...workspace(), permissions: { deny: ["Read"] } })).toBe("deny");
  });

  test.each(["deny", "ask"])("a read rule under %s hides a file from Grep and Glob, in subagents too", async (list) => {
    const { outputs } = await run([grep(), { name: "Glob", input: { pattern: "**/*.txt" } }, task("worker", grep())], {
      ...workspace(),
      agents: { worker: { description: "Works.", prompt: "Work." } },
      permissions: { [list]: ["Read(private.txt)", "Read(alias/**)", "Read(secrets/**)"] },
    });
    const searches = outputs.filter((output) => output !== "done");
    expect(searches).toHaveLength(3);
    for (const output of searches) {
      expect(output).toContain("public.txt");
      expect(output).not.toMatch(/private|token|secrets|shortcut/);
    }
  });

  test("a search that an ask rule sent for approval shows what was approved", async () => {
    const setup = { ...workspace(), permissions: { ask: ["Read(secrets/**)"] }, approvalCallback: () => true };
    expect((await run([grep("secrets")], setup)).outputs[0]).toContain("key.txt");
  });

  test("the rule offered for a write covers that file alone", async () => {
    const setup = workspace();
    let allow: string[] = [];
    await run([write("app/(auth)/[id]/*.ts")], {
      ...setup,
      permissions: { ask: ["Edit"] },
      async approvalCallback(toolName, toolInput, ctx) {
        allow = await suggestRules({ toolName, toolInput }, ctx);
        return false;
      },
    });
    expect(allow).toEqual(["Edit(./app/(auth)/\\[id\\]/\\*.ts)"]);
    expect(await verdict(write("app/(auth)/[id]/*.ts"), { ...setup, permissions: { allow } })).toBe("allow");
    expect(await verdict(write("app/(auth)/[id]/b.ts"), { ...setup, permissions: { allow } })).toBe("ask");
  });
});

test("each part of a chain is judged", async () => {
  const setup = { ...workspace(), permissions: { allow: ["Bash(echo *)", "Bash(pwd)"], deny: ["Bash(touch *)"] } };
  const { outputs } = await run([bash("echo a && touch m"), bash("pwd; echo a"), bash("echo 'a")], setup);
  expect(outputs).toEqual([
    expect.stringContaining("Bash(touch *) forbids"),
    expect.stringContaining(`${setup.cwd}\na`),
    expect.stringContaining("needs approval"),
  ]);
  expect(existsSync(join(setup.cwd, "m"))).toBe(false);
});

test("an unlisted tool is neither offered nor run, even in bypassPermissions", async () => {
  const setup = workspace();
  const { requests } = await run([write("m")], { ...setup, tools: ["Read"], permissionMode: "bypassPermissions" });
  expect(requests[0]?.tools.map(({ name }) => name)).toEqual(["Read"]);
  expect(existsSync(join(setup.cwd, "m"))).toBe(false);
});

test("a child writes under a parent that only delegates, but not under one in plan mode", async () => {
  const setup = {
    ...workspace(),
    tools: ["Task"],
    agents: { w: { description: "Writes.", prompt: "", tools: ["Write"] } },
  };
  await run([task("w", write("a"))], { ...setup, permissionMode: "plan" });
  await run([task("w", write("b"))], setup);
  expect(["a", "b"].map((name) => existsSync(join(setup.cwd, name)))).toEqual([false, true]);
});

test("no compound command runs a part that is denied, or that is not allowed", { timeout: 60_000 }, async () => {
  const quote = (code: string) => `'${code.replaceAll("'", "'\\''")}'`;
  const spelled = fc.constantFrom(
    "touch",
    "'touch'",
    't"ou"ch',
    "\\touch",
    "$'\\164ouch'",
    "$(echo touch)",
    "{touch,}",
  );
  const prefix = fc.constantFrom(
    "",
    "",
    "A=1 ",
    "env ",
    "env -u A B=1 ",
    "command ",
    "nice -n 1 ",
    "timeout 9 ",
    "xargs ",
  );
  const harmless = fc.constantFrom(
    "echo a",
    "true",
    "false",
    "pwd",
    "echo touch m",
    "echo 'a; touch m'",
    "echo \\; touch m",
  );
  const program = fc.oneof(
    harmless,
    fc.tuple(prefix, spelled).map(([before, name]) => `${before}${name} m`),
  );
  const around = fc.constantFrom<(code: string) => string>(
    (code) => `( ${code} )`,
    (code) => `{ ${code}; }`,
    (code) => `echo $( ${code} )`,
    (code) => `echo "$( ${code} )"`,
    (code) => `echo \`${code.replace(/[\\`]/g, "\\$&")}\``,
    (code) => `echo \${x:-$( ${code} )}`,
    (code) => `cat <( ${code} )`,
    (code) => `cat <<< "$( ${code} )"`,
    (code) => `[[ -n $( ${code} ) ]]`,
    (code) => `if ${code}; then true; fi`,
    (code) => `for x in a; do ${code}; done`,
    (code) => `case a in a) ${code};; esac`,
    (code) => `echo ${quote(code)}`,
    (code) => `eval ${quote(code)}`,
    (code) => `bash -c ${quote(code)}`,
    (code) => `echo ${quote(code)} | bash`,
    (code) => `x=${quote(code)}; eval "$x"`,
    (code) => `( trap ${quote(code)} EXIT )`,
    (code) => `find . -maxdepth 0 -exec bash -c ${quote(code)} \\;`,
    (code) => `x=${quote(`a[$( ${code} )]`)}; echo $((x))`,
  );
  const { line } = fc.letrec<{ line: string }>((tie) => ({
    line: fc.oneof(
      { maxDepth: 3 },
      program,
      fc.tuple(around, tie("line")).map(([wrap, inner]) => wrap(inner)),
      fc
        .tuple(tie("line"), fc.constantFrom(" && ", " || ", "; ", " | ", "\n"), tie("line"))
        .map((parts) => parts.join("")),
    ),
  }));
  const others = "echo true false pwd cat env command nice timeout xargs eval bash find trap".split(" ");
  const policies: Setup[] = [
    { permissionMode: "bypassPermissions", permissions: { deny: ["Bash(touch *)"] } },
    { permissions: { allow: others.map((name) => `Bash(${name} *)`) } },
  ];
  const cwd = folder();
  const tally = { touched: 0, allowed: 0 };
  const holds = fc.asyncProperty(line, async (command) => {
    rmSync(join(cwd, "m"), { force: true });
    spawnSync("bash", ["-c", command], { cwd, input: "" });
    const touched = existsSync(join(cwd, "m"));
    const verdicts = await Promise.all(
      policies.map((policy) => verdict(bash(command), { tools: [dryBash], ...policy })),
    );
    if (touched) expect(verdicts).not.toContain("allow");
    tally.touched += Number(touched);
    tally.allowed += Number(verdicts.every((each) => each === "allow"));
  });
  await fc.assert(holds, { seed: 8, numRuns: 300 });
  // Neither a judge that refuses everything nor a shell that runs nothing may pass.
  expect(tally.touched).toBeGreaterThan(60);
  expect(tally.allowed).toBeGreaterThan(30);
});
