import {
  after,
  BinhoError,
  ConfigError,
  callable,
  cancellable,
  count,
  messageOf,
  retryAfterOf,
  sleep,
  untilAborted,
} from "@binho/core";
import * as v from "valibot";

const MAX_REPLY_BYTES = 32 * 2 ** 20;
const QUOTED_CHARS = 300;
/** A shorter key is a placeholder such as "test", and hiding it would garble ordinary text. */
const MIN_KEY_CHARS = 12;
const BACKOFF_MS = [200, 600, 1800];

export interface AgentBlitOptions {
  /** Sent as `X-API-Key`. It is never read from the environment. */
  apiKey: string;
  /** Default `https://console.agentblit.com`. */
  url?: string;
  fetch?: typeof fetch;
  /** The longest that one request may take. Default 30,000. */
  timeoutMs?: number;
}

export const clientEntries = {
  apiKey: v.optional(v.string()),
  url: v.optional(
    v.pipe(v.string(), v.check(isBaseUrl, "an http:// or https:// URL without a password, query or fragment")),
    "https://console.agentblit.com",
  ),
  fetch: v.optional(callable<typeof fetch>()),
  timeoutMs: v.optional(count(1), 30_000),
};

function isBaseUrl(text: string): boolean {
  const url = URL.parse(text);
  return !!url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash);
}

interface Failure {
  status?: number;
  /** Whether the same request may work if it is sent again. */
  transient?: boolean;
  retryAfterMs?: number;
}

/** A request to AgentBlit failed. */
export class AgentBlitError extends BinhoError {
  override name = "AgentBlitError";
  readonly status?: number;
  readonly transient: boolean;
  readonly retryAfterMs?: number;

  constructor(message: string, { status, transient = false, retryAfterMs }: Failure = {}) {
    super(message);
    this.status = status;
    this.transient = transient;
    this.retryAfterMs = retryAfterMs;
  }
}

export interface Client {
  /** One GET, or one POST of JSON text. Resolves to the body of a 2xx reply. */
  send(path: string, signal: AbortSignal, body?: string): Promise<string>;
  /** Tries `attempt` again after a transient failure. Only for requests that are safe to repeat. */
  insist<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T>;
  /** Takes the key out of a text. */
  hide(text: string): string;
}

export function createClient(options: v.InferOutput<v.ObjectSchema<typeof clientEntries, undefined>>): Client {
  const key = checkKey(options.apiKey);
  const base = new URL(options.url).href.replace(/\/+$/, "");
  const { timeoutMs } = options;
  const hide = (text: string): string => (key.length < MIN_KEY_CHARS ? text : text.replaceAll(key, "[redacted]"));

  async function exchange(url: string, signal: AbortSignal, body?: string): Promise<string> {
    const response = await (options.fetch ?? fetch)(url, {
      method: body === undefined ? "GET" : "POST",
      headers: { "X-API-Key": key, Accept: "application/json", ...(body && { "Content-Type": "application/json" }) },
      body,
      // Fetch would carry the key to wherever a redirect points.
      redirect: "manual",
      signal,
    });
    const text = hide(await readBody(response, url));
    if (response.ok) return text;
    const { status, headers } = response;
    const advice = adviceOn(status, hide(headers.get("location") ?? "another address"));
    throw new AgentBlitError(`AgentBlit answered ${status} at ${url}. ${advice}${quote(text)}`.trim(), {
      status,
      transient: status === 408 || status === 429 || status >= 500,
      retryAfterMs: retryAfterOf((name) => headers.get(name)),
    });
  }

  const send: Client["send"] = async (path, parent, body) => {
    const url = base + path;
    const { signal, abort, release } = cancellable(parent);
    const cancelTimeout = after(timeoutMs, abort);
    try {
      return await untilAborted(exchange(url, signal, body), signal);
    } catch (error) {
      if (parent.aborted || error instanceof AgentBlitError) throw error;
      if (signal.aborted) throw new AgentBlitError(`AgentBlit did not answer within ${timeoutMs} ms at ${url}.`);
      throw new AgentBlitError(hide(explainNetwork(error, url)), { transient: true });
    } finally {
      cancelTimeout();
      release();
    }
  };

  const insist: Client["insist"] = async (attempt, signal) => {
    for (const backoff of BACKOFF_MS) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof AgentBlitError && error.transient) || (error.retryAfterMs ?? 0) > timeoutMs) throw error;
        await sleep(error.retryAfterMs ?? backoff, signal);
      }
    }
    return attempt();
  };

  return { send, insist, hide };
}

function checkKey(given = ""): string {
  const key = given.trim();
  if (!key) {
    throw new ConfigError(
      "The AgentBlit API key is empty or undefined. Pass one: it is never read from the environment.",
    );
  }
  const index = key.search(/[^ -~]/);
  if (index < 0) return key;
  const code = key.codePointAt(index)?.toString(16).toUpperCase().padStart(4, "0");
  throw new ConfigError(
    `The AgentBlit API key has a non-ASCII or control character (U+${code}) at position ${index + 1}, which an HTTP ` +
      "header cannot carry. Curly quotes from copy and paste are the usual cause: copy the key again, without quotes.",
  );
}

async function readBody({ body }: Response, url: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) {
      throw new AgentBlitError(`AgentBlit's reply at ${url} is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB.`);
    }
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function adviceOn(status: number, location: string): string {
  if (status === 401 || status === 403) return "Check the AgentBlit API key. ";
  if (status >= 400) return "";
  return `It redirects to ${quote(location)}, and the key never follows a redirect. If you trust that address, make it the AgentBlit URL. `;
}

function explainNetwork(error: unknown, url: string): string {
  const cause = (error instanceof Error && error.cause) || error;
  const code = String(Object(cause).code ?? "");
  const failed = `The request to AgentBlit at ${url} failed`;
  if (/^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/.test(code)) {
    return `${failed}: the server speaks plain HTTP, not TLS. Use http:// in the AgentBlit URL.`;
  }
  const mayWantTls = url.startsWith("http:") && /^(UND_ERR_SOCKET|ECONNRESET|HPE_)/.test(code);
  const advice = mayWantTls ? " If the server expects TLS, use https:// in the AgentBlit URL." : "";
  return `${failed}: ${messageOf(cause)}${code && ` (${code})`}.${advice}`;
}

/** A server's text, short and on one line, with nothing that a terminal would act on. */
export function quote(text: string): string {
  const shown = text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text;
  return shown.replace(/[\p{Cc}\s]+/gu, " ").toWellFormed();
}
