import { after, type Context, type cancellable, ProviderError, untilAborted } from "@binho/core";
import { createParser } from "eventsource-parser";
import { Refusal } from "./errors.ts";
import { Reply } from "./reply.ts";

const MAX_EVENT_CHARS = 32 * 2 ** 20;
const MAX_REPLY_BYTES = 256 * 2 ** 20;
/** How long a response may stay open after `[DONE]`. Reading it to its end keeps the connection. */
const LINGER_MS = 200;

/** Reads a response to a finished reply, or throws. Aborting `request` hangs up. */
export async function readStream(
  body: AsyncIterable<Uint8Array>,
  request: ReturnType<typeof cancellable>,
  ctx: Context,
): Promise<Reply> {
  const reply = new Reply(ctx.emit);
  let cancelLinger: (() => void) | undefined;
  let progress = false;
  /** The text so far, until an event shows that this is a stream. */
  let plain: string | undefined = "";
  const parser = createParser({
    maxBufferSize: MAX_EVENT_CHARS,
    onError({ type }) {
      if (type === "max-buffer-size-exceeded") throw tooLarge("An event of the reply", MAX_EVENT_CHARS);
    },
    onEvent({ data, event }) {
      plain = undefined;
      if (cancelLinger || !data || event === "ping") return;
      if (data.startsWith("[DONE]")) cancelLinger = after(LINGER_MS, request.abort);
      else if (event === "error") throw new Refusal(data);
      else progress = reply.add(parseChunk(data)) || progress;
    },
  });

  const read = async (): Promise<void> => {
    const decoder = new TextDecoder();
    let size = 0;
    for await (const bytes of body) {
      size += bytes.length;
      if (size > MAX_REPLY_BYTES) throw tooLarge("The reply", MAX_REPLY_BYTES);
      const text = decoder.decode(bytes, { stream: true });
      if (plain !== undefined && plain.length < MAX_EVENT_CHARS) plain += text;
      progress = false;
      parser.feed(text);
      ctx.heartbeat(progress);
    }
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
  else if (!cancelLinger && !reply.finishReason) throw new Error("the stream ended before the reply was complete");
  return reply;
}

function parseChunk(data: string): object {
  try {
    return JSON.parse(data) ?? {};
  } catch {
    throw new Error("an event of the stream is not valid JSON");
  }
}

/** Takes the answer of a server that ignored `stream`. */
function addWhole(text: string, reply: Reply): void {
  if (text.startsWith("{") && (reply.add(parseChunk(text)) || reply.finishReason)) return;
  throw new Refusal(`Not a chat completion: ${text}`, 200);
}

function tooLarge(what: string, limit: number): ProviderError {
  const message = `${what} is over the limit of ${limit / 2 ** 20} MB.`;
  return new ProviderError({ kind: "server", retryable: false, message });
}
