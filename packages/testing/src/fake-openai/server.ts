import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { messageOf } from "@binho/core";
import { serve } from "../serve.ts";
import { biller } from "./billing.ts";
import { chunksOf, deltasOf } from "./chunks.ts";
import { refusalOf } from "./refusal.ts";
import type { FakeOpenAI, FakeOptions, FakeReply, FakeRequest, FakeStep } from "./types.ts";

/**
 * Starts a chat-completions server on 127.0.0.1 that answers each request with the next step of a list, or every
 * request with one function. It refuses what the real endpoints refuse, with a 400 that says why.
 */
export async function fakeOpenAI(
  script: FakeStep[] | Extract<FakeStep, (...args: never) => unknown>,
  options: FakeOptions = {},
): Promise<FakeOpenAI> {
  const requests: FakeRequest[] = [];
  const connections = new WeakMap<Socket, number>();
  const bill = options.pricing && biller(options.pricing);
  const counts = { steps: 0, calls: 0, connections: 0 };

  async function answer(incoming: IncomingMessage, closed: Promise<void>): Promise<FakeReply> {
    const { method, url, headers, socket } = incoming;
    if (`${method} ${url}` !== "POST /v1/chat/completions") return failure(404, `There is no ${method} ${url}.`);
    const raw = await text(incoming);
    const request: FakeRequest = {
      body: JSON.parse(raw),
      headers,
      raw,
      connection: connections.get(socket) ?? 0,
      closed,
    };
    requests.push(request);
    const wrongKey = options.apiKey !== undefined && headers.authorization !== `Bearer ${options.apiKey}`;
    request.refusal = wrongKey ? "Incorrect API key provided." : refusalOf(request.body, options);
    if (request.refusal) return failure(wrongKey ? 401 : 400, request.refusal);

    const step = Array.isArray(script) ? script[counts.steps++] : script;
    if (step === undefined) throw new Error(`The script has ${script.length} steps, but this is step ${counts.steps}.`);
    const picked = typeof step === "function" ? await step(request) : step;
    const reply = typeof picked === "string" ? { text: picked } : picked;
    if (reply.status || reply.chunks) return reply;
    const deltas = deltasOf(reply, () => `call_${++counts.calls}`);
    const outputTokens = (): number =>
      Math.ceil(JSON.stringify([reply.thinking, reply.text, reply.toolCalls]).length / 4);
    const usage = reply.usage ?? bill?.(request.body, outputTokens()) ?? { inputTokens: 10, outputTokens: 5 };
    return { ...reply, chunks: chunksOf(reply, deltas, usage, request.body.model) };
  }

  const { url, close } = await serve(async (incoming, response) => {
    if (!connections.has(incoming.socket)) connections.set(incoming.socket, ++counts.connections);
    const closed = new Promise<void>((resolve) => response.once("close", resolve));
    // A 400 is not retried, so a mistake in a test fails it at once.
    await send(await answer(incoming, closed).catch((error) => failure(400, messageOf(error))), response);
  });
  return { url: `${url}/v1`, requests, close };
}

function failure(status: number, message: string): FakeReply {
  return { status, body: { error: { code: status, message } } };
}

async function send(reply: FakeReply, response: ServerResponse): Promise<void> {
  const { status = 200, headers, body = "", delayMs, end } = reply;
  const { chunks = [typeof body === "string" ? body : JSON.stringify(body)] } = reply;
  response.writeHead(status, { "content-type": reply.chunks ? "text/event-stream" : "application/json", ...headers });
  let flushed: Promise<unknown> | undefined;
  for (const chunk of chunks) {
    if (delayMs) await pause(delayMs, undefined, { ref: false });
    if (response.destroyed) return;
    const bytes =
      typeof chunk === "string" || chunk instanceof Uint8Array ? chunk : `data: ${JSON.stringify(chunk)}\n\n`;
    flushed = new Promise((resolve) => response.write(bytes, resolve));
  }
  if (end === "stall") return;
  if (end !== "reset") return void response.end();
  await flushed;
  response.destroy();
}
