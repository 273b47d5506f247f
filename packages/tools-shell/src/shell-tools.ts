import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { ConfigError, checkOptions, dictionary, type Log, type Plugin, tool } from "@binho/core";
import * as v from "valibot";
import type { Shell } from "./shell.ts";

export interface ShellToolsOptions {
  /** Where the first command starts. By default the run's own `cwd`. */
  cwd?: string;
  /** Added to the inherited variables, from which secrets are left out. `undefined` removes one. */
  env?: Record<string, string | undefined>;
}

/** Linux takes no single argument above 128 KiB. */
const MAX_COMMAND_BYTES = 120_000;

const optionsSchema = v.strictObject({
  cwd: v.optional(v.pipe(v.string(), v.nonEmpty("a path"))),
  env: v.optional(
    dictionary(
      v.pipe(v.string(), v.regex(/^[^=\0]+$/, "a variable's name")),
      v.optional(v.pipe(v.string(), v.excludes("\0", "text without a NUL character"))),
    ),
    {},
  ),
});

const inputSchema = v.object({
  command: v.pipe(
    v.string(),
    v.check((command) => command.trim() !== "", "The command is empty."),
    v.check((command) => !command.includes("\0"), "A command cannot hold a NUL character."),
    v.check(
      (command) => Buffer.byteLength(command) <= MAX_COMMAND_BYTES,
      `A command may have ${MAX_COMMAND_BYTES} bytes. Put long text in a file first.`,
    ),
  ),
  timeout: v.optional(
    v.pipe(v.number(), v.minValue(0), v.description("Milliseconds (default 120000, at most 600000)")),
  ),
  description: v.optional(v.pipe(v.string(), v.description("What it does, in a few words"))),
  run_in_background: v.optional(v.pipe(v.boolean(), v.description("Return at once, and log the output to a file"))),
});

export type BashInput = v.InferOutput<typeof inputSchema>;

/** The Bash tool. Whatever its commands start is ended when the agent's run ends. */
export function shellTools(options: ShellToolsOptions = {}): Plugin {
  const { cwd, env } = checkOptions(optionsSchema, options, "shellTools()");
  const givenRoot = cwd && resolve(cwd.replace(/^~(?=$|\/)/, homedir));
  const runs = new WeakMap<Log, { shell?: Shell }>();

  const bash = tool({
    name: "Bash",
    description:
      "Run a bash command and get its output, with stderr. The working directory carries over to the next call; " +
      "variables do not. There is no terminal or input, so pass flags that avoid prompts. Long output is cut in the " +
      "middle. Use run_in_background for servers; they end with your run. Prefer Read, Edit, Grep and Glob, if you " +
      "have them, to cat, sed, grep and find.",
    input: inputSchema,
    awaitOnAbort: true,
    touches: ({ command }) => [{ kind: "command", command }],
    async execute(input, ctx) {
      const { runBash, Shell } = await import("./bash.ts");
      ctx.signal.throwIfAborted();
      const run = runs.get(ctx.log);
      const shell = run?.shell ?? new Shell(env);
      if (run) run.shell = shell;
      try {
        return await runBash(input, shell, ctx);
      } finally {
        // A call made outside any run, as a remote worker makes it, has nothing later to clean up after it.
        if (!run) await shell.end();
      }
    },
  });

  return {
    name: "tools-shell",
    toolNames: [bash.name],
    async run(input, next, ctx) {
      const root = givenRoot ?? resolve(ctx.cwd);
      const found = await stat(root).catch(() => undefined);
      if (!found?.isDirectory()) throw new ConfigError(`Option "cwd" names ${root}, which is not a folder.`);
      const run: { shell?: Shell } = {};
      runs.set(ctx.log, run);
      try {
        return await next(input, { cwd: root });
      } finally {
        runs.delete(ctx.log);
        await run.shell?.end();
      }
    },
    tools: async (_, next) => [...(await next()), bash],
  };
}
