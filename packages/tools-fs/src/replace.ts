import { nearMiss } from "./near-miss.ts";
import { checkSize } from "./store.ts";

const MAX_REPLACEMENTS = 1_000_000;

export interface Replaced {
  text: string;
  count: number;
  /** Where the first match starts. */
  line: number;
}

/** Replaces text as Read shows it, with LF for CRLF. An `old` that holds a CR is instead taken to the letter. */
export function replace(text: string, old: string, fresh: string, all: boolean): Replaced {
  const literal = old.includes("\r");
  const view = literal ? text : text.replaceAll("\r\n", "\n");
  const starts = findMatches(view, old, all);
  if (!starts.length) throw new Error(`Not changed: old_string is not in the file. ${whyMissing(view, old, fresh)}`);
  checkSize(view.length + starts.length * (fresh.length - old.length));

  // What the two strings share at either end is left alone, so mixed line endings there survive.
  const [head, tail] = sharedEnds(old, fresh);
  const middle = fresh.slice(head, fresh.length - tail);
  const middleInCrlf = fresh.includes("\r") || literal ? middle : middle.replaceAll("\n", "\r\n");
  const inText = literal ? (index: number): number => index : indexMapper(text);
  const lastLineFeed = text.lastIndexOf("\n");
  const pieces: string[] = [];
  let copied = 0;
  let lineFeed = -1;
  for (const start of starts) {
    const from = inText(start + head);
    // New lines end as the line that they join does.
    if (lineFeed < from) lineFeed = from > lastLineFeed ? lastLineFeed : text.indexOf("\n", from);
    const inserted = text[lineFeed - 1] === "\r" ? middleInCrlf : middle;
    pieces.push(text.slice(copied, from), inserted);
    copied = inText(start + old.length - tail);
    if (inserted.endsWith("\r") && text.startsWith("\r\n", copied) && !literal) copied++;
  }
  return { text: pieces.join("") + text.slice(copied), count: starts.length, line: lineAt(view, starts[0] ?? 0) };
}

function findMatches(view: string, old: string, all: boolean): number[] {
  const starts: number[] = [];
  // Matches that overlap are as ambiguous as any others, but cannot all be replaced.
  const step = all ? old.length : 1;
  const most = all ? MAX_REPLACEMENTS : 5;
  for (let at = view.indexOf(old); at >= 0 && starts.length <= most; at = view.indexOf(old, at + step)) starts.push(at);
  if (all && starts.length > most) throw new Error(`Not changed: old_string occurs more than ${most} times.`);
  if (all || starts.length <= 1) return starts;
  const lines = [...new Set(starts.slice(0, most).map((start) => lineAt(view, start)))].join(", ");
  throw new Error(
    `Not changed: old_string occurs ${starts.length > most ? `more than ${most}` : starts.length} times ` +
      `(line ${lines}). Add neighbouring lines to pick one, or set replace_all.`,
  );
}

/** Models repeat an edit that they have made. */
function whyMissing(view: string, old: string, fresh: string): string {
  const at = fresh.trim() ? view.indexOf(fresh) : -1;
  const isThere = at >= 0 && at === view.lastIndexOf(fresh);
  const done = isThere ? `Line ${lineAt(view, at)} already has new_string, so this edit may be done. ` : "";
  return done + nearMiss(view, old);
}

function sharedEnds(a: string, b: string): [head: number, tail: number] {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [head, tail];
}

/** Maps rising indexes of the text with LF for CRLF to indexes of the text itself. */
function indexMapper(text: string): (index: number) => number {
  let dropped = 0;
  let next = text.indexOf("\r\n");
  return (index) => {
    for (; next >= 0 && next - dropped < index; dropped++) next = text.indexOf("\r\n", next + 2);
    return index + dropped;
  };
}

function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < index; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
