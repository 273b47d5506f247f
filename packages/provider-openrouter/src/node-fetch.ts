import type { Agent, IncomingMessage } from "node:http";
import { onAbort } from "@binho/core";
import { getProxyForUrl } from "proxy-from-env";

/** The part of `fetch` that a POST needs. */
export type Transport = (url: string, init: TransportInit) => Promise<TransportResponse>;

export interface TransportInit {
  headers: Record<string, string>;
  body: Buffer[];
  signal: AbortSignal;
}

export interface TransportResponse {
  status: number;
  headers: Pick<Headers, "get" | "entries">;
  read: ReadBody;
}

/** Passes each piece of a body on, and resolves at its end. What `take` throws hangs up, and rejects. */
export type ReadBody = (take: (bytes: Uint8Array) => void) => Promise<void>;

/** Idle sockets hold no process open, and close after this long. It has no effect on a socket in use. */
const POOL = { keepAlive: true, timeout: 60_000, maxFreeSockets: 1024 };
/** A local model server, which no proxy could reach. */
const LOCAL = /^http:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])(:|$)/;

const agents = new Map<string, Promise<Agent>>();

/** A keep-alive transport over node:http, which costs less CPU and memory than Node's own `fetch`. */
export const nodeFetch: Transport = async (address, init) => {
  const url = new URL(address);
  const proxy = LOCAL.test(url.origin) ? "" : getProxyForUrl(address);
  const pool = `${url.origin} ${proxy}`;
  const agent = agents.get(pool) ?? agentFor(url, proxy);
  agents.set(pool, agent);
  const response = await send(url, await agent, init);
  const headers = new Map(Object.entries(response.headers)) as unknown as Headers;
  return { status: response.statusCode ?? 0, headers, read: (take) => read(response, take) };
};

/** By events, because iterating costs several promises a piece. */
function read(response: IncomingMessage, take: Parameters<ReadBody>[0]): Promise<void> {
  return new Promise((resolve, reject) => {
    process.getBuiltinModule("node:stream").finished(response, (error) => (error ? reject(error) : resolve()));
    response.on("data", (bytes: Buffer) => {
      try {
        if (!response.destroyed) take(bytes);
      } catch (error) {
        reject(error);
        response.destroy();
      }
    });
  });
}

// An ESM import of these would load Node's `fetch` as well.
function moduleFor({ protocol }: URL): Pick<typeof import("node:http"), "request" | "Agent"> {
  return process.getBuiltinModule(protocol === "https:" ? "node:https" : "node:http") as typeof import("node:http");
}

async function agentFor(url: URL, proxy: string): Promise<Agent> {
  return proxy ? (await import("./proxy.ts")).proxyAgent(url, proxy, POOL) : new (moduleFor(url).Agent)(POOL);
}

function send(url: URL, agent: Agent, init: TransportInit, mayResend = true): Promise<IncomingMessage> {
  const { headers, body, signal } = init;
  const length = body.reduce((sum, piece) => sum + piece.length, 0);
  const options = { method: "POST", headers: { ...headers, "content-length": length }, agent, hangUp: signal };
  return new Promise((resolve, reject) => {
    let answered = false;
    const request = moduleFor(url).request(url, options, (response) => {
      answered = true;
      resolve(response);
    });
    request.on("error", (error: NodeJS.ErrnoException) => {
      const wasStale = !answered && request.reusedSocket && (error.code === "ECONNRESET" || error.code === "EPIPE");
      if (!wasStale || !mayResend || signal.aborted) return reject(error);
      // The server had closed this idle socket, and likely the others. Trying each could send the request many times.
      for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
      resolve(send(url, agent, init, false));
    });
    for (const piece of body) request.write(piece);
    request.end();
    request.once(
      "close",
      onAbort(signal, () => request.destroy()),
    );
  });
}
