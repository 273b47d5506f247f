import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import {
  ConfigError,
  type EmittedEvent,
  type Log,
  type ModelRequest,
  messageOf,
  onAbort,
  type Plugin,
  ProviderError,
} from "@binho/core";
import { type Codec, createCodec, type RecordingOptions } from "./codec.ts";
import { type AnswerLine, type Header, type RequestLine, sharedLength, VERSION } from "./format.ts";

/** Wraps a provider, and writes what passes through it to `file`, which its first request replaces. */
export function record(provider: Plugin, file: string | URL, options: RecordingOptions = {}): Plugin {
  const answer = provider?.model?.bind(provider);
  if (!answer) throw new ConfigError("record() takes a provider first, and then a file.");
  const codec = createCodec(options, "record()");
  const path = file instanceof URL ? fileURLToPath(file) : file;
  const ids = new Map<string, number>();
  const previous = new WeakMap<Log, { request: number; messages: number[] }>();
  /** The latest request that began with a message, by that message. It lets a later query go on from an earlier one. */
  const byOpening = new Map<number | undefined, { request: number; messages: number[] }>();
  const agentSignals = new WeakMap<Log, AbortSignal>();
  let requests = 0;

  const write = (json: string): void => appendFileSync(path, `${json}\n`);

  function idOf(json: string): number {
    if (!ids.has(json)) {
      write(`{"id":${ids.size},"value":${json}}`);
      ids.set(json, ids.size);
    }
    return ids.get(json) as number;
  }

  function writeRequest(asked: ModelRequest, log: Log): number {
    if (!requests) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, `${JSON.stringify({ binhoRecording: VERSION, provider: provider.name } satisfies Header)}\n`);
    }
    const [setup = 0, ...messages] = codec.encodeRequest(asked).map(idOf);
    const base = previous.get(log) ?? byOpening.get(messages[0]);
    const keep = sharedLength(messages, base?.messages ?? []);
    const request = requests++;
    write(
      JSON.stringify({ request, setup, after: base?.request, keep, add: messages.slice(keep) } satisfies RequestLine),
    );
    if (!asked.purpose) previous.set(log, { request, messages });
    byOpening.set(messages[0], { request, messages });
    return request;
  }

  return {
    ...provider,
    close: provider.close?.bind(provider),

    run(input, next, ctx) {
      agentSignals.set(ctx.log, ctx.signal);
      return provider.run ? provider.run(input, next, ctx) : next(input);
    },

    async model(request, next, ctx) {
      const number = writeRequest(request, ctx.log);
      const events: EmittedEvent[] = [];
      let ended = false;
      const end = (outcome: Pick<AnswerLine, "response" | "error">): void => {
        if (!ended) write(codec.encode({ answer: number, events: joinSplitSecrets(events, codec), ...outcome }));
        ended = true;
      };
      // When only this call's signal aborts, and not its agent's, core has given up on a silent model.
      const release = onAbort(ctx.signal, () =>
        end(
          agentSignals.get(ctx.log)?.aborted
            ? {}
            : { error: { kind: "timeout", message: `${request.model} went silent.` } },
        ),
      );
      const emit = (event: EmittedEvent): void => {
        events.push(event);
        ctx.emit(event);
      };
      try {
        const response = await answer(request, next, { ...ctx, emit });
        end({ response });
        return response;
      } catch (error) {
        const { kind, status, retryAfterMs, retryable } =
          error instanceof ProviderError ? error : ({} as Partial<ProviderError>);
        end({ error: { kind, message: messageOf(error), status, retryAfterMs, retryable } });
        throw error;
      } finally {
        release();
      }
    },
  };
}

/** A secret that was streamed in pieces can only be hidden once they are one event. */
function joinSplitSecrets(events: EmittedEvent[], { hide }: Codec): EmittedEvent[] {
  return (["text_delta", "thinking_delta"] as const).reduce((all, type) => {
    const whole = all.map((event) => (event.type === type ? event.delta : "")).join("");
    if (hide(whole) === whole) return all;
    const first = all.findIndex((event) => event.type === type);
    return all.flatMap((event, at) => (at === first ? { type, delta: whole } : event.type === type ? [] : event));
  }, events);
}
