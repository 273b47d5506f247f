import { OpenAI } from "openai/client";
import { APIError } from "openai/core/error";
import { Refusal } from "./errors.ts";
import { MAX_ERROR_BYTES } from "./limits.ts";
import { nodeFetch, type ReadBody, type Transport, type TransportInit, type TransportResponse } from "./node-fetch.ts";

class Client extends OpenAI {
  /** Sends exactly what it is given: the client would add the headers of OPENAI_* variables to any endpoint's requests. */
  override async buildRequest(options: Parameters<OpenAI["buildRequest"]>[0]): ReturnType<OpenAI["buildRequest"]> {
    const { method, path, headers, body, signal } = options;
    // Nested, so that it reaches the transport as it is, with no copy of the headers and no second signal.
    return { req: { method, init: { headers, body, signal } } as never, url: path, timeout: this.timeout };
  }

  /** Keeps the whole body, whatever its shape. */
  protected override makeStatusError(
    status: number,
    json: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return Object.assign(new APIError(status, undefined, text, undefined), {
      cause: new Refusal(json ?? text, status, headers),
    });
  }
}

const clients = new WeakMap<object, Client>();

/** Posts a request, and resolves once its response has begun. An error status is thrown as a `Refusal`. */
export async function post(url: string, init: TransportInit, custom: typeof fetch | undefined): Promise<ReadBody> {
  const client = clients.get(custom ?? nodeFetch) ?? clientOver(custom ? transportOf(custom) : nodeFetch);
  clients.set(custom ?? nodeFetch, client);
  try {
    return ((await client.post(url, init).asResponse()) as unknown as TransportResponse).read;
  } catch (error) {
    throw (error instanceof APIError && error.cause) || error;
  }
}

function transportOf(custom: typeof fetch): Transport {
  return async (url, init) => {
    // A redirect would carry the conversation, and some headers, to a host that the caller never named.
    const sent = { ...init, method: "POST", body: Buffer.concat(init.body).toString(), redirect: "manual" } as const;
    const { status, headers, body } = await custom(url, sent);
    const read: ReadBody = async (take) => {
      for await (const bytes of body ?? []) take(bytes);
    };
    return { status, headers, read };
  };
}

function clientOver(transport: Transport): Client {
  const send = async (url: string, { init }: { init: TransportInit }): Promise<object> => {
    const { status, headers, read } = await transport(url, init);
    return { ok: status < 300, status, headers, read, text: () => headOf(read) };
  };
  // Core owns retries and timeouts, and each request brings its own URL and key.
  const settings = { apiKey: "unused", organization: null, project: null, maxRetries: 0, timeout: 2 ** 31 - 1 };
  return new Client({ ...settings, logLevel: "off", fetch: send as unknown as typeof fetch });
}

/** As much of a body as arrives within the limit. */
async function headOf(read: ReadBody): Promise<string> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  await read((piece) => {
    pieces.push(piece);
    size += piece.length;
    if (size >= MAX_ERROR_BYTES) throw new RangeError("The body is too long.");
  }).catch(() => {});
  return Buffer.concat(pieces, Math.min(size, MAX_ERROR_BYTES)).toString();
}
