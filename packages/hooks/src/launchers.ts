/** One word of a command, with quotes removed. */
export interface Arg {
  value: string;
  /** Holds an expansion, so its real value shows only when it runs. */
  unknown?: boolean;
  /** May expand to several words. */
  maySplit?: boolean;
  /** The `NAME=value` of `export` and its kind. */
  isAssignment?: boolean;
}

/** What a command starts in turn. */
export interface Launch {
  commands?: Arg[][];
  /** Words that are run as shell code. */
  scripts?: Arg[];
  /** Variables that it sets, as `NAME` or `NAME=value`. */
  variables?: string[];
  runsScript?: boolean;
  /** It may start more than is listed. */
  opaque?: boolean;
}

/** Programs that run the rest of their line: their options as getopt spells them, and how many operands come first. */
const WRAPPERS = new Map<string, [options: string, operands?: number]>([
  ["builtin", [""]],
  ["busybox", [""]],
  ["caffeinate", ["dimsut:w:"]],
  ["chroot", ["", 1]],
  ["chrt", ["bfior", 1]],
  ["command", ["pvV"]],
  ["doas", ["nu:"]],
  ["env", ["i0vu:C:"]],
  ["exec", ["cla:"]],
  ["flock", ["sxenow:E:", 1]],
  ["ionice", ["tc:n:"]],
  ["nice", ["0123456789n:"]],
  ["nohup", [""]],
  ["setsid", ["cfw"]],
  ["stdbuf", ["i:o:e:"]],
  ["strace", ["cfqe:o:s:"]],
  ["sudo", ["AbEHknPSu:g:p:D:"]],
  ["taskset", ["ac", 1]],
  ["time", ["pvf:"]],
  ["timeout", ["vk:s:", 1]],
  ["xargs", ["0prtxa:d:E:I:L:n:P:s:"]],
]);

const SHELLS = ["bash", "sh", "dash", "ash", "rbash"];
/** These run code in a way or a language that is not followed here. */
const OPAQUE = new Set(
  "alias bind compgen complete enable fc hash let csh fish ksh tcsh zsh nsenter parallel runuser script su unshare watch".split(
    " ",
  ),
);
/** Builtins that take a variable's name, where a subscript such as `a[$(…)]` runs a command. */
const TAKE_NAMES = new Set("declare export getopts local mapfile read readarray readonly typeset unset".split(" "));

/** A program's name, wherever it lies and on file systems that ignore letter case. */
export function programOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).toLowerCase();
}

export function launchedBy([first, ...args]: Arg[]): Launch {
  const program = programOf(first?.value ?? "");
  const has = (option: RegExp): boolean => args.some(({ value }) => option.test(value));
  if (WRAPPERS.has(program)) return wrapped(program, args);
  if (SHELLS.includes(program)) return shell(args);
  if (OPAQUE.has(program)) return { ...(program.endsWith("sh") && shell(args)), opaque: true };
  if (TAKE_NAMES.has(program)) {
    const evaluates = has(/^(declare|local|typeset|export|readonly)$/.test(program) ? /^-\w*[inaA]/ : /^-\w*C/);
    const isOdd = ({ value, unknown, isAssignment }: Arg): boolean =>
      !isAssignment && (!!unknown || value.includes("["));
    return { opaque: evaluates || args.some(isOdd), variables: args.map(({ value }) => value) };
  }
  switch (program) {
    case "eval": {
      const code = args[0]?.value === "--" ? args.slice(1) : args;
      return {
        scripts: [{ value: code.map(({ value }) => value).join(" "), unknown: code.some((arg) => arg.unknown) }],
      };
    }
    case "trap":
      return { scripts: args.filter(({ value }) => !/^-[-lp]?$/.test(value)).slice(0, 1) };
    case "source":
    case ".":
      return scriptFile(args[0]);
    case "find":
      return found(args);
    case "printf":
      return { opaque: !!args[0]?.value.startsWith("-v") || (args[0]?.unknown && !/^[\w%]/.test(args[0].value)) };
    case "jobs":
    case "wait":
      return { opaque: has(program === "jobs" ? /^-\w*x|[$`]/ : /^-\w*p|\[/) };
    case "test":
    case "[":
      return { opaque: args.some((arg, index) => arg.maySplit || testsName(arg, args[index + 1])) };
    default:
      return {};
  }
}

function testsName(operator: Arg, operand: Arg | undefined): boolean {
  return !!((operator.unknown || operator.value === "-v") && (operand?.unknown || operand?.value.includes("[")));
}

function wrapped(program: string, args: Arg[]): Launch {
  const [spec = "", operands = 0] = WRAPPERS.get(program) ?? [];
  const { options, rest, opaque } = readOptions(args, spec, operands);
  if (program === "command" && (options.has("v") || options.has("V"))) return { opaque };
  const start = rest.findIndex(({ value }) => !value.includes("="));
  const settings = ["env", "sudo"].includes(program) ? rest.splice(0, start < 0 ? rest.length : start) : [];
  // Only flock takes an option here, and runs the next word as shell code.
  if (rest[0]?.value.startsWith("-")) return { scripts: rest.slice(1, 2), opaque: true };
  const command = program === "xargs" && rest.length ? withInput(rest, options.get("I")) : rest;
  return {
    commands: command.length ? [command] : [],
    variables: settings.map(({ value }) => value),
    opaque: opaque || settings.some(({ maySplit, value }) => maySplit || !/^\w+=/.test(value)),
  };
}

/** A command whose `marker` is replaced by input, or else is followed by it. */
function withInput(args: Arg[], marker: string | undefined): Arg[] {
  if (marker === undefined) return [...args, { value: "…", unknown: true, maySplit: true }];
  return args.map((arg) => (arg.value.includes(marker) ? { ...arg, unknown: true } : arg));
}

function shell(args: Arg[]): Launch {
  const { options, rest, opaque } = readOptions(args, "ceflnuvxo:");
  const launch = options.has("c") ? { scripts: rest.slice(0, 1) } : scriptFile(rest[0]);
  return { ...launch, opaque: opaque || launch.opaque || rest[0]?.value.startsWith("+") };
}

/** Without a file of its own, a shell runs whatever is piped into it. */
function scriptFile(file: Arg | undefined): Launch {
  return { runsScript: true, opaque: !file || file.unknown || /^-|(^|\/)(dev|proc)\//.test(file.value) };
}

function found(args: Arg[]): Launch {
  const commands: Arg[][] = [];
  let open: Arg[] | undefined;
  for (const arg of args) {
    if (arg.value === ";" || (arg.value === "+" && open?.at(-1)?.value === "{}")) open = undefined;
    else if (open) open.push(arg);
    else if (/^-(exec|ok)(dir)?$/.test(arg.value)) {
      open = [];
      commands.push(open);
    }
  }
  return { commands: commands.map((command) => withInput(command, "{}")), opaque: args.some((arg) => arg.unknown) };
}

/** Takes the leading options and operands. After one that is not in `spec`, where the rest starts is a guess. */
function readOptions(
  args: Arg[],
  spec: string,
  operands = 0,
): { options: Map<string, string>; rest: Arg[]; opaque: boolean } {
  const options = new Map<string, string>();
  let opaque = false;
  let index = 0;
  while (args[index]?.value.startsWith("-")) {
    const word = args[index++]?.value ?? "";
    if (word === "--") break;
    opaque ||= word === "-" || word.startsWith("--");
    for (let at = 1; at < word.length && !word.startsWith("--"); at++) {
      const letter = word.charAt(at);
      const takesValue = spec.includes(`${letter}:`);
      opaque ||= !spec.includes(letter);
      options.set(letter, takesValue ? word.slice(at + 1) || (args[index++]?.value ?? "") : "");
      if (takesValue) break;
    }
  }
  index += operands;
  return { options, rest: args.slice(index), opaque: opaque || args.slice(0, index).some((arg) => arg.unknown) };
}
