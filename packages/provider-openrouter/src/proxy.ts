import { once } from "node:events";
import type { Agent, AgentOptions, ClientRequest } from "node:http";
import type { Socket } from "node:net";
import { checkServerIdentity, type PeerCertificate } from "node:tls";
import { ProviderError } from "@binho/core";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";

type ConnectOptions = Parameters<HttpsProxyAgent<string>["connect"]>[1] & { hangUp?: AbortSignal };

/** Mends what the library leaves out. */
class Tunnel extends HttpsProxyAgent<string> {
  override async connect(request: ClientRequest, { hangUp, ...options }: ConnectOptions): Promise<Socket> {
    // A proxy that never answers would hold the process open after an abort.
    Object.assign(this.connectOpts, { signal: hangUp });
    let status = 0;
    request.once("proxyConnect", ({ statusCode }: { statusCode: number }) => {
      status = statusCode;
    });
    // The certificate of an IP address would be checked against "localhost".
    const identity = {
      checkServerIdentity: (_: string, peer: PeerCertificate) => checkServerIdentity(options.host ?? "", peer),
    };
    const socket = await super.connect(request, { ...options, ...identity });
    // The proxy's refusal would pass for the endpoint's own.
    if (status !== 200) throw failure(`refused to connect to ${options.host} with status ${status}`, status >= 500);
    // Node 24 drops a socket that has unread bytes, as one in mid-handshake may.
    await once(socket, "secureConnect");
    return socket;
  }
}

export function proxyAgent(target: URL, proxy: string, pool: AgentOptions): Agent {
  // proxy-from-env takes a bare host:port to speak the target's protocol. curl, and those who write one, mean http.
  const bare = proxy.replace(/^https:\/\//, "");
  const isBare = Object.entries(process.env).some(([name, value]) => /_proxy$/i.test(name) && value === bare);
  const address = isBare && !bare.includes("://") ? `http://${bare}` : proxy;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) throw failure("is not an http:// or https:// URL", false);
  const agent = target.protocol === "http:" ? new HttpProxyAgent(address, pool) : new Tunnel(address, pool);
  // The tunnel's constructor drops these, and the idle timeout with them.
  Object.assign(agent.options, pool);
  return agent;
}

/** Never quotes the proxy's address, which may hold a password. */
function failure(what: string, retryable: boolean): ProviderError {
  const message = `The proxy ${what}. Check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY, or list the host in NO_PROXY.`;
  return new ProviderError({ kind: "network", retryable, message });
}
