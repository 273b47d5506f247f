import { OpenAI } from "openai/client";
import { APIError } from "openai/core/error";
import { Refusal } from "./errors.ts";
import { MAX_ERROR_BYTES } from "./limits.ts";
import { nodeFetch, type Transport, type TransportInit, type TransportResponse } from "./node-fetch.ts";

class Client extends OpenAI {
  /** Sends exactly the given headers: the client would add those of OPENAI_* variables to any endpoint's requests. */
  protected override async prepareRequest(request: RequestInit, { options }: { options: object }): Promise<void> {
    request.headers = (options as TransportInit).headers;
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

/** Posts a request, and resolves to the bytes of its response. An error status is thrown as a `Refusal`. */
export async function post(
  url: string,
  init: Omit<TransportInit, "method">,
  custom: typeof fetch | undefined,
): Promise<AsyncIterable<Uint8Array>> {
  const client = clients.get(custom ?? nodeFetch) ?? clientOver(custom ? transportOf(custom) : nodeFetch);
  clients.set(custom ?? nodeFetch, client);
  try {
    const { body } = await client.post(url, init).asResponse();
    if (!body) throw new Error("the response has no body");
    return body;
  } catch (error) {
    throw (error instanceof APIError && error.cause) || error;
  }
}

function transportOf(custom: typeof fetch): Transport {
  // A redirect would carry the conversation, and some headers, to a host that the caller never named.
  return (url, init) => custom(url, { ...init, body: init.body.toString(), redirect: "manual" });
}

function clientOver(transport: Transport): Client {
  const send = async (url: string, init: TransportInit): Promise<object> => {
    const { status, headers, body } = await transport(url, init);
    return { ok: status < 300, status, headers, body, text: () => headOf(body) };
  };
  // Core owns retries and timeouts, and each request brings its own URL and key.
  const settings = { apiKey: "unused", organization: null, project: null, maxRetries: 0, timeout: 2 ** 31 - 1 };
  return new Client({ ...settings, logLevel: "off", fetch: send as unknown as typeof fetch });
}

async function headOf(body: TransportResponse["body"]): Promise<string> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of body ?? []) {
    pieces.push(piece);
    size += piece.length;
    if (size >= MAX_ERROR_BYTES) break;
  }
  return Buffer.concat(pieces, Math.min(size, MAX_ERROR_BYTES)).toString();
}
