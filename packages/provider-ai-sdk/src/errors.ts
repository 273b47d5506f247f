import { kindOfStatus, ProviderError, type ProviderErrorKind, retryAfterOf } from "@binho/core";

const MAX_MESSAGE_CHARS = 500;

const OVERFLOW =
  /context[_ ](length|window|size|limit)|(prompt|input) is too long|input token count.*exceeds|request_too_large/i;
const NO_CREDIT = /insufficient_quota|credit balance|billing_error/i;
const BAD_KEY = /api[_ ]key[_ ](not valid|invalid)/i;
const BAD_IMAGE = /\b(image|vision)(s|_url)?\b|invalid_image/i;

/** Errors inside a stream come without a status from some providers. */
const STATUS_OF_TYPE: Record<string, number> = {
  invalid_request_error: 400,
  authentication_error: 401,
  AI_LoadAPIKeyError: 401,
  permission_error: 403,
  not_found_error: 404,
  rate_limit_error: 429,
  rate_limit_exceeded: 429,
};

/** What the AI SDK's errors, and the error events that providers pass on as they are, may have. */
interface Fields {
  name?: string;
  message?: string;
  type?: string;
  code?: string;
  statusCode?: number;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
  url?: string;
  error?: Fields;
  cause?: Fields;
}

/**
 * `assumedStatus` classifies an error that has none. The original is not kept as `cause`: it holds the request's body
 * and URL, and whatever the server echoed.
 */
export function toProviderError(thrown: unknown, modelId: string, assumedStatus = 400): ProviderError {
  if (thrown instanceof ProviderError) return thrown;
  const outer: Fields = Object(thrown);
  const error: Fields = Object(outer.error ?? outer);
  const { statusCode, responseBody = "", responseHeaders = {}, url, cause } = error;
  const labels = [error.code, error.type, error.name];
  const status =
    statusCode && statusCode >= 400 ? statusCode : labels.map((label) => STATUS_OF_TYPE[`${label}`]).find(Boolean);
  const said = error.message || responseBody || (typeof thrown === "string" ? thrown : "no reason was given");
  const isNetwork = !status && (url !== undefined || cause?.code !== undefined);
  const text = [said, ...labels, responseBody.slice(0, 10_000)].join(" ");
  const kind = isNetwork ? "network" : kindOf(status ?? assumedStatus, text);
  // A refusal of the key often quotes it.
  const detail =
    statusCode === 401
      ? "the API key was refused. Check the one given to the AI SDK provider."
      : withoutKeys(isNetwork && cause?.message ? `${said}: ${cause.message}` : said, modelId);
  const message = `${modelId} failed${status ? ` (${status})` : ""}: ${detail}`;
  return new ProviderError({ kind, message, status, retryAfterMs: retryAfterOf((name) => responseHeaders[name]) });
}

function kindOf(status: number, text: string): ProviderErrorKind {
  if (NO_CREDIT.test(text)) return "credit";
  const kind = kindOfStatus(status);
  if (kind !== "server" && kind !== "invalid_request") return kind;
  if (OVERFLOW.test(text)) return "overflow";
  if (kind === "server") return kind;
  if (BAD_KEY.test(text)) return "auth";
  return BAD_IMAGE.test(text) ? "image" : "invalid_request";
}

/** The model keeps its key to itself, so every long word that looks like one goes. */
function withoutKeys(text: string, modelId: string): string {
  const masked = text
    .slice(0, 2 * MAX_MESSAGE_CHARS)
    .replace(/[\w+/=-]{16,}/g, (word) => (/\d|^sk-/.test(word) && !modelId.includes(word) ? "[hidden]" : word));
  return masked.slice(0, MAX_MESSAGE_CHARS).replace(/\p{Cc}+/gu, " ");
}
