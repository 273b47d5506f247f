import type { ProviderErrorKind } from "./errors.ts";

const KINDS: Record<number, ProviderErrorKind> = {
  401: "auth",
  402: "credit",
  403: "auth",
  404: "not_found",
  408: "timeout",
  409: "server",
  413: "overflow",
  429: "rate_limit",
  504: "timeout",
};

/** What an HTTP error status usually means. A provider may know better from the body. */
export function kindOfStatus(status: number): ProviderErrorKind {
  return KINDS[status] ?? (status >= 500 ? "server" : "invalid_request");
}

/** The wait in milliseconds that `Retry-After`, in seconds or as a date, or `Retry-After-Ms` asks for. */
export function retryAfterOf(header: (name: string) => string | null | undefined): number | undefined {
  const asked = header("retry-after") || "none";
  const wait = [Number(header("retry-after-ms") || "none"), Number(asked) * 1000, Date.parse(asked) - Date.now()].find(
    Number.isFinite,
  );
  return wait === undefined ? undefined : Math.max(0, Math.round(wait));
}
