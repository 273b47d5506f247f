import { messageOf } from "@binho/core";

const MAX_HEADER_CHARS = 20_000;
const FENCE = /^---+$/;
/** Agent files spell out example dialogues in their description, often without indenting them. */
const KEY = /^(?!(?:Context|[Uu]ser|[Aa]ssistant|Examples?|https?)\b *:)([\w-]+) *: *(.*)$/s;
const RESTRICTION = /^ *((dis)?allowed[-_]?tools|tools|permission[-_]?mode) *:/i;

export interface Document {
  /** By name in lower case, without `-` and `_`. */
  fields: Map<string, unknown>;
  body: string;
}

/** Splits Markdown into its YAML front matter, if any, and the rest. */
export async function readDocument(text: string): Promise<Document> {
  const lines = text.trimStart().split("\n");
  if (!FENCE.test(lines[0]?.trim() ?? "")) return { fields: new Map(), body: text.trim() };
  const end = lines.findIndex((line, index) => index > 0 && FENCE.test(line.trim()));
  if (end < 0) throw new Error("its front matter has no closing --- line.");
  const header = lines.slice(1, end).join("\n");
  if (header.length > MAX_HEADER_CHARS)
    throw new Error(`its front matter has more than ${MAX_HEADER_CHARS} characters.`);
  return {
    fields: await fieldsOf(header),
    body: lines
      .slice(end + 1)
      .join("\n")
      .trim(),
  };
}

/** A field as one line of text, or nothing if it is absent or blank. */
export function textField({ fields }: Document, name: string): string | undefined {
  const value = fields.get(name.toLowerCase()) ?? "";
  if (typeof value !== "string") throw new Error(`its "${name}" must be text.`);
  return value.replace(/\s+/g, " ").trim() || undefined;
}

/**
 * People write `key: any text`, which YAML refuses at a colon and cuts short at a #. So each field is parsed alone, and
 * one that does not open with YAML's own punctuation is taken as written.
 */
async function fieldsOf(header: string): Promise<Map<string, unknown>> {
  const { parse } = await import("yaml");
  const fields = new Map<string, unknown>();
  for (const [written, source] of entriesOf(header)) {
    const key = written.toLowerCase().replace(/[-_]/g, "");
    if (fields.has(key)) throw new Error(`its front matter gives "${written}" twice.`);
    const isProse = key === "description" && !/^\s*(["']|[|>][-+\d]*\s)/.test(source);
    try {
      // In the failsafe schema every scalar is text, so that an agent may be named 007 or null.
      fields.set(key, isProse ? source : parse(`field: ${source}`, { schema: "failsafe", logLevel: "error" }).field);
    } catch (error) {
      const isBrokenList = key.endsWith("tools") && /^\s*[-[]/.test(source);
      if (isBrokenList)
        throw new Error(`its "${written}" is not a valid YAML list: ${messageOf(error).split(" at line")[0]}.`);
      fields.set(key, source);
    }
  }
  return fields;
}

/** Each key of the outermost level, with all that follows it up to the next. */
function entriesOf(header: string): [key: string, source: string][] {
  const lines = header.replace(/[\t\u00a0]/g, " ").split("\n");
  const margin = lines.find((line) => /^ *[^ #]/.test(line))?.search(/\S/) ?? 0;
  const entries: [string, string][] = [];
  for (const line of lines) {
    const indent = line.search(/\S/);
    const last = entries.at(-1);
    // Stray spaces must not turn a restriction into a part of the field above it, unless that one opened a block.
    const isRestriction = RESTRICTION.test(line) && !/^([|>].*)?(\n|$)/.test(last?.[1] ?? "");
    const [, key, value = ""] = ((indent <= margin || isRestriction) && KEY.exec(line.trim())) || [];
    if (key) entries.push([key, value]);
    else if (indent < 0 || (indent <= margin && line[indent] === "#")) continue;
    else if (last) last[1] += `\n ${line}`;
    else
      throw new Error(
        `its front matter must be "key: value" lines, but starts with ${JSON.stringify(line.slice(0, 40))}.`,
      );
  }
  return entries;
}
