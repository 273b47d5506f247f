import { once } from "node:events";
import { query, tool } from "@binho/core";
import { openrouter } from "@binho/provider-openrouter";
import { fakeOpenAI } from "@binho/testing";
import { onTestFinished, vi } from "vitest";

export const ROUTER_KEY = "sk-or-v1-0123456789abcdef";
export const CLAUDE = "anthropic/claude-sonnet-4.5";
export const DONE = "data: [DONE]\n\n";
export const PNG = { type: "image", mediaType: "image/png", data: "iVBORw0KGgo=" };

export const delta = (fields, finish_reason = null) => ({ choices: [{ index: 0, delta: fields, finish_reason }] });
export const piece = ({ name, args, ...rest }) =>
  delta({ tool_calls: [{ ...rest, function: { name, arguments: args } }] });
export const stream = (...chunks) => ({ chunks: [...chunks, delta({}, "stop"), DONE] });
export const calls = (name, input = {}, id = undefined) => ({ toolCalls: [{ name, input, id }] });
export const refusal = (status, error, headers = {}) => ({ status, body: { error }, headers });
export const simple = (name, execute, flags = {}) => tool({ name, description: name, execute, ...flags });

/** Tools that take any input and note each run. */
export function spies(...names) {
  const ran = [];
  const tools = names.map((name) =>
    simple(name, (input) => ran.push([name, input]) && "ok", { input: { type: "object" } }),
  );
  return { ran, tools };
}

export function cleanEnvironment() {
  for (const name of Object.keys(process.env)) if (/_API_KEY$|_proxy$/i.test(name)) vi.stubEnv(name, undefined);
}

export async function fake(script, options) {
  const server = await fakeOpenAI(script, options);
  onTestFinished(server.close);
  return server;
}

/** Starts any server on loopback until the test ends, and resolves to its port. */
export async function listen(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/** One run to its end. A failure is returned as `error`. */
export async function run(provider, { prompt = "go", onEvent, ...options } = {}) {
  const events = [];
  let error: unknown;
  try {
    const settings = { model: "test", maxRetries: 0, provider: openrouter(provider), ...options };
    for await (const event of query({ prompt, options: settings })) {
      events.push(event);
      onEvent?.(event);
    }
  } catch (thrown) {
    error = thrown;
  }
  const of = (type) => events.filter((event) => event.type === type);
  return { events, of, error, result: of("result")[0] };
}

/** A run against the fake server, over the default transport. */
export async function play(script, { provider, server: serverOptions, ...options } = {}) {
  const { url, requests } = await fake(script, serverOptions);
  const outcome = await run({ baseURL: url, ...provider }, options);
  return { ...outcome, requests, bodies: requests.map(({ body }) => body) };
}

/** The same in OpenRouter's dialect. */
export const playRouter = (script, options = {}) =>
  play(script, { model: CLAUDE, ...options, provider: { apiKey: ROUTER_KEY, ...options.provider } });

/** A run whose `fetch` notes each URL and asks the fake server instead, so no hosted service is called. */
export async function intercept(script, { provider, ...options }) {
  const { url, requests } = await fake(script);
  const urls = [];
  const divert = (address, init) => urls.push(address) && fetch(`${url}/chat/completions`, init);
  const outcome = await run({ ...provider, fetch: divert }, options);
  const sent = requests.map(({ headers, body }, at) => [urls[at], headers.authorization?.slice(7), body.model]);
  return { ...outcome, requests, sent, bodies: requests.map(({ body }) => body) };
}
