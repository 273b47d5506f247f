import type { Bench } from "./bench.ts";

/** One line of a table: its cells by heading. */
export type Line = Record<string, string>;
/** Rows by name. A row takes its samples and gives one line or several. */
export type Rows = Record<string, (bench: Bench) => Promise<Line[]>>;

export function figure(value: number): string {
  return value.toLocaleString(
    "en",
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

export function verdict(target: string, isMet: boolean): Line {
  return { Target: target, Met: isMet ? "yes" : "**no**" };
}

export function markdown(lines: Line[]): string {
  const headings = [...new Set(lines.flatMap(Object.keys))];
  const body = lines.map((line) => headings.map((heading) => line[heading] ?? ""));
  return [headings, headings.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
