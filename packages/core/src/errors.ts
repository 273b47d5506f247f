import type { PendingApproval, RunResult, StopReason } from "./events.ts";

/** What a failed run throws. A plugin's own error arrives as its `cause`. */
export class BinhoError extends Error {
  override name = "BinhoError";
  /** What the run had done when it failed. Absent when it never started. */
  result?: Omit<RunResult, "stopReason">;
}

/** An option is wrong or missing. Trying again will not help. */
export class ConfigError extends BinhoError {
  override name = "ConfigError";
}

/** The model gave no answer that fits `outputSchema`. */
export class OutputError extends BinhoError {
  override name = "OutputError";
}

const TRANSIENT = ["rate_limit", "server", "network", "timeout", "empty"] as const;

export type ProviderErrorKind =
  | (typeof TRANSIENT)[number]
  | "auth"
  | "credit"
  | "not_found"
  | "invalid_request"
  /** The request does not fit the model's window. Ends the run as `context_full`. */
  | "overflow"
  /** An image was refused. Core swaps the images for notes and tries once more. */
  | "image";

export interface ProviderErrorInit {
  kind: ProviderErrorKind;
  message?: string;
  status?: number;
  /** The wait that the server asked for. */
  retryAfterMs?: number;
  /** By default, true for `rate_limit`, `server`, `network`, `timeout` and `empty`. */
  retryable?: boolean;
  cause?: unknown;
}

/** A model call failed. Providers throw it, and core decides whether to try again. */
export class ProviderError extends BinhoError {
  override name = "ProviderError";
  readonly kind: ProviderErrorKind;
  readonly status?: number;
  readonly retryAfterMs?: number;
  readonly retryable: boolean;

  constructor({ kind, message, status, retryAfterMs, retryable, cause }: ProviderErrorInit) {
    super(message ?? `The model call failed (${kind}).`, cause === undefined ? undefined : { cause });
    this.kind = kind;
    this.status = status;
    this.retryAfterMs = retryAfterMs;
    this.retryable = retryable ?? TRANSIENT.some((transient) => transient === kind);
  }
}

/** Throw it from any operation to end the run with a `result`. Wrappers let it pass. */
export class Stop extends Error {
  override name = "Stop";
  readonly reason: StopReason;
  readonly pendingApprovals: PendingApproval[];

  constructor(reason: StopReason, pendingApprovals: PendingApproval[] = []) {
    super(`The run stopped: ${reason}.`);
    this.reason = reason;
    this.pendingApprovals = pendingApprovals;
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
