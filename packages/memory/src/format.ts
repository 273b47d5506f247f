import { count, type Entry, messageSchema } from "@binho/core";
import * as v from "valibot";
import { SessionError, type SessionInfo } from "./store.ts";

const FORMAT = "binho-session";
const VERSION = 1;
const LF = 0x0a;

const signatureSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const headerSchema = v.object({
  ...signatureSchema.entries,
  id: v.string(),
  createdAt: v.string(),
  cwd: v.string(),
  title: v.string(),
});
const entrySchema = v.union([
  messageSchema,
  v.object({ role: v.literal("started"), toolCallId: v.string() }),
  v.object({ role: v.literal("splice"), start: count(0), count: count(0), messages: v.array(messageSchema) }),
]);

const decoder = new TextDecoder("utf-8", { fatal: true });

type Header = Omit<SessionInfo, "updatedAt">;

export function headerLine(header: Header): string {
  return lineOf({ format: FORMAT, version: VERSION, ...header });
}

/** JSON, less the characters that some readers take for the end of a line. */
export function lineOf(value: object): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\x85\u2028\u2029]/g, escaped)}\n`;
}

/** The header that these first bytes of a file hold, whatever its version. */
export function headerIn(bytes: Buffer): Header | undefined {
  const [first] = linesIn(bytes);
  return v.is(headerSchema, first?.value) ? first.value : undefined;
}

/** A file's entries, and the length of what comes before a last line that was cut short. */
export function parse(bytes: Buffer, path: string): { entries: Entry[]; soundLength: number } {
  const lines = linesIn(bytes);
  const entries: Entry[] = [];
  const first = lines.next();
  if (!first.done) checkSignature(first.value.value, path);
  for (const { value, number, start, isEnded } of lines) {
    if (value === undefined && !isEnded) return { entries, soundLength: start };
    if (!v.is(entrySchema, value)) {
      throw new SessionError(
        "damaged",
        `Line ${number} of ${path} is not a session entry in UTF-8 JSON. Mend that line, or use a new session id.`,
      );
    }
    entries.push(value as Entry);
  }
  return { entries, soundLength: bytes.length };
}

function checkSignature(header: unknown, path: string): void {
  if (!v.is(signatureSchema, header)) {
    throw new SessionError(
      "damaged",
      `${path} does not start with a session header in UTF-8 JSON, ended by LF or CRLF. Mend it, or use a new session id.`,
    );
  }
  if (header.version > VERSION) {
    throw new SessionError(
      "newer_format",
      `${path} is in session format ${header.version}, and this binho reads up to ${VERSION}. Update binho to open it.`,
    );
  }
}

interface Line {
  /** Absent when the line is not JSON. */
  value?: unknown;
  number: number;
  start: number;
  isEnded: boolean;
}

/** Each line that is not blank. Split as bytes, because a whole file may be too long for one string. */
function* linesIn(bytes: Buffer): Generator<Line> {
  for (let start = 0, end = 0, number = 1; start < bytes.length; start = end, number++) {
    end = bytes.indexOf(LF, start) + 1 || bytes.length;
    let value: unknown;
    try {
      const text = decoder.decode(bytes.subarray(start, end));
      if (!text.trim()) continue;
      value = JSON.parse(text);
    } catch {
      // What an unreadable line means depends on where it is.
    }
    yield { value, number, start, isEnded: bytes[end - 1] === LF };
  }
}
