import type { Json } from "@binho/core";
import { diffArrays } from "diff";

const CONTEXT_LINES = 2;
const MAX_LINES = 60;
const MAX_EDITS = 2000;
/** Cuts a text after each line break, and a long line after 120 characters, at a space if one is near. */
const PIECE = /[^\n]{0,120}\n|[^\n]{1,120}$|[^\n]{80,120} |[^\n]{1,120}/g;

/** A diff of two requests, each given as its setup and then its messages. Every line starts with the path to its value. */
export function difference(recorded: Json[], now: Json[]): string {
  const [before, after] = [linesOfRequest(recorded), linesOfRequest(now)];
  const start = Math.max(
    0,
    before.findIndex((line, at) => line !== after[at]),
  );
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { removed: true, added: false, value: before.slice(start, start + MAX_LINES / 2) },
    { removed: false, added: true, value: after.slice(start, start + MAX_LINES / 2) },
  ];
  const marked = changes.flatMap(({ added, removed, value }) =>
    value.map((line) => `${added ? "+" : removed ? "-" : " "} ${line}`),
  );
  const shown = marked.filter((_, at) =>
    marked.slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1).some((line) => !line.startsWith(" ")),
  );
  const more = shown.length > MAX_LINES ? [`… and ${shown.length - MAX_LINES} more lines`] : [];
  return ["- recorded", "+ this run", "", ...shown.slice(0, MAX_LINES), ...more].join("\n");
}

function linesOfRequest([setup, ...messages]: Json[]): string[] {
  const { tools, ...rest } = Object(setup);
  // By name, so that one more tool does not show as a change to every tool after it.
  const byName = Object.fromEntries((tools ?? []).map(({ name, ...spec }: { name: string }) => [name, spec]));
  return Object.entries({ ...rest, tools: byName, messages }).flatMap(([key, value]) => linesOf(value as Json, key));
}

function linesOf(value: Json, path: string): string[] {
  if (typeof value === "string")
    return (value.match(PIECE) ?? [""]).map((piece) => `${path}: ${JSON.stringify(piece)}`);
  const entries = typeof value === "object" && value ? Object.entries(value) : [];
  if (!entries.length) return [`${path}: ${JSON.stringify(value)}`];
  return entries.flatMap(([key, item]) => linesOf(item, Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`));
}
