import { appearance } from "./inspect.ts";

const MAX_LINES_SEARCHED = 200_000;
const MAX_LINES_COMPARED = 50;
const MAX_LINES_SHOWN = 12;
const MAX_CHARS_SHOWN = 300;

/** Tells a model what the file has where its `old` text nearly matches. */
export function nearMiss(text: string, old: string): string {
  const wanted = old.replace(/\n$/, "").split("\n", MAX_LINES_COMPARED);
  if (wanted.every((line) => /^ *\d+\t/.test(line)))
    return "Leave out the number and tab that Read puts before a line.";
  const lines = text.split("\n", MAX_LINES_SEARCHED);
  const start = bestStart(lines, wanted);
  if (start === undefined) return "Nothing like it is there. Read the file again and copy the text exactly.";
  const differing = Math.max(
    0,
    wanted.findIndex((line, index) => !fits(lines[start + index] ?? "", line, index, wanted.length)),
  );
  const first = start + Math.max(0, differing - MAX_LINES_SHOWN / 2);
  const shown = lines
    .slice(first, Math.min(start + wanted.length, first + MAX_LINES_SHOWN))
    .map((line, index) => `${first + index + 1}\t${line.slice(0, MAX_CHARS_SHOWN)}`);
  const how = difference(lines[start + differing] ?? "", wanted[differing] ?? "");
  return `Line ${start + differing + 1} ${how}. The nearest text:\n${shown.join("\n")}`;
}

/** The first and last lines of a match may be parts of the file's lines. */
function fits(line: string, wanted: string, index: number, count: number): boolean {
  if (index === 0) return count === 1 ? line.includes(wanted) : line.endsWith(wanted);
  return index === count - 1 ? line.startsWith(wanted) : line === wanted;
}

/** Each line of the file that looks like a wanted one votes for where the match would start. */
function bestStart(lines: string[], wanted: string[]): number | undefined {
  const looks = wanted.map(appearance);
  const votes = new Float64Array(lines.length);
  lines.forEach((line, number) => {
    const seen = appearance(line);
    looks.forEach((look, index) => {
      const alike = index === 0 ? seen.includes(look) : seen === look;
      if (alike && index <= number) votes[number - index] = (votes[number - index] ?? 0) + look.length;
    });
  });
  const most = votes.reduce((a, b) => Math.max(a, b));
  return most ? votes.indexOf(most) : undefined;
}

function difference(line: string, wanted: string): string {
  if (!appearance(line).includes(appearance(wanted))) return "has other text";
  if (!line.replace(/\s/g, "").includes(wanted.replace(/\s/g, ""))) {
    return "differs in letter case, in its kind of quote or dash, or in a character that only looks the same";
  }
  if (indentOf(line) !== indentOf(wanted) && line.includes(wanted.trim())) {
    return `is indented with ${indentOf(line)}, and old_string with ${indentOf(wanted)}`;
  }
  return "differs in white space (tabs, trailing or no-break spaces, or line endings)";
}

function indentOf(line: string): string {
  const runs = /^[ \t]*/.exec(line)?.[0].match(/ +|\t+/g) ?? [];
  const named = runs.slice(0, 4).map((run) => `${run.length} ${run[0] === " " ? "space" : "tab"}${run[1] ? "s" : ""}`);
  return named.join(" and ") || "nothing";
}
