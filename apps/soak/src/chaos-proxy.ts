import { createHash } from "node:crypto";
import { request as forward, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";

const FAILURE_RATE = 0.2;

type Fault = (response: ServerResponse, upstream: () => Promise<IncomingMessage>) => unknown;

/** Those that reach the upstream first fail after the request has had its effects. */
const FAULTS: Record<string, Fault> = {
  "429": (response) => response.writeHead(429, { "retry-after": "1" }).end('{"error":{"message":"Slow down."}}'),
  "503": (response) => response.writeHead(503).end("<h1>Service Unavailable</h1>"),
  "502 after effects": async (response, upstream) => {
    (await upstream()).destroy();
    response.writeHead(502).end();
  },
  reset: (response) => response.socket?.resetAndDestroy(),
  "reset after effects": async (response, upstream) => {
    (await upstream()).destroy();
    response.socket?.resetAndDestroy();
  },
  stall: () => {},
  "cut stream": async (response, upstream) => {
    const reply = await upstream();
    const { value = "" } = await reply[Symbol.asyncIterator]().next();
    reply.destroy();
    response.writeHead(reply.statusCode ?? 200, { "content-type": reply.headers["content-type"] ?? "" });
    response.end(value.slice(0, value.length / 2));
  },
  junk: async (response, upstream) => {
    const reply = await upstream();
    reply.destroy();
    response.writeHead(200, { "content-type": reply.headers["content-type"] ?? "" }).end('data: {"\u0000\n\n%%%');
  },
};

/** Forwards to `target`, but fails a fifth of all requests. `tally` counts them by outcome. */
export function chaosProxy(target: string, seed: string, tally: Record<string, number>): RequestListener {
  const faults = Object.entries(FAULTS);
  let count = 0;
  const pass: Fault = async (response, upstream) => {
    const reply = await upstream();
    response.writeHead(reply.statusCode ?? 200, reply.headers).flushHeaders();
    reply.on("error", () => response.destroy()).pipe(response);
    response.on("close", () => reply.destroy());
  };
  return async (request, response) => {
    const roll = createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
    const [name, fault] = faults[Math.floor((roll / FAILURE_RATE) * faults.length)] ?? ["passed", pass];
    tally[name] = (tally[name] ?? 0) + 1;
    const { url = "", method, headers } = request;
    const upstream = (): Promise<IncomingMessage> =>
      new Promise((resolve, reject) => {
        request.pipe(forward(new URL(url, target), { method, headers, agent: false }, resolve).on("error", reject));
      });
    try {
      await fault(response, upstream);
    } catch {
      response.destroy();
    }
  };
}
