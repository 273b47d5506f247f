// POST a prompt and read the run as server-sent events. When the client leaves, the run is aborted.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { query } from "binho";
import { endpoint } from "./endpoint.ts";

const MAX_PROMPT_BYTES = 100_000;

async function* answer(prompt: string, signal: AbortSignal): AsyncGenerator<string> {
  try {
    for await (const event of query({ prompt, options: { ...endpoint, signal, maxTurns: 10 } })) {
      yield `data: ${JSON.stringify(event)}\n\n`;
    }
  } catch (error) {
    console.error(error);
    yield 'event: error\ndata: "The run failed."\n\n';
  }
}

const server = createServer(async (request, response) => {
  if (request.method !== "POST" || !(Number(request.headers["content-length"]) <= MAX_PROMPT_BYTES)) {
    response.writeHead(400).end(`POST a prompt of at most ${MAX_PROMPT_BYTES} bytes.`);
    return;
  }
  const left = new AbortController();
  response.on("close", () => left.abort());
  try {
    const events = answer(await text(request), left.signal);
    await pipeline(events, response.writeHead(200, { "content-type": "text/event-stream" }));
  } catch {
    response.destroy();
  }
});

server.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
