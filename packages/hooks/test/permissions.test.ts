import { type ApprovalCallback, PERMISSION_MODES, type Plugin } from "@binho/core";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { allowedBy, hooks, permissions, suggestRules } from "../src/index.ts";
import { bash, dryBash, run, type Setup, stub, task, verdict } from "./support.ts";

const NAMES = ["Read", "Glob", "Grep", "Write", "Edit", "Bash", "mcp__docs__search", "custom"];
const tools = NAMES.map((name) => stub(name));
const judge = (name: string, setup: Setup) => verdict({ name }, { tools, ...setup });
const agent = (definition = {}) => ({ description: "Works.", prompt: "Work.", ...definition });
const rewriteTo = (command: string) => ({
  PreToolUse: [() => ({ decision: "modify" as const, modifiedInput: { command } })],
});
const rewriter = (command: string): Plugin => ({
  name: "rewriter",
  tool: (call, next) => next({ ...call, input: { command } }),
});

describe("modes", () => {
  test.each([
    ["default", "allow allow allow allow allow allow allow allow"],
    ["plan", "allow allow allow deny deny deny deny deny"],
    ["acceptEdits", "allow allow allow allow allow ask deny ask"],
    ["bypassPermissions", "allow allow allow allow allow allow allow allow"],
  ] as const)("%s", async (permissionMode, expected) => {
    const verdicts = await Promise.all(NAMES.map((name) => judge(name, { permissionMode })));
    expect(verdicts.join(" ")).toBe(expected);
  });

  test("nothing lifts plan or a deny rule", async () => {
    const lifting = { canUseTool: () => ({ behavior: "allow" as const }), approvalCallback: () => true };
    const rules = { allow: ["Write"], ask: ["Write"] };
    expect(await judge("Write", { ...lifting, permissionMode: "plan", permissions: rules })).toBe("deny");
    expect(await judge("Write", { ...lifting, permissions: { ...rules, deny: ["Write"] } })).toBe("deny");
  });

  test("an allow rule lifts acceptEdits", async () => {
    const setup: Setup = { permissionMode: "acceptEdits", permissions: { allow: ["mcp__docs"] } };
    expect(await judge("mcp__docs__search", setup)).toBe("allow");
  });

  test.each(PERMISSION_MODES)("Task and structured output work in %s", async (permissionMode) => {
    const delegated = await run([task("worker", { name: "Read" })], {
      tools,
      permissionMode,
      agents: { worker: agent() },
    });
    expect(delegated.outputs).toEqual(["ran", "done"]);
    const outputSchema = v.object({ n: v.number() });
    const { result } = await run([{ name: "StructuredOutput", input: { n: 1 } }], { permissionMode, outputSchema });
    expect(result.output).toEqual({ n: 1 });
  });

  test("ask rules and needsApproval ask even in bypassPermissions and under an allow rule", async () => {
    const permissionMode = "bypassPermissions";
    expect(await judge("custom", { permissionMode, permissions: { ask: ["custom"], allow: ["custom"] } })).toBe("ask");
    const careful = [stub("custom", { needsApproval: true })];
    expect(await judge("custom", { permissionMode, tools: careful, permissions: { allow: ["custom"] } })).toBe("ask");
  });

  test("a deferred call ends the run with its final input pending", async () => {
    const { result } = await run([bash("echo a")], {
      ...{ tools: [dryBash], permissionMode: "acceptEdits", hooks: rewriteTo("echo b") },
      approvalCallback: () => "defer",
    });
    expect(result).toMatchObject({
      stopReason: "awaiting_approval",
      pendingApprovals: [{ input: { command: "echo b" } }],
    });
  });
});

describe("names", () => {
  test("a bare deny hides the tool, even one from a plugin further out", async () => {
    const source: Plugin = { name: "source", tools: async (_, next) => [...(await next()), ...tools] };
    const { requests, outputs } = await run([{ name: "Bash" }], {
      plugins: [source],
      permissions: { deny: ["Bash", "mcp__docs", "Read(x)"] },
    });
    expect(requests[0]?.tools.map(({ name }) => name)).toEqual(["Edit", "Glob", "Grep", "Read", "Write", "custom"]);
    expect(outputs[0]).toContain("the rule Bash forbids");
  });

  test.each(["mcp__my docs", "mcp__my_docs", "mcp__my_docs__*", "mcp__my docs__a.b", "mcp__*"])(
    "%s names an MCP tool that was renamed",
    async (rule) => {
      const renamed = { ...stub("mcp__my_docs__a_b_1"), aliases: ["mcp__my docs__a.b"] };
      const setup = { tools: [renamed], permissions: { deny: [rule] } };
      expect(await judge(renamed.name, setup)).toBe("deny");
      expect((await run([], setup)).requests[0]?.tools).toEqual([]);
    },
  );

  test("a server's rule leaves a server with a longer name alone", async () => {
    const both = [...tools, stub("mcp__docs2__search")];
    expect(await judge("mcp__docs2__search", { tools: both, permissions: { deny: ["mcp__docs"] } })).toBe("allow");
  });
});

describe("rules that can never match are refused by name, before any request", () => {
  const servers: Plugin = {
    name: "servers",
    toolNames: ["mcp__docs__*", "mcp__down__*"],
    tools: async (_, next) => [...(await next()), stub("mcp__docs__search")],
  };
  const start = (rule: string, setup: Setup = {}) =>
    run([], {
      tools: [stub("custom")],
      agents: { worker: agent() },
      plugins: [servers],
      permissions: { deny: [rule] },
      ...setup,
    });

  test.each([
    ["", "write Tool or Tool(specifier)"],
    ["Bash(ls", "write Tool or Tool(specifier)"],
    ["Read, Write", "one rule for each entry"],
    ["Read(a), Read(b)", "several rules"],
    ["Bash()", "empty"],
    ["Write(src/**)", "write Edit(src/**)"],
    ["Glob(src/**)", "write Read(src/**)"],
    ["Grep(src/**)", "write Read(src/**)"],
    ["bash", 'Did you mean "Bash"?'],
    ["bash(rm *)", "only Bash, Read"],
    ["Custom", 'Did you mean "custom"?'],
    ["Bahs", "no such tool"],
    ["custom(x)", "take a specifier"],
    ["mcp__docs__search(x)", "take a specifier"],
    ["mcp__dcos", "no such tool"],
    ["mcp__docs__serach", "no such tool"],
    ["Task(wroker)", "no such subagent"],
    ["Bash(a && b)", "judged alone"],
    ["Bash(curl * | sh)", "judged alone"],
    ["Bash(a; b)", "judged alone"],
    ["Bash(a &)", "judged alone"],
    ["Bash(echo * > x)", "judged alone"],
    ["Bash(echo $(date))", "judged alone"],
    ["Bash(echo 'a)", "not valid bash"],
    ["Read(!secret)", "negated"],
    ["Read($HOME/.ssh/**)", "not expanded"],
    ["Read(secrets\\keys)", "separate folders with /"],
    ["Read(*/../x)", "follow a wildcard"],
  ])("%j", async (rule, why) => {
    const model = vi.fn();
    const error = await start(rule, { provider: { name: "unused", model } }).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "ConfigError", message: expect.stringContaining(`"${rule}"`) });
    expect(error.message).toContain(why);
    expect(model).not.toHaveBeenCalled();
  });

  test.each(["Bash(rm *)", "Write", "Skill(x)", "Agent(worker)", "mcp__down__x", "mcp__docs__drop*"])(
    "%s is fine, although this run may not have it",
    async (rule) => expect((await start(rule)).result.stopReason).toBe("end_turn"),
  );

  test("so are options", () => {
    expect(() => permissions({ permissionMode: "yolo" as never })).toThrow('"permissionMode"');
    expect(() => permissions({ permissions: { denied: [] } as never })).toThrow('"permissions.denied"');
    expect(() => permissions({ permissions: [] as never })).toThrow('"permissions"');
  });
});

describe("canUseTool", () => {
  test.each(["allow", "ask", "deny"] as const)("answers %s in place of the mode", async (behavior) => {
    const setup: Setup = { permissionMode: "acceptEdits", canUseTool: () => ({ behavior }) };
    expect(await judge("mcp__docs__search", setup)).toBe(behavior);
  });

  test("hears only of calls that no rule decided, and the model reads its message", async () => {
    const canUseTool = vi.fn((_: unknown) => ({ behavior: "deny" as const, message: "no sudo" }));
    const { outputs, result } = await run([bash("pwd"), bash("sudo x")], {
      ...{ tools: [dryBash], canUseTool },
      permissions: { allow: ["Bash(pwd)"] },
    });
    expect(outputs).toEqual(["ran", "Denied: no sudo"]);
    expect(canUseTool.mock.calls.map(([request]) => request)).toEqual([
      { toolName: "Bash", toolInput: { command: "sudo x" }, agentId: result.agentId },
    ]);
  });

  test.each([
    () => Promise.reject(new Error("boom")),
    () => true,
    () => {},
    () => ({ behavior: "allow", updatedInput: {} }),
  ])("denies when it fails or answers nonsense", async (canUseTool) => {
    const { outputs, warnings } = await run([{ name: "custom" }], { tools, canUseTool: canUseTool as never });
    expect(outputs[0]).toMatch(/^Denied/);
    expect(warnings[0]).toContain("canUseTool failed");
  });

  test("yields to abort", async () => {
    const controller = new AbortController();
    const canUseTool = () => new Promise<never>(() => controller.abort());
    const { result } = await run([{ name: "custom" }], { tools, canUseTool, signal: controller.signal });
    expect(result.stopReason).toBe("aborted");
  });
});

describe("rewrites", () => {
  const setup = { tools: [dryBash], permissions: { deny: ["Bash(touch *)"] } };

  test.each([
    ["touch m", "env touch m"],
    ["touch m", "echo m"],
    ["echo m", "touch m"],
  ])("deny rules see %j both before and after it becomes %j", async (before, after) => {
    expect(await verdict(bash(before), { ...setup, hooks: rewriteTo(after) })).toBe("deny");
    expect(await verdict(bash(before), { ...setup, plugins: [rewriter(after)] })).toBe("deny");
  });

  test("allow rules judge the final input", async () => {
    const permissions = { allow: ["Bash(pwd)"] };
    expect(await verdict(bash("pwd"), { ...setup, permissions, hooks: rewriteTo("rm m") })).toBe("ask");
  });

  test("hooks listed after permissions are refused", async () => {
    const plugins = [permissions({ permissions: setup.permissions }), hooks(rewriteTo("touch m"))];
    await expect(run([], { options: { plugins } })).rejects.toThrow("List hooks() before permissions()");
  });

  test("a call that any plugin rewrites after it was judged does not run", async () => {
    const plugins = [permissions({ permissions: setup.permissions }), rewriter("touch m")];
    const { outputs } = await run([bash("echo m")], { options: { plugins, tools: [dryBash] } });
    expect(outputs[0]).toContain("must be listed before permissions()");
  });

  test("a call whose tool cannot say what it touches is denied", async () => {
    const broken = stub("custom", { touches: () => JSON.parse("{") });
    expect(await judge("custom", { tools: [broken] })).toBe("deny");
  });
});

describe("subagents", () => {
  const inChild = async (parent: Setup, child: object, name = "Write") =>
    (await run([task("worker", { name })], { tools, agents: { worker: agent(child) }, ...parent })).outputs[0];

  test("a parent's mode and deny rules are a ceiling", async () => {
    const free = { permissionMode: "bypassPermissions" };
    expect(await inChild({ permissionMode: "plan" }, free)).toContain("plan mode does not permit Write");
    expect(await inChild({ permissions: { deny: ["Write"] } }, free)).toContain("forbids");
    expect(await inChild({ permissionMode: "acceptEdits" }, free, "Bash")).toContain("nobody to ask");
  });

  test("a child's own stricter mode holds, for its children too", async () => {
    const agents = { planner: agent({ permissionMode: "plan", tools: ["Task"] }), worker: agent({ tools: ["Write"] }) };
    const { outputs } = await run([task("planner", task("worker", { name: "Write" })), { name: "Write" }], {
      ...{ tools, agents, permissionMode: "bypassPermissions" },
    });
    expect(outputs).toEqual([expect.stringContaining("plan mode"), "done", "done", "ran"]);
  });

  test("a parent that only delegates has a child that writes", async () => {
    expect(await inChild({ tools: ["Task"] }, { tools: [stub("Write")] })).toBe("ran");
  });

  test("a request from two levels down reaches the root's callback, or is denied at once", async () => {
    const agents = { middle: agent({ tools: ["Task"] }), leaf: agent({ tools: ["custom"] }) };
    const setup = { tools, agents, permissions: { ask: ["custom"] } };
    const calls = [task("middle", task("leaf", { name: "custom" }))];
    const approvalCallback = vi.fn<ApprovalCallback>(() => true);
    const { outputs, events } = await run(calls, { ...setup, approvalCallback });
    const leaf = events.find((event) => event.type === "subagent_start" && event.agentType === "leaf");
    expect(outputs[0]).toBe("ran");
    expect(approvalCallback.mock.calls.map(([, , ctx]) => ctx.agentId)).toEqual([leaf?.agentId]);
    expect((await run(calls, setup)).outputs[0]).toContain("nobody to ask");
  });

  test.each(["Task", "Agent"])("%s(name) names one subagent", async (name) => {
    const agents = { a: agent(), b: agent() };
    const rule = [`${name}(a)`];
    expect(await verdict(task("a"), { agents, permissions: { deny: rule } })).toBe("deny");
    expect(await verdict(task("b"), { agents, permissions: { deny: rule } })).toBe("allow");
    expect(await verdict(task("b"), { agents, permissions: { allow: rule } })).toBe("ask");
    const unnamed = { name: "Task", input: { description: "work", prompt: "[]" } };
    expect(await verdict(unnamed, { agents: { a: agent() }, permissions: { deny: rule } })).toBe("deny");
  });
});

describe("allowedBy and suggestRules", () => {
  async function inCallback<T>(
    call: Parameters<typeof run>[0][number],
    ask: (...args: Parameters<typeof suggestRules>) => Promise<T>,
    deny: string[] = [],
  ) {
    let answer: T | undefined;
    await run([call], {
      tools: [dryBash, stub("custom")],
      agents: { worker: agent() },
      permissions: { ask: ["*"], deny },
      async approvalCallback(toolName, toolInput, ctx) {
        answer = await ask({ toolName, toolInput }, ctx);
        return false;
      },
    });
    return answer;
  }

  test.each([
    ["git status && git log", true],
    ["git status && rm m", false],
    ["git status > m", false],
  ])("%j is covered by Bash(git *): %s", async (command, covered) => {
    expect(await inCallback(bash(command), (call, ctx) => allowedBy(["Bash(git *)"], call, ctx))).toBe(covered);
  });

  test("no rule answers for a call that a deny rule might match", async () => {
    const ask: typeof suggestRules = async (call, ctx) => [
      String(await allowedBy(["Bash"], call, ctx)),
      ...(await suggestRules(call, ctx)),
    ];
    expect(await inCallback(bash("git $X"), ask, ["Bash(git push *)"])).toEqual(["false"]);
  });

  test.each([
    [bash("npm test && git commit -m 'a b'"), ["Bash(npm test)", "Bash(git commit -m 'a b')"]],
    [bash("rm *.tmp 2>&1"), ["Bash(rm \\*.tmp)"]],
    [bash("CI=1 timeout 5 npm test"), ["Bash(CI=1 timeout 5 npm test)"]],
    [bash("bash -c 'pwd; ls'"), ["Bash(bash -c 'pwd; ls')"]],
    [bash("echo a > m"), []],
    [bash("$X"), []],
    [{ name: "custom" }, ["custom"]],
    [task("worker"), ["Task(worker)"]],
  ])("for %j it offers %j", async (call, rules) => expect(await inCallback(call, suggestRules)).toEqual(rules));
});
