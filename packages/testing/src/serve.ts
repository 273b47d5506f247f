import { once } from "node:events";
import type { RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export interface Served {
  url: string;
  /** Also ends the connections that are still open. */
  close(): Promise<void>;
}

/** Starts an HTTP server on a free port of 127.0.0.1. */
export async function serve(listener: RequestListener): Promise<Served> {
  const server = process.getBuiltinModule("node:http").createServer(listener);
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 2048 }), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
