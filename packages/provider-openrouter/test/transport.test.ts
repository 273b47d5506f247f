import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { calls, cleanEnvironment, DONE, delta, listen, play, ROUTER_KEY, run, spies } from "./helpers.ts";

const exec = promisify(execFile);
const REPLY = `data: ${JSON.stringify(delta({ content: "hi" }))}\n\n${DONE}`;
const answer = (request, response) => request.resume().on("end", () => response.end(REPLY));
/** Only the client can end an idle connection to these servers. */
const patient = (server) => Object.assign(server, { keepAliveTimeout: 0 });

let folder = "";
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "binho-tls-"));
  for (const [name, subject] of Object.entries({ ip: "IP:127.0.0.1", name: "DNS:localhost" })) {
    const key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes";
    const rest = `-subj /CN=test -addext subjectAltName=${subject} -keyout ${name}.key -out ${name}.pem`;
    await exec("openssl", `req -x509 -days 2 ${key} ${rest}`.split(" "), { cwd: folder });
  }
});
afterAll(() => rm(folder, { recursive: true }));
beforeEach(cleanEnvironment);

async function tlsEndpoint(name = "ip", host = "127.0.0.1") {
  const [key, cert] = await Promise.all(["key", "pem"].map((ending) => readFile(join(folder, `${name}.${ending}`))));
  const server = patient(https.createServer({ key, cert }, answer));
  const seen = { connections: 0, headers: [] };
  server.on("secureConnection", () => seen.connections++).on("request", ({ headers }) => seen.headers.push(headers));
  const port = await listen(server);
  const trust = { NODE_EXTRA_CA_CERTS: join(folder, `${name}.pem`) };
  return { seen, port, trust, baseURL: `https://${host}:${port}/v1` };
}

/** A proxy that tunnels to one port of loopback, whatever it is asked for. */
async function proxyTo(port) {
  const asked = [];
  const server = http.createServer().on("connect", ({ url, headers }, client) => {
    asked.push({ url, headers });
    const upstream = net.connect(port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    client.on("close", () => upstream.destroy());
    client.pipe(upstream.on("error", () => client.destroy())).pipe(client);
  });
  return { asked, host: `127.0.0.1:${await listen(server)}` };
}

/** Two runs in a process of their own, which must end by itself. Node reads NODE_EXTRA_CA_CERTS only as it starts. */
async function twoRuns(baseURL, env = {}) {
  const program = `
    import { query } from "@binho/core";
    import { openrouter } from "@binho/provider-openrouter";
    const provider = openrouter({ baseURL: process.argv[1], apiKey: "${ROUTER_KEY}" });
    const ask = () => query({ prompt: "go", options: { model: "test", provider, maxRetries: 0 } }).result();
    const outcome = () => ask().then((result) => result.text, (error) => error.message);
    console.log(JSON.stringify([await outcome(), await outcome()]));`;
  const options = { cwd: import.meta.dirname, env, timeout: 25_000 };
  return JSON.parse((await exec(process.execPath, ["--input-type=module", "-e", program, baseURL], options)).stdout);
}

describe("keep-alive", () => {
  test("carries every turn over one connection", async () => {
    const { requests } = await play([calls("a"), calls("a"), "done"], { tools: spies("a").tools });
    expect(requests.map(({ connection }) => connection)).toEqual([1, 1, 1]);
  });

  test("does not hold the process open", async () => {
    const port = await listen(patient(http.createServer(answer)));
    expect(await twoRuns(`http://127.0.0.1:${port}/v1`)).toEqual(["hi", "hi"]);
  });

  /** Leaves five idle connections in the pool. From then on the server drops the requests that `drops` picks. */
  async function afterIdling(drops) {
    const idle = new Map();
    let tries = 0;
    const server = http.createServer((request, response) => {
      if (idle.size < 5) {
        idle.set(request.socket, () => answer(request, response));
        if (idle.size === 5) for (const release of idle.values()) release();
        return;
      }
      tries++;
      if (drops(idle.has(request.socket))) request.socket.destroy();
      else answer(request, response);
    });
    const baseURL = `http://127.0.0.1:${await listen(server)}`;
    await Promise.all(Array.from({ length: 5 }, () => run({ baseURL })));
    return { ...(await run({ baseURL })), tries };
  }

  test("replaces stale connections without using up a retry", async () => {
    const { result, tries } = await afterIdling((wasIdle) => wasIdle);
    expect([result.text, tries]).toEqual(["hi", 2]);
  });

  test("sends a request again only once", async () => {
    const { error, tries } = await afterIdling(() => true);
    expect([error.kind, tries]).toEqual(["network", 2]);
  });
});

describe("TLS", () => {
  test("serves two runs over one connection", async () => {
    const { baseURL, trust, seen } = await tlsEndpoint();
    expect(await twoRuns(baseURL, trust)).toEqual(["hi", "hi"]);
    expect(seen.connections).toBe(1);
  });

  test.each([false, true])("sends nothing to an untrusted server (through a proxy: %s)", async (proxied) => {
    const { baseURL, seen, port } = await tlsEndpoint();
    if (proxied) vi.stubEnv("HTTPS_PROXY", `http://${(await proxyTo(port)).host}`);
    const { error } = await run({ baseURL, apiKey: ROUTER_KEY });
    expect(error).toMatchObject({ retryable: false, message: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
    expect(seen.headers).toEqual([]);
  });
});

describe("a proxy", () => {
  test.each([
    ["ip", "127.0.0.1"],
    ["name", "localhost"],
  ])("keeps one tunnel by %s, and neither side sees the other's secret", async (name, host) => {
    const { baseURL, trust, seen, port } = await tlsEndpoint(name, host);
    const proxy = await proxyTo(port);
    expect(await twoRuns(baseURL, { ...trust, HTTPS_PROXY: `http://me:p%40ss@${proxy.host}` })).toEqual(["hi", "hi"]);
    expect(proxy.asked).toMatchObject([
      { url: `${host}:${port}`, headers: { "proxy-authorization": `Basic ${btoa("me:p@ss")}` } },
    ]);
    expect(JSON.stringify(proxy.asked)).not.toContain(ROUTER_KEY);
    expect(seen.headers[0].authorization).toBe(`Bearer ${ROUTER_KEY}`);
    expect(seen.headers[0]).not.toHaveProperty("proxy-authorization");
  });

  test.each([
    ["may be a bare host and port", (host) => ({ https_proxy: host }), 1],
    ["is skipped for a host in NO_PROXY", (host) => ({ HTTPS_PROXY: host, NO_PROXY: "example.com, 127.0.0.1" }), 0],
    ["is used for a host outside NO_PROXY", (host) => ({ HTTPS_PROXY: host, NO_PROXY: "example.com" }), 1],
  ])("%s", async (_, variables, tunnels) => {
    const { baseURL, trust, port } = await tlsEndpoint();
    const { host, asked } = await proxyTo(port);
    expect(await twoRuns(baseURL, { ...trust, ...variables(host) })).toEqual(["hi", "hi"]);
    expect(asked).toHaveLength(tunnels);
  });

  test("cannot pass off a certificate for another name", async () => {
    const { baseURL, trust, seen, port } = await tlsEndpoint("name");
    const [message] = await twoRuns(baseURL, { ...trust, HTTPS_PROXY: `http://${(await proxyTo(port)).host}` });
    expect(message).toContain("does not match certificate");
    expect(seen.headers).toEqual([]);
  });

  test("carries plain HTTP, except to a local server", async () => {
    const asked = [];
    const port = await listen(http.createServer(answer).on("request", ({ url }) => asked.push(url)));
    vi.stubEnv("HTTP_PROXY", `http://127.0.0.1:${port}`);
    // The same server, spelt so that it does not look local.
    const remote = `http://[::ffff:7f00:1]:${port}`;
    for (const baseURL of [remote, remote, `http://127.0.0.1:${port}`]) {
      expect((await run({ baseURL })).result.text).toBe("hi");
    }
    expect(asked).toEqual([`${remote}/chat/completions`, `${remote}/chat/completions`, "/chat/completions"]);
  });

  test.each([
    ["http", 403, /proxy refused to connect to 127.0.0.1 with status 403/, false],
    ["http", 407, /proxy refused .* 407. Check HTTPS_PROXY/, false],
    ["http", 502, /proxy refused .* 502/, true],
    ["socks5", 200, /proxy is not an http/, false],
  ])("over %s that answers %i is blamed, without its password", async (scheme, status, message, retryable) => {
    const proxy = http.createServer().on("connect", (_, client) => client.end(`HTTP/1.1 ${status} No\r\n\r\n`));
    vi.stubEnv("HTTPS_PROXY", `${scheme}://me:SECRET@127.0.0.1:${await listen(proxy)}`);
    const { error } = await run({ baseURL: (await tlsEndpoint()).baseURL });
    expect(error).toMatchObject({ kind: "network", retryable, message: expect.stringMatching(message) });
    expect(error.stack).not.toContain("SECRET");
  });

  test.each([false, true])("that goes silent is hung up on by an abort (in the handshake: %s)", async (tunnels) => {
    const proxy = http.createServer();
    vi.stubEnv("HTTPS_PROXY", `http://127.0.0.1:${await listen(proxy)}`);
    const stop = new AbortController();
    const running = run({ baseURL: (await tlsEndpoint()).baseURL }, { signal: stop.signal });
    const [, client] = await once(proxy, "connect");
    if (tunnels) {
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      await once(client, "data");
    }
    const hungUp = once(client.resume(), "end");
    stop.abort();
    expect((await running).result.stopReason).toBe("aborted");
    await hungUp;
  });
});
