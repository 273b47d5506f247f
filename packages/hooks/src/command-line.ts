import { type Command as CommandNode, forEachChild, parse, type Redirect, type SyntaxNode, type Word } from "unbash";
import { type Arg, launchedBy } from "./launchers.ts";

const MAX_CHARS = 1_000_000;
/** Of programs that start programs, such as `sudo env bash -c`. */
const MAX_DEPTH = 10;

/** Bash runs what these hold, or evaluates it as arithmetic, which can run commands. */
const CODE_VARIABLE = /^(BASH_\w+|ENV|PS[0-4]|PROMPT_COMMAND|S?RANDOM|SECONDS|OPTIND|HISTCMD)\b/;
/** Bash joins continued lines before it reads an operator such as `$(` or `))`, and the parser does not always. */
const SPLIT_OPERATOR = /[$()<>]\\\n\S/;
const NUMBER = /^\s*(-?\d*|[@*]|\$[?#$])\s*$/;

/** One simple command, with quotes removed. */
export interface Command {
  source: string;
  /** Those that stand before the program. */
  assignments: string[];
  args: Arg[];
  /** What it starts in turn, as `env` and `bash -c` do. */
  launches: Line;
  /** Runs shell code from a file. */
  runsScript: boolean;
}

export interface Line {
  /** Wherever they stand: in chains, groups, loops, functions and substitutions. */
  commands: Command[];
  /** It may run commands that are not in that list. */
  opaque: boolean;
  /** It does something that no command of it shows, such as redirecting into a file. */
  hasEffects: boolean;
}

/** Finds everything that a line of bash would run. */
export function readLine(source: string, depth = 0): Line {
  const line: Line = { commands: [], opaque: SPLIT_OPERATOR.test(source), hasEffects: false };
  const visit = (node: SyntaxNode): void => {
    line.opaque ||= hidesCode(node);
    line.hasEffects ||= hasEffects(node);
    if (node.type === "Command") line.commands.push(commandOf(node, depth));
    forEachChild(node, visit);
  };
  try {
    if (source.length > MAX_CHARS || source.includes("\0")) line.opaque = true;
    else visit(parse(source));
  } catch {
    // Nested deeply enough to exhaust the stack.
    line.opaque = true;
  }
  return line;
}

function commandOf(node: CommandNode, depth: number): Command {
  const assignments = node.prefix.filter((item) => item.type === "Assignment");
  const words = [...(node.name ? [node.name] : []), ...node.args];
  const args = words.map((word) => (word.type === "Word" ? argOf(word) : { value: word.text, isAssignment: true }));
  return {
    ...launching(args, depth),
    source: [...assignments, ...words].map(({ text }) => text).join(" "),
    assignments: assignments.map(({ text }) => text),
  };
}

function launching(args: Arg[], depth: number): Command {
  const tooDeep = depth >= MAX_DEPTH;
  const {
    commands = [],
    scripts = [],
    opaque = false,
    runsScript = false,
    variables = [],
  } = tooDeep ? {} : launchedBy(args);
  const lines = scripts.map(({ value }) => readLine(value, depth + 1));
  const launches = {
    commands: [
      ...commands.map((inner) => ({ ...launching(inner, depth + 1), assignments: variables })),
      ...lines.flatMap((line) => line.commands),
    ],
    opaque:
      tooDeep ||
      opaque ||
      variables.some((variable) => CODE_VARIABLE.test(variable)) ||
      [args[0], ...scripts].some((arg) => arg?.unknown) ||
      lines.some((line) => line.opaque),
    hasEffects: lines.some((line) => line.hasEffects),
  };
  return { source: args.map(({ value }) => value).join(" "), assignments: [], args, launches, runsScript };
}

function argOf({ text, value, parts = [] }: Word): Arg {
  const pieces = parts.flatMap((part): readonly SyntaxNode[] => (part.type === "DoubleQuoted" ? part.parts : [part]));
  const isPlain = pieces.every(({ type }) => ["Literal", "SingleQuoted", "AnsiCQuoted"].includes(type));
  // A lone ~ is whatever HOME was set to.
  const unknown = !isPlain || /^~[^/]*$/.test(text);
  const isOneWord = parts.every(({ type }) => /Literal|Quoted/.test(type)) && !text.includes("@");
  return { value, unknown, maySplit: unknown && !isOneWord };
}

/** Besides bad syntax: bash evaluates the value of a name in arithmetic, and a value like `a[$(…)]` runs a command. */
function hidesCode(node: SyntaxNode): boolean {
  const isName = (word: Word | undefined): boolean => !!word && !NUMBER.test(word.value);
  switch (node.type) {
    case "Script":
      return !!node.errors?.length;
    case "CommandExpansion":
    case "ProcessSubstitution":
      return !node.script;
    case "ArithmeticCommandExpansion":
    case "Unknown":
    case "FileDescriptorVariable":
      return true;
    case "ArithmeticWord":
      return !NUMBER.test(node.value);
    case "Assignment":
      return (
        CODE_VARIABLE.test(node.name) ||
        isName(node.index) ||
        (node.value.type === "ArrayValue" && /[(\s]\[/.test(node.text))
      );
    case "For":
    case "Select":
      return CODE_VARIABLE.test(node.name.value);
    case "ParameterExpansion":
      return (
        node.prefix === "!" ||
        isName(node.index) ||
        (node.operation?.type === "Default" && CODE_VARIABLE.test(node.parameter))
      );
    case "Default":
      // In a here-document these quotes are plain characters, which the parser does not know.
      return !!node.operand.parts?.some((part) => /^(Single|AnsiC)Quoted$/.test(part.type) && /[$`]/.test(part.text));
    case "Slice":
      return isName(node.offset) || isName(node.length);
    case "Transform":
      return node.operand.value === "P";
    case "TestUnary":
      return node.operator === "-v" && !/^\w+$/.test(node.operand.value);
    case "TestBinary":
      return /^-(eq|ne|[lg][te])$/.test(node.operator) && (isName(node.left) || isName(node.right));
    default:
      return false;
  }
}

function hasEffects(node: SyntaxNode): boolean {
  // A loop over PATH, like a function, changes what an allowed name runs.
  if (node.type === "For" || node.type === "Select") return /^[A-Z_]{2}/.test(node.name.value);
  return node.type === "Function" || node.type === "Coproc" || (node.type === "Redirect" && leavesTheShell(node));
}

function leavesTheShell({ operator, target }: Redirect): boolean {
  const { value, unknown } = target ? argOf(target) : { value: "", unknown: true };
  if (operator === "<") return !!unknown || /^\/dev\/(tcp|udp)\//.test(value);
  return !(/^\/dev\/(null|stdout|stderr)$/.test(value) || (operator.endsWith("&") && /^(\d+-?|-)$/.test(value)));
}
