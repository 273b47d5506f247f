import { BinhoError, type Json, type Plugin, ProviderError, type ProviderErrorInit, untilAborted } from "@binho/core";
import { canonical, createCodec, type RecordingOptions } from "./codec.ts";
import { difference } from "./difference.ts";
import { type AnswerLine, lengthOf, messageIds, type RequestLine, readRecording, sharedLength } from "./format.ts";

/** Core does not retry when asked to wait longer, so a longer wait must be replayed as it was. */
const MAX_RETRY_AFTER_MS = 120_000;

/** A run asked for something other than what was recorded. */
export class ReplayError extends BinhoError {
  override name = "ReplayError";
}

export interface ReplayProvider extends Plugin {
  /** Throws if a request differed, even in a subagent, or if a recorded one was never made. */
  assertDone(): void;
}

/** A provider that answers from a recording, and fails at the first request that is not in it. */
export function replay(file: string | URL, options: RecordingOptions = {}): ReplayProvider {
  const codec = createCodec(options, "replay()");
  const { provider, values, requests, answers } = readRecording(file);
  const ids = new Map(values.map((value, id) => [canonical(value), id]));
  // Matched by content, since parallel agents may ask in another order. Equal requests, such as retries, keep theirs.
  const unused = new Set(requests);
  let made = 0;
  // Kept, because a subagent's failure is only a tool result, and the parent's next request would hide it.
  let firstDifference: string | undefined;

  const idsOf = (line: RequestLine): number[] => [line.setup, ...messageIds(line, requests)];

  function find(asked: (number | undefined)[]): RequestLine | undefined {
    for (const line of unused) {
      if (line.setup !== asked[0] || lengthOf(line) !== asked.length - 1) continue;
      if (sharedLength(asked, idsOf(line)) === asked.length) return line;
    }
    return undefined;
  }

  function explain(encoded: string[], asked: (number | undefined)[]): string {
    let closest: { recorded: number[]; score: number } | undefined;
    for (const recorded of [...unused].map(idsOf)) {
      const score = recorded.filter((id, at) => id === asked[at]).length;
      if (!closest || score > closest.score) closest = { recorded, score };
    }
    if (!closest) return `Request ${made} is not in ${file}, which holds only ${requests.length}.`;
    const [before, now] = [closest.recorded.map((id) => values[id] as Json), encoded.map((json) => JSON.parse(json))];
    return `Request ${made} differs from ${file}. If the change is meant, record it again.\n${difference(before, now)}`;
  }

  return {
    name: provider,

    async model(request, _next, ctx) {
      made++;
      const encoded = codec.encodeRequest(request);
      const asked = encoded.map((json) => ids.get(json));
      const line = firstDifference ? undefined : find(asked);
      if (!line) {
        firstDifference ??= explain(encoded, asked);
        throw new ReplayError(firstDifference);
      }
      unused.delete(line);
      const { events, response, error } = codec.restore(answers.get(line.request) as AnswerLine);
      for (const event of events) ctx.emit(event);
      if (error) throw errorOf(error);
      return response ?? untilAborted(new Promise<never>(() => {}), ctx.signal);
    },

    assertDone() {
      if (firstDifference) throw new ReplayError(firstDifference);
      if (unused.size)
        throw new ReplayError(`${unused.size} of the ${requests.length} requests in ${file} were never made.`);
    },
  };
}

/** Retries come at once: a test has no server to spare. */
function errorOf({ kind, retryAfterMs = 0, ...rest }: Partial<ProviderErrorInit>): Error {
  if (!kind) return new Error(rest.message);
  return new ProviderError({ ...rest, kind, retryAfterMs: retryAfterMs > MAX_RETRY_AFTER_MS ? retryAfterMs : 0 });
}
