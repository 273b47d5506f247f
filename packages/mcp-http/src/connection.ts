// The only module that touches the MCP SDK. It loads on the first connection.
import { unescape as percentDecode } from "node:querystring";
import { after, cancellable, type JsonObject, messageOf, onAbort, untilAborted } from "@binho/core";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport, SseError } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ErrorCode, McpError, type Request, ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { MAX_REPLY_BYTES, TOO_LARGE } from "./limits.ts";
import type { HttpConfig, ServerSettings } from "./options.ts";
import type { Secrets } from "./secrets.ts";
import type { StdioTransport } from "./stdio.ts";
import { type Ending, watched } from "./watched-response.ts";

export type { OAuthClientProvider } from "@modelcontextprotocol/sdk/client/auth.js";
export type { Transport };

type Reply = Record<string, unknown>;

export interface Call {
  name: string;
  input: JsonObject;
  /** The server runs this tool only as a task. */
  asTask: boolean;
  signal: AbortSignal;
  progress(text: string): void;
}

const MAX_PAGES = 1000;
const GOODBYE_MS = 2000;
const MAX_ERROR_CHARS = 1000;
const LOST = "the connection was lost";

/** One session with a server. */
export class Connection {
  /** False once new work should go to a new connection. */
  usable = true;
  /** The server's tools may differ from those last listed here. */
  stale = true;
  readonly #settings: ServerSettings;
  readonly #secrets: Secrets;
  readonly #onClosed: () => void;
  readonly #ending = cancellable(undefined);
  /** HTTP requests that await their answer, and whether their stream has ended and is being resumed. */
  readonly #unanswered = new Map<unknown, boolean>();
  #client!: Client;
  #transport?: Transport;
  #stdio?: StdioTransport;
  #failure?: string;
  #busy = 0;
  #closed?: Promise<void>;

  constructor(settings: ServerSettings, secrets: Secrets, onClosed: () => void) {
    this.#settings = settings;
    this.#secrets = secrets;
    this.#onClosed = onClosed;
  }

  async open(cwd: string): Promise<void> {
    const { connectTimeoutMs } = this.#settings;
    const cancelDeadline = after(connectTimeoutMs, () => this.#fail(`no answer in ${connectTimeoutMs} ms`));
    try {
      await untilAborted(this.#connect(cwd), this.#ending.signal);
    } catch (error) {
      void this.close();
      throw error;
    } finally {
      cancelDeadline();
    }
    this.#client.onclose = () => this.#fail(LOST);
    this.#client.onerror = (error) => this.#notice(error);
  }

  /** The entries of every page, unchecked: the SDK's own check refuses a whole list for one bad entry. */
  listTools(): Promise<unknown[]> {
    return this.#work(async () => {
      this.stale = false;
      if (!this.#client.getServerCapabilities()?.tools) return [];
      const deadline = Date.now() + this.#settings.connectTimeoutMs;
      const pages: unknown[] = [];
      let cursor: unknown;
      let size = 0;
      do {
        const options = { timeout: deadline - Date.now() };
        const page = await this.#request("tools/list", cursor ? { cursor } : {}, options);
        if (!Array.isArray(page.tools)) throw new Error("its answer to tools/list holds no list");
        size += JSON.stringify(page).length;
        if (size > MAX_REPLY_BYTES) throw new Error(TOO_LARGE);
        if (pages.push(page.tools) > MAX_PAGES) throw new Error(`its tool list has over ${MAX_PAGES} pages`);
        cursor = page.nextCursor;
      } while (cursor);
      return pages.flat();
    }).catch((error) => {
      this.stale = true;
      throw error;
    });
  }

  callTool({ name, input, asTask, signal, progress }: Call): Promise<Reply> {
    const options: RequestOptions = {
      signal,
      timeout: this.#settings.timeoutMs,
      resetTimeoutOnProgress: true,
      onprogress: ({ progress: done, total, message }) =>
        progress(`${message ?? (total === undefined ? done : `${done}/${total}`)}\n`),
    };
    return this.#work(async () => {
      const reply = await this.#request("tools/call", { name, arguments: input, ...(asTask && { task: {} }) }, options);
      return asTask && reply.task ? this.#awaitTask(Object(reply.task).taskId, signal) : reply;
    });
  }

  /** Whether the server refused a request, without acting on it, because it has forgotten the session. */
  hasExpired(error: unknown): boolean {
    return statusOf(error) === 404 && this.#transport?.sessionId !== undefined;
  }

  /** Why something failed, fit to show. */
  explain(error: unknown): string {
    const status = statusOf(error);
    const cause = error instanceof Error && error.cause ? ` (${messageOf(error.cause)})` : "";
    const own = `${status ? `HTTP ${status}: ` : ""}${messageOf(error)}${cause}`;
    const reason = this.#secrets.redact(this.#stdio?.failure ?? this.#failure ?? own).slice(0, MAX_ERROR_CHARS);
    const stderr = this.#closed && this.#secrets.redact(this.#stdio?.stderr ?? "").trim();
    return stderr ? `${reason}. Its stderr ends:\n${stderr.slice(-MAX_ERROR_CHARS)}` : reason;
  }

  close(): Promise<void> {
    this.usable = false;
    // Started a tick later, because closing a transport calls back here.
    this.#closed ??= Promise.resolve().then(async () => {
      this.#ending.abort();
      const transport = this.#transport;
      if (transport instanceof StreamableHTTPClientTransport) {
        await untilAborted(transport.terminateSession(), AbortSignal.timeout(GOODBYE_MS)).catch(() => {});
      }
      await transport?.close().catch(() => {});
      this.#onClosed();
    });
    return this.#closed;
  }

  async #connect(cwd: string): Promise<void> {
    const settings = this.#settings;
    if ("transport" in settings) return this.#initialize(await settings.transport());
    if ("command" in settings) {
      this.#stdio = new (await import("./stdio.ts")).StdioTransport(settings, cwd);
      return this.#initialize(this.#stdio);
    }
    const { url, headers } = endpointOf(settings);
    const options = { requestInit: { headers }, authProvider: settings.authProvider, fetch: this.#fetch };
    const legacy = (): Promise<void> => this.#initialize(new SSEClientTransport(url, options));
    if (settings.type === "sse") return legacy();
    await this.#initialize(new StreamableHTTPClientTransport(url, options)).catch(async (error) => {
      if (![400, 404, 405].includes(statusOf(error) ?? 0)) throw error;
      await legacy().catch((second) => Promise.reject(second instanceof SseError ? error : second));
    });
  }

  async #initialize(transport: Transport): Promise<void> {
    this.#ending.signal.throwIfAborted();
    this.#transport = transport;
    const { onmessage } = transport;
    transport.onmessage = (message, extra) => {
      onmessage?.(message, extra);
      const { id, method } = Object(message);
      if (method === undefined) this.#unanswered.delete(id);
      if (method === "notifications/tools/list_changed") this.stale = true;
    };
    this.#client = new Client({ name: "binho", version: "0.1.0" });
    await this.#client.connect(transport, { timeout: this.#settings.connectTimeoutMs });
  }

  readonly #fetch = async (url: string | URL, init?: RequestInit): Promise<Response> => {
    this.#secrets.addHeader(new Headers(init?.headers).get("authorization") ?? "");
    const { id, method } =
      typeof init?.body === "string" && init.body.startsWith("{") ? JSON.parse(init.body) : Object();
    const response = await (this.#settings.fetch ?? fetch)(url, init);
    const carriesAnswer = method && id !== undefined && response.status === 200 && !this.#isLegacy;
    if (carriesAnswer) this.#unanswered.set(id, false);
    return watched(response, (ending) => this.#onBodyEnd(carriesAnswer ? id : undefined, ending));
  };

  get #isLegacy(): boolean {
    return this.#transport instanceof SSEClientTransport;
  }

  /** The SDK would wait out the timeout for an answer that can no longer come. */
  #onBodyEnd(id: unknown, ending: Ending): void {
    if (ending === "too_large") {
      // With no call to carry the reason, as while connecting, the connection has it.
      if (id === undefined || !this.#busy) this.#fail(TOO_LARGE);
      // A resumed stream would bring the same reply again.
      this.#retire();
    }
    if (!this.#unanswered.has(id)) return;
    if (ending === "resumable") this.#unanswered.set(id, true);
    else this.#reject(id, ending === "too_large" ? TOO_LARGE : "its reply ended without an answer");
  }

  #notice(error: Error): void {
    // The legacy stream would reconnect by itself, to a session that was never initialised.
    if (error instanceof SseError) this.#fail(LOST);
    if (!error.message.startsWith("Maximum reconnection attempts")) return;
    for (const [id, resuming] of this.#unanswered) if (resuming) this.#reject(id, LOST);
    // The session may be sound, but news of a changed list could have been missed.
    this.stale = true;
  }

  #reject(id: unknown, message: string): void {
    this.#transport?.onmessage?.({
      jsonrpc: "2.0",
      id: id as number,
      error: { code: ErrorCode.InternalError, message },
    });
  }

  async #request(method: string, params: Request["params"], options: RequestOptions): Promise<Reply> {
    try {
      return await this.#client.request({ method, params }, ResultSchema, options);
    } catch (error) {
      if (!(error instanceof McpError)) {
        // Some servers answer 400 for a session that they have forgotten. The legacy transport gives no status.
        if (this.#isLegacy || [400, 404].includes(statusOf(error) ?? 0)) this.#retire();
        throw error;
      }
      const waited = error.code === ErrorCode.RequestTimeout && Object(error.data).timeout;
      throw new Error(waited ? `no answer in ${waited} ms` : error.message.replace(/^(MCP error -?\d+: )+/, ""));
    }
  }

  async #awaitTask(taskId: string, signal: AbortSignal): Promise<Reply> {
    const cancel = (): void => void this.#request("tasks/cancel", { taskId }, { timeout: GOODBYE_MS }).catch(() => {});
    const release = onAbort(signal, cancel);
    try {
      return await this.#request("tasks/result", { taskId }, { signal, timeout: this.#settings.maxCallMs });
    } catch (error) {
      // Without its status: the task has started, so a 404 is no reason to send the call again.
      throw new Error(messageOf(error));
    } finally {
      release();
    }
  }

  async #work<T>(job: () => Promise<T>): Promise<T> {
    this.#busy++;
    try {
      return await job();
    } finally {
      if (--this.#busy === 0 && !this.usable) void this.close();
    }
  }

  /** Closes once the requests under way have their own outcomes. */
  #retire(): void {
    this.usable = false;
    if (!this.#busy) void this.close();
  }

  #fail(reason: string): void {
    if (!this.#closed) this.#failure = reason;
    void this.close();
  }
}

function statusOf(error: unknown): number | undefined {
  const code = error instanceof StreamableHTTPError || error instanceof SseError ? error.code : undefined;
  return code !== undefined && code > 0 ? code : undefined;
}

/** `fetch` refuses a URL that holds credentials, so they move to a header. */
function endpointOf(config: HttpConfig): { url: URL; headers: Headers } {
  const url = new URL(config.url);
  const headers = new Headers(config.headers);
  if ((url.username || url.password) && !headers.has("authorization")) {
    const credentials = Buffer.from(percentDecode(`${url.username}:${url.password}`));
    headers.set("authorization", `Basic ${credentials.toString("base64")}`);
  }
  url.username = url.password = "";
  return { url, headers };
}
