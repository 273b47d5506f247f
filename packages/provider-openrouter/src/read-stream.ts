import { after, type Context, type cancellable, untilAborted } from "@binho/core";
import { createParser } from "eventsource-parser";
import { Refusal } from "./errors.ts";
import { checkLimit, MAX_EVENT_CHARS } from "./limits.ts";
import type { ReadBody } from "./node-fetch.ts";
import { Reply } from "./reply.ts";

/** Past this many lines that belong to no event, the body is something else, such as a web page. */
const MAX_STRAY_LINES = 10_000;
/** How long a response may stay open after `[DONE]`. Reading it to its end keeps the connection. */
const LINGER_MS = 200;

/** Reads a response to a finished reply, or throws. Aborting `request` hangs up. */
export async function readStream(
  readBody: ReadBody,
  request: ReturnType<typeof cancellable>,
  ctx: Context,
): Promise<Reply> {
  const reply = new Reply(ctx.emit);
  let cancelLinger: (() => void) | undefined;
  let strayLines = 0;
  /** Lines since the last event. The parser holds each in far more memory than its characters take. */
  let openLines: number | undefined;
  /** The text so far, until an event shows that this is a stream. */
  let plain: string | undefined = "";
  const parser = createParser({
    maxBufferSize: MAX_EVENT_CHARS,
    onError({ type, field, value }) {
      if (type === "max-buffer-size-exceeded") checkLimit("event", Number.POSITIVE_INFINITY);
      // Older builds of llama.cpp write "error:" in place of "data:".
      if (field === "error") throw new Refusal(value);
      if (++strayLines > MAX_STRAY_LINES) throw notACompletion(plain ?? "");
    },
    onEvent({ data, event }) {
      plain = openLines = undefined;
      if (cancelLinger || !data || event === "ping") return;
      if (data.startsWith("[DONE]")) cancelLinger = after(LINGER_MS, request.abort);
      else if (event === "error") throw new Refusal(data);
      else reply.add(parseChunk(data));
    },
  });

  const read = async (): Promise<void> => {
    const decoder = new TextDecoder();
    let size = 0;
    await readBody((bytes) => {
      size += bytes.length;
      checkLimit("stream", size);
      const text = decoder.decode(bytes, { stream: true });
      if (plain !== undefined) plain += text;
      const before = reply.size;
      openLines ??= 0;
      parser.feed(text);
      if (openLines !== undefined) openLines += text.match(/\r\n?|\n/g)?.length ?? 0;
      checkLimit("lines", openLines ?? 0);
      checkLimit("event", plain?.length ?? 0);
      ctx.heartbeat(reply.size > before);
    });
    // Ends a last event that lacks its blank line.
    parser.feed("\n\n");
  };
  try {
    await untilAborted(read(), request.signal);
  } catch (error) {
    if (!cancelLinger) throw error;
  } finally {
    cancelLinger?.();
  }

  const whole = plain?.trim();
  if (whole && !/^(:|data|event)/.test(whole)) addWhole(whole, reply);
  else if (!reply.finishReason && (!cancelLinger || reply.endsInsideCall))
    throw new Error("the stream ended before the reply was complete");
  return reply;
}

function parseChunk(data: string): object {
  try {
    const parsed = JSON.parse(data);
    // Gemini puts an error in a list.
    return (Array.isArray(parsed) ? parsed[0] : parsed) ?? {};
  } catch {
    throw new Error("an event of the stream is cut off, or not JSON");
  }
}

/** Takes the answer of a server that ignored `stream`. */
function addWhole(text: string, reply: Reply): void {
  if (/^[{[]/.test(text)) reply.add(parseChunk(text));
  if (!reply.size && !reply.finishReason) throw notACompletion(text);
}

function notACompletion(text: string): Refusal {
  return new Refusal(`Not a chat completion: ${text}`, 200);
}
