import type { Agent, IncomingMessage, RequestOptions } from "node:http";
import type { PeerCertificate } from "node:tls";
import { onAbort } from "@binho/core";
import { getProxyForUrl } from "proxy-from-env";

/** The part of `fetch` that a request needs. */
export type Transport = (url: string, init: TransportInit) => Promise<TransportResponse>;

export interface TransportInit {
  method: string;
  headers: Record<string, string>;
  body: Buffer;
  signal: AbortSignal;
}

export interface TransportResponse {
  status: number;
  headers: Pick<Headers, "get" | "entries">;
  body: AsyncIterable<Uint8Array> | null;
}

/** Idle sockets hold no process open, and close after this long. It has no effect on a socket in use. */
const POOL = { keepAlive: true, timeout: 60_000, maxFreeSockets: 1024 };
const LOCAL = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/;

const agents = new Map<string, Promise<Agent>>();

/** A keep-alive transport over node:http, which costs less CPU and memory than Node's own `fetch`. */
export const nodeFetch: Transport = async (address, init) => {
  const url = new URL(address);
  const proxy = LOCAL.test(url.origin) ? "" : getProxyForUrl(address);
  const pool = `${url.origin} ${proxy}`;
  const agent = agents.get(pool) ?? agentFor(url, proxy);
  agents.set(pool, agent);
  const response = await send(url, { method: init.method, headers: init.headers, agent: await agent }, init);
  const headers = new Map(Object.entries(response.headers)) as unknown as Headers;
  return { status: response.statusCode ?? 0, headers, body: response };
};

// An ESM import of these would load Node's `fetch` as well.
function moduleFor({ protocol }: URL): Pick<typeof import("node:http"), "request" | "Agent"> {
  return process.getBuiltinModule(protocol === "https:" ? "node:https" : "node:http") as typeof import("node:http");
}

async function agentFor(url: URL, proxy: string): Promise<Agent> {
  if (!proxy) return new (moduleFor(url).Agent)(POOL);
  if (!/^https?:/.test(proxy) || !URL.canParse(proxy)) throw new Error("the proxy is not an http:// or https:// URL");
  if (url.protocol === "http:") return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, POOL);
  const agent = new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, POOL);
  // The library drops the idle timeout, and checks the certificate of an IP address against "localhost".
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const checkServerIdentity = (_: string, certificate: PeerCertificate): Error | undefined =>
    process.getBuiltinModule("node:tls").checkServerIdentity(host, certificate);
  Object.assign(agent.options, POOL, { checkServerIdentity });
  return agent;
}

function send(url: URL, options: RequestOptions, init: TransportInit): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    let answered = false;
    const request = moduleFor(url).request(url, options, (response) => {
      answered = true;
      resolve(response);
    });
    request.on("error", (error: NodeJS.ErrnoException) => {
      // The server closed an idle socket as it was being reused. Each try uses one up, so this ends.
      const wasStale = !answered && request.reusedSocket && (error.code === "ECONNRESET" || error.code === "EPIPE");
      if (wasStale && !init.signal.aborted) resolve(send(url, options, init));
      else reject(error);
    });
    request.end(init.body);
    request.once(
      "close",
      onAbort(init.signal, () => request.destroy()),
    );
  });
}
