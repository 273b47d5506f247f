import type { PermissionMode } from "binho";

// An import would evaluate every lazy export of the module, which `--help` has no time for.
const { parseArgs } = process.getBuiltinModule("node:util");

const FORMATS = ["text", "json", "stream-json"] as const;
const MODES: readonly PermissionMode[] = ["default", "plan", "acceptEdits", "bypassPermissions"];
const OPTIONS = {
  model: { type: "string", short: "m" },
  "base-url": { type: "string" },
  "api-key": { type: "string" },
  "thinking-budget": { type: "string" },
  "max-tokens": { type: "string" },
  cwd: { type: "string" },
  tools: { type: "string", multiple: true },
  allow: { type: "string", multiple: true },
  deny: { type: "string", multiple: true },
  "permission-mode": { type: "string" },
  "mcp-config": { type: "string", multiple: true },
  agentblit: { type: "boolean" },
  "no-project": { type: "boolean" },
  continue: { type: "boolean", short: "c" },
  resume: { type: "string", short: "r" },
  "max-turns": { type: "string" },
  "max-cost": { type: "string" },
  "output-format": { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** No option's name holds white space, so this is a prompt, such as "- fix the build" or "--force does nothing". */
const DASHED_PROSE = /^-[^=\s]*\s/;
/** No argument can hold this character, so it marks prose without ambiguity. */
const PROSE_MARK = "\0";

export type OutputFormat = (typeof FORMATS)[number];

export interface Flags {
  prompt: string;
  model?: string;
  baseURL?: string;
  apiKey?: string;
  thinkingBudget?: number | "adaptive";
  maxTokens?: number;
  cwd?: string;
  tools?: string[];
  allow: string[];
  deny: string[];
  permissionMode: PermissionMode;
  mcpConfigs: string[];
  agentblit: boolean;
  project: boolean;
  continue: boolean;
  resume?: string;
  maxTurns: number;
  maxCostUsd?: number;
}

export type Task = { format: OutputFormat } & (
  | { command: "agent"; flags: Flags }
  | { command: "sessions" }
  | { command: "refuse"; problem: string }
);
export type Invocation = { command: "help" } | { command: "version" } | Task;

export function readArguments(given: string[]): Invocation {
  const args = given.map((arg) => (DASHED_PROSE.test(arg) ? PROSE_MARK + arg : arg));
  try {
    return read(args);
  } catch (error) {
    // Even a refusal comes in the format that was asked for.
    const { values } = parseArgs({ args, options: OPTIONS, strict: false });
    const format = FORMATS.find((name) => name === values["output-format"]) ?? "text";
    const problem = (error as Error).message.replace(
      /\. To specify a positional.*/s,
      '. Put "--" before a prompt that starts with "-".',
    );
    return { command: "refuse", format, problem: `${problem}\nRun "binho --help" for the options.` };
  }
}

function read(args: string[]): Invocation {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return { command: "help" };
  if (values.version) return { command: "version" };
  const format = choice("--output-format", values["output-format"], FORMATS) ?? "text";
  const prompt = positionals.join(" ").replaceAll(PROSE_MARK, "");
  if (prompt === "sessions" && !args.includes("--")) return { command: "sessions", format };
  if (positionals.length && !prompt.trim()) throw new Error("The prompt is empty.");
  // Mostly a variable that a script forgot to set, for which a default would be the wrong cure. No tools is a choice.
  const [empty] = Object.entries(values).find(([name, value]) => name !== "tools" && [value].flat().includes("")) ?? [];
  if (empty) throw new Error(`--${empty} is empty. Give it a value, or leave it out.`);
  if (values.continue && values.resume) throw new Error("Give --continue or --resume, not both.");

  const { env } = process;
  const thinking = values["thinking-budget"];
  const flags: Flags = {
    prompt,
    model: values.model ?? (env.BINHO_MODEL || undefined),
    baseURL: values["base-url"] ?? (env.BINHO_BASE_URL || undefined),
    apiKey: values["api-key"] ?? (env.BINHO_API_KEY || undefined),
    thinkingBudget:
      thinking === "adaptive"
        ? thinking
        : number("--thinking-budget", thinking, /^\d+$/, 'a whole number or "adaptive"'),
    maxTokens: count("--max-tokens", values["max-tokens"]),
    cwd: values.cwd,
    tools: values.tools?.flatMap(entries),
    allow: values.allow?.flatMap(entries) ?? [],
    deny: values.deny?.flatMap(entries) ?? [],
    permissionMode: choice("--permission-mode", values["permission-mode"], MODES) ?? "default",
    mcpConfigs: values["mcp-config"] ?? [],
    agentblit: values.agentblit ?? false,
    project: !values["no-project"],
    continue: values.continue ?? false,
    resume: values.resume,
    maxTurns: count("--max-turns", values["max-turns"]) ?? 100,
    maxCostUsd: number("--max-cost", values["max-cost"], /^(?=.*[1-9])\d*\.?\d+$/, "US dollars above 0, such as 0.50"),
  };
  return { command: "agent", format, flags };
}

function choice<T extends string>(flag: string, value: string | undefined, choices: readonly T[]): T | undefined {
  const chosen = choices.find((name) => name === value);
  if (chosen !== value) throw new Error(`${flag} must be one of: ${choices.join(", ")}.`);
  return chosen;
}

function number(flag: string, value: string | undefined, form: RegExp, expected: string): number | undefined {
  if (value === undefined) return undefined;
  if (!form.test(value)) throw new Error(`${flag} must be ${expected}.`);
  return Number(value);
}

function count(flag: string, value: string | undefined): number | undefined {
  return number(flag, value, /^[1-9]\d*$/, "a whole number of at least 1");
}

/** Splits a list at the commas and spaces that no parentheses enclose. Unpaired ones are inside a single rule. */
function entries(list: string): string[] {
  const found = [""];
  let depth = 0;
  for (const char of list) {
    if (char === "(") depth++;
    if (char === ")") depth--;
    if (depth === 0 && /[,\s]/.test(char)) found.push("");
    else found[found.length - 1] += char;
  }
  return depth ? [list] : found.filter(Boolean);
}
