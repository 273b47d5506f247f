import { MAX_REPLY_BYTES, TOO_LARGE } from "./limits.ts";

const [LF, CR] = [10, 13];
/** Of an event's fields, only `id` starts with it. */
const LETTER_I = 105;

/** How a response's body ended. An event stream that carried an id can be taken up again. */
export type Ending = "closed" | "resumable" | "too_large";

/** Passes a response on, with a limit on its body or on each of its events, and reports how the body ended. */
export function watched(response: Response, onEnd: (ending: Ending) => void): Response {
  if (!response.body) return response;
  const isStream = response.ok && /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
  let ending: Ending = "closed";
  let size = 0;
  let previous = LF;

  function count(byte: number): void {
    const atLineStart = isStream && (previous === LF || previous === CR);
    if (atLineStart && byte === LETTER_I) ending = "resumable";
    const endsEvent = atLineStart && (byte === CR || (byte === LF && previous === LF));
    size = endsEvent ? 0 : size + 1;
    previous = byte;
    if (size <= MAX_REPLY_BYTES) return;
    ending = "too_large";
    throw new Error(TOO_LARGE);
  }

  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      chunk.forEach(count);
      controller.enqueue(chunk);
    },
  });
  // Deferred, so that the reader has handled the last event by then.
  const report = (): void => void setImmediate(() => onEnd(ending));
  response.body.pipeTo(writable).then(report, report);
  return new Response(readable, response);
}
