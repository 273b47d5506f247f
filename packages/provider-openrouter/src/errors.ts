import { kindOfStatus, messageOf, ProviderError, type ProviderErrorKind, retryAfterOf } from "@binho/core";
import type { Route } from "./route.ts";

const MAX_QUOTED_CHARS = 1000;

/** An endpoint's own account of a failure. It may hold a key, so it leaves this package only through `explain`. */
export class Refusal extends Error {
  readonly body: unknown;
  /** Absent for an error inside a stream. */
  readonly status?: number;
  readonly headers?: Pick<Headers, "get">;

  constructor(body: unknown, status?: number, headers?: Refusal["headers"]) {
    super("The endpoint refused the request.");
    this.body = body;
    this.status = status;
    this.headers = headers;
  }
}

interface WireError {
  message?: unknown;
  code?: unknown;
  type?: unknown;
  http_status?: number;
  metadata?: { raw?: unknown };
  availability?: { retryable?: boolean; retry_after?: number };
}

/** Tried in order before the status, which endpoints choose loosely. */
const KINDS_BY_TEXT: [ProviderErrorKind, RegExp][] = [
  // Moderation comes first, since it quotes the user's text.
  ["invalid_request", /"reasons":/],
  ["rate_limit", /in_flight_budget_exhausted|rate_limit/],
  ["credit", /insufficient_quota|credit balance is too low|can only afford/i],
  [
    "overflow",
    /context_length_exceeded|exceed_context_size|context (length|size|window)|prompt is too long|input token count.{0,40} exceeds/i,
  ],
  ["auth", /invalid_api_key|API key not valid|valid API key|authentication_error/i],
  ["not_found", /not a valid model|model_not_found/i],
];
const ABOUT_AN_IMAGE = /\b(image|vision|multimodal)/i;
const IMAGE_STATUSES = [400, 404, 413, 415, 422, 500];

export interface Attempt {
  route: Route;
  /** Struck from every message. */
  secrets: string[];
  hasImages: boolean;
}

/** Any failure of a request as a `ProviderError` that names the cause and the fix. It has no `cause` to hide a key in. */
export function explain(error: unknown, { route, secrets, hasImages }: Attempt): ProviderError {
  if (error instanceof ProviderError) return error;
  const quote = (text: string): string =>
    secrets
      .flatMap((secret) => [secret, encodeURIComponent(secret)])
      .reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text)
      .slice(0, MAX_QUOTED_CHARS)
      .replace(/[\p{Cc}\s]+/gu, " ")
      .replace(/[. ]+$/, "")
      .toWellFormed();
  const where = `${route.endpoint.name} at ${new URL(route.url).origin}`;
  if (!(error instanceof Refusal)) {
    const reason = quote(reasonOf(error));
    const isUntrusted = /certificate/i.test(reason);
    const fix = isUntrusted
      ? "To trust a private authority, set NODE_EXTRA_CA_CERTS."
      : 'Check that the server is running, and check "baseURL", the network and HTTPS_PROXY.';
    const message = `${where} could not be reached, or broke off: ${reason}. ${fix}`;
    return new ProviderError({ kind: "network", retryable: !isUntrusted, message });
  }

  const wire = wireErrorOf(error.body);
  const code = Number(wire.http_status ?? wire.code);
  const implied = wire.type === "invalid_request_error" ? 400 : undefined;
  const status = error.status ?? (code >= 400 && code < 600 ? code : implied);
  const said = [wire.message ?? wire, wire.metadata?.raw].flatMap((part) => (part ? asText(part) : [])).join(": ");
  // Core then drops the conversation's images for good, so a model's name ("…-vision") must not count.
  const isImage =
    hasImages && IMAGE_STATUSES.includes(status ?? 400) && ABOUT_AN_IMAGE.test(said.replaceAll(route.model, ""));
  const kind = kindOf(asText(wire), status, isImage);
  const advice = error.headers?.get("x-should-retry");
  const location = error.headers?.get("location");
  const fix = location
    ? `It redirects to ${quote(location)}, and redirects are not followed. Set "baseURL" to the final address.`
    : fixFor(kind, route);
  return new ProviderError({
    kind,
    status,
    retryable: advice ? advice === "true" : wire.availability?.retryable,
    retryAfterMs: waitOf(error.headers, wire),
    message:
      `${where} answered ${status ?? "with an error"} for ${route.model}: ${quote(said) || "no reason given"}. ${fix}`.trim(),
  });
}

function kindOf(text: string, status: number | undefined, isImage: boolean): ProviderErrorKind {
  // A success that is no stream comes from something other than a model's API.
  if (status === 200) return "not_found";
  const byStatus = kindOfStatus(status ?? 500);
  const byText = KINDS_BY_TEXT.find(([, pattern]) => pattern.test(text))?.[0];
  if (byStatus === "rate_limit" && byText !== "credit") return byStatus;
  return byText ?? (isImage ? "image" : byStatus);
}

function fixFor(kind: ProviderErrorKind, { key, keySource }: Route): string {
  if (kind === "auth")
    return key
      ? `Check the API key in ${keySource}, and what it is allowed to use.`
      : 'No API key was sent: pass "apiKey".';
  if (kind === "credit") return 'Add credit, or lower "maxTokens".';
  return kind === "not_found"
    ? 'Check "model", and that any "baseURL" is the root of the API, often ending in /v1.'
    : "";
}

/** Bodies are `{ error }`, a list of those (Gemini), a bare error, or text. */
function wireErrorOf(body: unknown): WireError {
  if (typeof body === "string") {
    try {
      return wireErrorOf(JSON.parse(body));
    } catch {
      return { message: body };
    }
  }
  const [first] = [body].flat() as ({ error?: unknown } | null | undefined)[];
  const error = first?.error ?? first ?? "";
  return typeof error === "object" ? error : { message: String(error) };
}

function waitOf(headers: Refusal["headers"], wire: WireError): number | undefined {
  const geminiDelay = /"retryDelay":"([\d.]+)s"/.exec(asText(wire))?.[1];
  const inBody = String(wire.availability?.retry_after ?? geminiDelay ?? "");
  return retryAfterOf((name) => headers?.get(name) ?? (name === "retry-after" ? inBody : undefined));
}

/** The innermost cause, which is the one that names the trouble. */
function reasonOf(error: unknown, depth = 5): string {
  const inner = error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return inner && depth ? reasonOf(inner, depth - 1) : messageOf(error);
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
