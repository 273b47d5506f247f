import { parse } from "unbash";
import { type Command, type Line, readLine } from "./command-line.ts";
import { programOf } from "./launchers.ts";
import { type Match, strongest } from "./match.ts";
import { type Rule, ruleError } from "./rule.ts";

// Characters for private use, which stand in a pattern for a wildcard and keep the words of a command apart.
const ANY = "\uE000";
const GAP = "\uE001";
/** How far into a command's options its subcommand is looked for. */
const MAX_LEADING_OPTIONS = 16;

/** A rule's specifier, read as the command that it is. */
export function patternOf({ text, specifier = "" }: Rule): Command {
  const source = specifier.replace(/\\\*|\*/g, (star) => (star === "*" ? ANY : "*"));
  const { commands, errors } = parse(source);
  if (errors?.length) throw ruleError(text, `it is not valid bash (${errors[0]?.message}).`);
  const only = commands[0]?.command;
  const [pattern, ...others] = readLine(source).commands;
  if (!pattern || others.length || only?.type !== "Command" || only.end < source.length || only.redirects.length) {
    throw ruleError(text, "each command of a line is judged alone, so a rule holds one, with no operator or redirect.");
  }
  return pattern;
}

/** Whether a `deny` or `ask` rule matches any command of the line, however it is spelled or started. */
export function restrictsCommand(rule: Rule, source: string, allow: readonly Rule[]): Match {
  const pattern = patternOf(rule);
  const spell = ({ assignments }: Command, [program = "", ...words]: string[]): string =>
    [...(pattern.assignments.length ? assignments : []), programOf(program), ...words].join(" ");
  // A wildcard in the program's place may stand for any part of the command, its folder and its variables too.
  const isLoose = valuesOf(pattern)[0]?.includes(ANY);
  const wanted = isLoose ? wordsOf(pattern).join(" ") : spell(pattern, valuesOf(pattern));
  const [lead = ""] = wanted.replace(`:${ANY}`, ANY).split(ANY);

  const inCommand = (command: Command): Match => {
    const values = valuesOf(command);
    const spellings = [spell(command, values), ...(isLoose ? [wordsOf(command).join(" ")] : [])];
    if (spellings.some((spelling) => fits(wanted, spelling, " "))) return "yes";
    const unknownAt = command.args.findIndex((arg) => arg.unknown);
    const known = `${spell(command, values.slice(0, unknownAt))} `;
    if (unknownAt >= 0 && (lead.startsWith(known) || (wanted.includes(ANY) && known.startsWith(lead)))) return "maybe";
    // As in `git -C dir push`, under a rule for `git push`.
    const skips = values[1]?.startsWith("-") ? values.slice(1, MAX_LEADING_OPTIONS) : [];
    if (
      skips.some(
        (_, count) => fits(wanted, spell(command, values.toSpliced(1, count + 1)), " ") && /^\S+ \w/.test(lead),
      )
    )
      return "maybe";
    return command.runsScript && !covers(allow.map(patternOf), command) ? "maybe" : "no";
  };
  const inLine = ({ commands, opaque }: Line): Match =>
    strongest([
      opaque ? "maybe" : "no",
      ...commands.flatMap((command) => [inCommand(command), inLine(command.launches)]),
    ]);
  return inLine(readLine(source));
}

/** Whether `allow` rules cover every command of the line, just as it is spelled. */
export function allowsCommand(rules: readonly Rule[], source: string): boolean {
  const line = readLine(source);
  return line.commands.length > 0 && coversLine(rules.map(patternOf), line);
}

/** Patterns for the commands of this line and no others. */
export function specifiersFor(source: string): string[] {
  return readLine(source).commands.map((command) => command.source.replaceAll("*", "\\*"));
}

function coversLine(patterns: Command[], { commands, opaque, hasEffects }: Line): boolean {
  return !opaque && !hasEffects && commands.every((command) => covers(patterns, command));
}

/** `sudo apt *` vouches for the program that it names. `sudo *` names none, so that one needs a rule of its own. */
function covers(patterns: Command[], command: Command): boolean {
  const words = wordsOf(command);
  if (words.some((word) => word.includes(GAP) || word.includes(ANY))) return false;
  const fitting = patterns.filter(
    (pattern) =>
      pattern.assignments.length === command.assignments.length &&
      fits(wordsOf(pattern).join(GAP), words.join(GAP), GAP),
  );
  const named = fitting
    .flatMap(({ launches }) => launches.commands)
    .filter(({ args }) => !args[0]?.value.includes(ANY));
  return fitting.length > 0 && coversLine([...patterns, ...named], command.launches);
}

/** A final ` *` may also stand for nothing, and `:*` is its older spelling. */
function fits(pattern: string, text: string, gap: string): boolean {
  const stem = pattern.slice(0, -2);
  const isOpenEnded = pattern.endsWith(gap + ANY) || pattern.endsWith(`:${ANY}`);
  return (isOpenEnded ? [pattern, stem, stem + gap + ANY] : [pattern]).some((form) => fitsWildcards(form, text));
}

/** Without a regular expression, whose backtracking a long command could make last for hours. */
function fitsWildcards(pattern: string, text: string): boolean {
  const [first = "", ...middle] = pattern.split(ANY);
  const last = middle.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

function valuesOf({ args }: Command): string[] {
  return args.map(({ value }) => value);
}

function wordsOf(command: Command): string[] {
  return [...command.assignments, ...valuesOf(command)];
}
