import { readFileSync, statSync } from "node:fs";
import {
  ConfigError,
  type EmittedEvent,
  type Json,
  type ModelResponse,
  messageOf,
  type ProviderErrorInit,
} from "@binho/core";
import * as v from "valibot";

// A recording is JSON Lines: a header, then values and exchanges. Each distinct value is written once.

export const VERSION = 1;
const MAX_FILE_BYTES = 256 * 2 ** 20;

export interface Header {
  binhoRecording: number;
  /** Its name, which `providerData` in the history is labelled with. */
  provider: string;
}

/** A message, or a request's setup: all of it but the messages. */
export interface ValueLine {
  id: number;
  value: Json;
}

/** A request's messages are the first `keep` of request number `after`, and then `add`. */
export interface RequestLine {
  request: number;
  setup: number;
  after?: number;
  keep: number;
  add: number[];
}

/** How a request ended. With neither a response nor an error, it was open when its run was aborted. */
export interface AnswerLine {
  answer: number;
  events: EmittedEvent[];
  response?: ModelResponse;
  /** Without `kind`, it was not a `ProviderError`. */
  error?: Partial<ProviderErrorInit>;
}

export interface Recording {
  provider: string;
  values: Json[];
  requests: RequestLine[];
  answers: Map<number, AnswerLine>;
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const lineSchema = v.union([
  v.object({ id: index, value: v.looseObject({}) }),
  v.object({ request: index, setup: index, after: v.optional(index), keep: index, add: v.array(index) }),
  v.object({ answer: index, events: v.array(v.object({ type: v.string() })) }),
]);

export function readRecording(file: string | URL): Recording {
  const refuse = (why: string): never => {
    throw new ConfigError(`Cannot replay ${file}: ${why} Make it anew with record().`);
  };
  const parse = (text: string, number: number): unknown => {
    try {
      return JSON.parse(text);
    } catch (error) {
      return refuse(
        `line ${number} is not JSON (${messageOf(error)}). A recording is UTF-8, with one JSON value a line.`,
      );
    }
  };
  const { size } = statSync(file, { throwIfNoEntry: false }) ?? refuse("there is no such file.");
  if (size > MAX_FILE_BYTES) refuse(`it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  const texts = new TextDecoder().decode(readFileSync(file)).split(/\r\n?|\n/);
  const [first, ...rest] = texts.flatMap((text, at) =>
    text.trim() ? { number: at + 1, line: parse(text, at + 1) } : [],
  );
  const { binhoRecording, provider }: Header = Object(first?.line);
  if (binhoRecording !== VERSION || !provider)
    refuse(`it does not start with the header of a version ${VERSION} recording.`);

  const recording: Recording = { provider, values: [], requests: [], answers: new Map() };
  for (const { number, line } of rest) {
    if (!v.is(lineSchema, line) || !addLine(line as ValueLine | RequestLine | AnswerLine, recording)) {
      refuse(`line ${number} is damaged, or one before it is missing.`);
    }
  }
  const open = recording.requests.findIndex(({ request }) => !recording.answers.has(request));
  return open < 0 ? recording : refuse(`request ${open + 1} has no answer, so the file was cut short.`);
}

/** False when the line does not follow from those before it. */
function addLine(line: ValueLine | RequestLine | AnswerLine, { values, requests, answers }: Recording): boolean {
  if ("id" in line) return values.push(line.value) === line.id + 1;
  if ("answer" in line) return answers.set(line.answer, line) && line.answer < requests.length;
  const { request, setup, after = -1, keep, add } = line;
  const isSound = keep <= lengthOf(requests[after]) && [setup, ...add].every((id) => id < values.length);
  return requests.push(line) === request + 1 && isSound;
}

export function lengthOf(line: RequestLine | undefined): number {
  return line ? line.keep + line.add.length : 0;
}

/** The ids of a request's messages. */
export function messageIds(line: RequestLine, requests: RequestLine[]): number[] {
  const pieces: number[][] = [];
  let wanted = lengthOf(line);
  for (let at: RequestLine | undefined = line; at && wanted; at = requests[at.after ?? -1]) {
    if (wanted > at.keep) pieces.push(at.add.slice(0, wanted - at.keep));
    wanted = Math.min(wanted, at.keep);
  }
  return pieces.reverse().flat();
}

export function sharedLength<T>(a: readonly T[], b: readonly T[]): number {
  const first = a.findIndex((item, at) => item !== b[at]);
  return first < 0 ? a.length : first;
}
