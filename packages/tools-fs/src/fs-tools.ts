import { stat } from "node:fs/promises";
import { ConfigError, checkOptions, type Plugin } from "@binho/core";
import * as v from "valibot";
import { absolutePath } from "./paths.ts";
import { createTools } from "./tools.ts";

export interface FsToolsOptions {
  /** The workspace, where relative paths start. By default the run's own `cwd`. */
  cwd?: string;
  /** Other folders that the tools may use. */
  additionalDirectories?: readonly string[];
  /** What the tools keep out of, as `.gitignore` patterns in any letter case. Replaces `DEFAULT_PROTECTED_PATHS`. */
  protectedPaths?: readonly string[];
}

export const DEFAULT_PROTECTED_PATHS: readonly string[] = [
  "*.env",
  ".env.*",
  "!{.env,.env.*}.{example,sample,template,dist}",
  "!{*.,}{example,sample,template}.env",
  ".git/",
];

const path = v.pipe(v.string(), v.nonEmpty("a path"));
const optionsSchema = v.strictObject({
  cwd: v.optional(path),
  additionalDirectories: v.optional(v.array(path), []),
  protectedPaths: v.optional(v.array(v.pipe(v.string(), v.regex(/[^!\s/]/, "a pattern"))), [
    ...DEFAULT_PROTECTED_PATHS,
  ]),
});

/** Read, Write, Edit, Glob and Grep, confined to the workspace. */
export function fsTools(options: FsToolsOptions = {}): Plugin {
  const { cwd, ...bounds } = checkOptions(optionsSchema, options, "fsTools()");
  const givenRoot = cwd && absolutePath(cwd, ".");
  const own = createTools(bounds);
  return {
    name: "tools-fs",
    toolNames: own.map((tool) => tool.name),
    async run(input, next, ctx) {
      const root = givenRoot ?? absolutePath(ctx.cwd, ".");
      await checkFolder("cwd", root);
      for (const folder of bounds.additionalDirectories) {
        await checkFolder("additionalDirectories", absolutePath(folder, root));
      }
      return next(input, { cwd: root });
    },
    tools: async (_, next) => [...(await next()), ...own],
  };
}

async function checkFolder(option: string, folder: string): Promise<void> {
  const found = await stat(folder).catch(() => undefined);
  if (!found?.isDirectory()) throw new ConfigError(`Option "${option}" names ${folder}, which is not a folder.`);
}
