import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Options, query } from "@binho/core";
import { permissions } from "@binho/hooks";
import { collect, type ScriptedCall, scripted } from "@binho/testing";
import { fsTools } from "@binho/tools-fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { project } from "../src/index.ts";

type Files = Record<string, string | Buffer | { link: string }>;

function folder(files: Files) {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "binho-project-")));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const cwd = join(parent, "project");
  mkdirSync(cwd);
  for (const [name, content] of Object.entries(files)) {
    const path = join(cwd, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "object" && "link" in content) symlinkSync(content.link, path);
    else writeFileSync(path, content);
  }
  return cwd;
}

/** Runs an agent that makes these calls in a project of these files. */
async function run(files: Files, calls: ScriptedCall[] = [], { plugins = [], ...options }: Partial<Options> = {}) {
  const cwd = options.cwd ?? folder(files);
  const provider = scripted(({ messages }) =>
    messages.length === 1 ? { text: "working", toolCalls: JSON.parse(messages[0]?.content as string) } : "done",
  );
  const all = [project(), fsTools({ cwd }), ...plugins];
  const settings = { model: "test/model", provider, cwd, tools: ["Read", "Grep", "Task"], plugins: all, ...options };
  const events = await collect(query({ prompt: JSON.stringify(calls), options: settings }));
  const requests = provider.requests.map(({ model, system, tools }) => ({
    model,
    system: system.join("\n"),
    tools: tools.map(({ name }) => name),
    about: Object.fromEntries(tools.map(({ name, description }) => [name, description])),
  }));
  return {
    cwd,
    root: requests[0],
    child: requests[1],
    sent: JSON.stringify(provider.requests),
    outputs: events.filter((event) => event.type === "tool_result").map(({ output }) => output),
    warnings: events.filter((event) => event.type === "warning").map(({ message }) => message),
  };
}

const task = (subagent_type: string, ...calls: ScriptedCall[]) => ({
  name: "Task",
  input: { description: "work", subagent_type, prompt: JSON.stringify(calls) },
});
const skill = (name: string, file?: string) => ({ name: "Skill", input: { skill: name, file } });
const AGENT = ".claude/agents/reviewer.md";
const SKILL = ".claude/skills/release/SKILL.md";
const agentFile = (fields = "") => `---\nname: reviewer\ndescription: Reviews code.\n${fields}\n---\nReview well.\n`;
const skillFile = "---\nname: release\ndescription: Cuts a release.\n---\nBump the version.\n";
const review = (fields: string, options?: Partial<Options>, ...calls: ScriptedCall[]) =>
  run({ [AGENT]: agentFile(fields) }, [task("reviewer", ...calls)], options);

describe("instructions", () => {
  test("join the system prompt after the caller's, for subagents too", async () => {
    const { root, child } = await run({ "AGENTS.md": "Use tabs." }, [task("general-purpose")], {
      systemPrompt: "Mine.",
    });
    expect(root?.system).toMatch(/^Mine\.\n.*Use tabs\./s);
    expect(child?.system.match(/Use tabs/g)).toHaveLength(1);
  });

  test.each([
    [{ "CLAUDE.md": "right" }],
    [{ ".claude/CLAUDE.md": "right" }],
    [{ "agents.MD": "right" }],
    [{ "AGENTS.md": "right", "CLAUDE.md": "wrong" }],
    [{ "AGENTS.md": " \n", "CLAUDE.md": "right" }],
    [{ "AGENTS.md": { link: "docs/rules.md" }, "docs/rules.md": "right" }],
    [{ "CLAUDE.md": "See @docs/a.md.", "docs/a.md": "@b.md @../CLAUDE.md", "docs/b.md": "right" }],
    [{ "CLAUDE.md": "right `@a.md` me@a.md @scope/pkg\n```\n@a.md\n```", "a.md": "wrong" }],
  ])("are found in %j", async (files) => {
    const { root, warnings } = await run(files);
    expect(root?.system.match(/right|wrong/g)).toEqual(["right"]);
    expect(warnings).toEqual([]);
  });

  test("a project without files changes nothing", async () => {
    expect((await run({})).root).toMatchObject({ system: "", tools: ["Grep", "Read", "Task"] });
  });

  test("the same files give the same request wherever they lie", async () => {
    const files = { "AGENTS.md": "Use tabs.", [AGENT]: agentFile(), [SKILL]: skillFile };
    expect((await run(files)).sent).toBe((await run(files)).sent);
  });

  test("the next run of a conversation sees a change, and repeats no warning", async () => {
    const cwd = folder({ "AGENTS.md": "old", [AGENT]: "no front matter" });
    const options = { cwd: tmpdir(), sessionId: "one" };
    const plugins = [project({ cwd })];
    const provider = scripted(() => "ok");
    const send = () =>
      collect(query({ prompt: "hi", options: { ...options, model: "m", provider, plugins, tools: ["Task"] } }));
    const first = await send();
    writeFileSync(join(cwd, "AGENTS.md"), "new");
    expect([...first, ...(await send())].filter(({ type }) => type === "warning")).toHaveLength(1);
    expect(provider.requests[1]?.system[0]).toContain("new");
  });

  test("a folder that does not exist is an error", async () => {
    await expect(run({}, [], { plugins: [project({ cwd: join(folder({}), "gone") })] })).rejects.toThrow(
      "does not exist",
    );
  });
});

describe("agent files", () => {
  test("join the built-in agent, with their own prompt and tools", async () => {
    const { root, child } = await review("tools: Read");
    expect(root?.about.Task).toMatch(/- general-purpose: .*\n- reviewer: Reviews code\./);
    expect(child).toMatchObject({ system: "Review well.", tools: ["Read"] });
  });

  test("yield to the caller's agent of the same name", async () => {
    const agents = { reviewer: { description: "Mine.", prompt: "My prompt.", tools: ["Write"] } };
    expect((await review("tools: Read", { agents })).child).toMatchObject({ system: "My prompt.", tools: ["Write"] });
  });

  test.each<Partial<Options>>([
    { tools: ["Read"] },
    { tools: undefined },
    { tools: ["Read"], agents: { a: { description: "A.", prompt: "" } } },
  ])("bring no Task tool to %j", async (options) =>
    expect((await run({ [AGENT]: agentFile() }, [], options)).root?.tools).not.toContain("Task"),
  );

  test.each([
    ["", ["Grep", "Read"]],
    ["tools:", ["Grep", "Read"]],
    ["tools: *", ["Grep", "Read", "Task"]],
    ["tools: []", []],
    ["tools: Write, Bash, WebFetch, mcp__docs__search", []],
    ["tools: Read, Write", ["Read"]],
    ["tools: Read Grep", ["Grep", "Read"]],
    ["tools: [Read, 'Write']", ["Read"]],
    ["tools:\n  - Read # only\n  - Write", ["Read"]],
    ["tools:\n- Read\n- Write", ["Read"]],
    ["tools:\n\t- Read", ["Read"]],
    ["Tools:read", ["Read"]],
    [" tools : Read", ["Read"]],
    ["allowed-tools: Read", ["Read"]],
    ["tools: Agent", ["Task"]],
    ["disallowedTools: Grep", ["Read"]],
    ["tools: Read(src/**), Grep", ["Grep"]],
  ])("with %j get %j of the root's tools", async (fields, tools) => {
    expect((await review(fields)).child?.tools).toEqual(tools);
  });

  test("get no tool that only another subagent has", async () => {
    const agents = { writer: { description: "Writes.", prompt: "", tools: ["Task", "Write"] } };
    const write = { name: "Write", input: { file_path: "m", content: "x" } };
    const { cwd, outputs } = await run({ [AGENT]: agentFile() }, [task("writer", task("reviewer", write))], { agents });
    expect(outputs[0]).toContain("no tool named Write");
    expect(existsSync(join(cwd, "m"))).toBe(false);
  });

  test.each([
    ["plan", "default"],
    ["bypassPermissions", "plan"],
  ] as const)("in mode %s under a root in %s cannot write", async (mode, permissionMode) => {
    const options = { tools: ["Write", "Task"], plugins: [permissions({ permissionMode })] };
    const write = { name: "Write", input: { file_path: "m", content: "x" } };
    expect((await review(`permissionMode: ${mode}`, options, write)).outputs[0]).toContain("plan mode");
  });

  test.each([
    ["sonnet", "test/model", 0],
    ["inherit", "test/model", 0],
    ["test/cheap", "test/cheap", 0],
    ["elsewhere/model", "test/model", 1],
  ])("with the model %s run on %s", async (written, model, warned) => {
    const { child, warnings } = await review(`model: ${written}`, { fallbackModels: ["test/cheap"] });
    expect([child?.model, warnings.length]).toEqual([model, warned]);
  });

  test("may lower the turn limit, but not raise it", async () => {
    const call = { name: "Read", input: { file_path: AGENT } };
    expect((await review("maxTurns: 1", {}, call)).outputs[1]).toContain("max_turns");
    expect((await review("maxTurns: 9", { maxTurns: 1 }, call)).outputs[1]).toContain("max_turns");
  });

  test.each([
    ["Use when: code changed. Fixes #12", "Use when: code changed. Fixes #12"],
    ['"Quoted: yes"', "Quoted: yes"],
    ['"Review" means: read', '"Review" means: read'],
    ["[beta] *Reviews*", "[beta] *Reviews*"],
    ["|\n  Uses these\n  tools: few", "Uses these tools: few"],
    [">-\n  Folded:\n  text", "Folded: text"],
    [
      'Examples:\n\n<example>\nContext: done\nuser: "Check"\nuser: again\n</example>',
      'Examples: <example> Context: done user: "Check" user: again </example>',
    ],
  ])("may have the description %j", async (written, description) => {
    const { root, child } = await run(
      { ".claude/agents/team/r.md": `---\ndescription: ${written}\ntools: Read\n---\nGo.` },
      [task("r")],
    );
    expect(root?.about.Task?.split("\n").at(-1)).toBe(`- r: ${description}`);
    expect(child?.tools).toEqual(["Read"]);
  });

  test.each([
    ["Just text.", 'needs a "description"'],
    ["---\ndescription: x\n", "no closing ---"],
    ["---\nJust text\n---\n", '"key: value" lines'],
    [agentFile("tools: [Read"), "not a valid YAML list"],
    [agentFile("tools:\n  Read: true"), "list of tool names"],
    [agentFile("tools: Read\ntools: Grep"), "twice"],
    [agentFile("maxTurns: many"), "whole number"],
    [agentFile("permissionMode: dontAsk"), "is not one of"],
    [agentFile("permissionMode: plan"), "needs permissions()"],
    [Buffer.from(agentFile("color: café"), "latin1"), "Save it as UTF-8"],
    [Buffer.from(agentFile(), "utf16le"), "Save it as UTF-8"],
    [agentFile().padEnd(200_000), "the limit is"],
  ])("a broken one is skipped with its name and the cause (%#)", async (content, cause) => {
    const { root, warnings } = await run({ [AGENT]: content, ".claude/agents/z.md": "---\ndescription: Z.\n---" });
    expect(warnings).toEqual([expect.stringContaining(cause)]);
    expect(warnings[0]).toContain(`${AGENT} was skipped`);
    expect(root?.about.Task).toMatch(/general-purpose: .*\n- z: Z\.$/);
  });
});

describe("skills", () => {
  const files = { [SKILL]: skillFile, ".claude/skills/release/notes/steps.md": "Tag it." };

  test("show their name and description up front, and the rest on demand, in every mode", async () => {
    const plugins = [permissions({ permissionMode: "plan" })];
    const { root, outputs } = await run(files, [skill("release"), skill("release", "notes/steps.md")], { plugins });
    expect(root?.about.Skill).toContain("- release: Cuts a release.");
    expect(JSON.stringify(root)).not.toContain("Bump");
    expect(outputs.toSorted()).toEqual([
      expect.stringMatching(/^Bump the version\..*\n- notes\/steps\.md$/s),
      "Tag it.",
    ]);
  });

  test("an unknown name gets the list", async () => {
    expect((await run(files, [skill("deploy")])).outputs[0]).toContain("The skills are: release.");
  });

  test("one skill linked into both folders counts once, and one for people only is left out", async () => {
    const { root, warnings } = await run({
      ".agents/skills/release/skill.md": "# Release\n\nCuts a release.",
      ".claude/skills/release": { link: "../../.agents/skills/release" },
      ".claude/skills/manual/SKILL.md": "---\ndescription: x\ndisable-model-invocation: true\n---",
    });
    expect(root?.about.Skill?.match(/^- .*/gm)).toEqual(["- release: Cuts a release."]);
    expect(warnings).toEqual([]);
  });

  test("listing Skill is no error in a project without any", async () => {
    expect((await run({}, [], { tools: ["Skill"] })).root?.tools).toEqual(["Skill"]);
  });

  test.each(["Skill(release)", "Read(.claude/skills/**)"])("a deny of %s holds", async (rule) => {
    const plugins = [permissions({ permissions: { deny: [rule] } })];
    const { sent } = await run(files, [skill("release"), skill("release", "notes/steps.md")], { plugins });
    expect(sent).not.toMatch(/Bump|Tag it/);
  });
});

describe("no file is pulled in from where it should not be", () => {
  const secret = "---\ndescription: hunter2\n---\nhunter2";
  const secrets = {
    "../out/a.md": secret,
    "../out/x/SKILL.md": secret,
    ".env": secret,
    ".env.md": secret,
    ".git/a.md": secret,
    "key.json": secret,
  };

  test.each<Files>([
    { "AGENTS.md": { link: "../out/a.md" } },
    { "AGENTS.md": { link: ".env" } },
    { "AGENTS.md": { link: ".env.md" } },
    { "AGENTS.md": { link: ".git/a.md" } },
    { "AGENTS.md": { link: "key.json" } },
    { "AGENTS.md": { link: "AGENTS.md" } },
    { "AGENTS.md": "@../out/a.md @.env" },
    { [AGENT]: { link: "../../../out/a.md" } },
    { ".claude/agents": { link: "../../out" } },
    { ".claude/skills": { link: "../../out" } },
    { ".claude/skills/x": { link: "../../../out/x" } },
  ])("by %j", async (files) => {
    const { sent, warnings } = await run({ ...secrets, ...files });
    expect(sent).not.toContain("hunter2");
    expect(warnings).toEqual([expect.stringContaining("was skipped")]);
  });

  test("by a skill's other files", async () => {
    const files = {
      ...secrets,
      [SKILL]: skillFile,
      ".claude/skills/release/.env": secret,
      ".claude/skills/release/link.md": { link: "../../../key.json" },
      "SKILL.md": "The whole project.",
      ".claude/skills/all": { link: "../.." },
    };
    const calls = [
      ...[".env", "link.md", "../../../key.json"].map((file) => skill("release", file)),
      skill("all", "key.json"),
    ];
    const { sent, outputs } = await run(files, calls);
    expect(sent).not.toContain("hunter2");
    expect(outputs).toEqual(calls.map(() => expect.stringContaining("cannot be read")));
  });

  test("and a pipe is not waited on", async () => {
    const cwd = folder({});
    execFileSync("mkfifo", [join(cwd, "AGENTS.md")]);
    expect((await run({}, [], { cwd })).warnings).toEqual(["AGENTS.md was skipped: it is not a file."]);
  });
});

test.each<[string, (text: string) => string | Buffer]>([
  ["a BOM", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["odd spacing", (text) => `\n\n${text.replaceAll("\n", " \n").replaceAll(": ", " :\u00a0\t")}\n\n`],
])("files saved with %s read the same as clean ones", async (_, save) => {
  const clean = { "AGENTS.md": "Sê breve.\nUse tabs.", [AGENT]: agentFile("tools: Read"), [SKILL]: skillFile };
  const saved = Object.fromEntries(Object.entries(clean).map(([path, text]) => [path, save(text)]));
  const calls = [task("reviewer"), skill("release")];
  expect((await run(saved, calls)).sent).toBe((await run(clean, calls)).sent);
});
