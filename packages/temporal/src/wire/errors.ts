import {
  BinhoError,
  ConfigError,
  messageOf,
  OutputError,
  type PendingApproval,
  ProviderError,
  type ProviderErrorInit,
  Stop,
  type StopReason,
} from "@binho/core";
import type { Settled } from "./protocol.ts";

/** The run could not go on: its workspace is gone, it lost too many workers, or it outgrew Temporal. */
export class DurabilityError extends BinhoError {
  override name = "DurabilityError";
}

/** An error as plain data. Its `cause` stays behind, since that may hold anything. */
export interface WireError {
  name: string;
  message: string;
  stop?: { reason: StopReason; pendingApprovals: PendingApproval[] };
  provider?: ProviderErrorInit;
}

const MAX_MESSAGE_CHARS = 20_000;

export function toWire(error: unknown): WireError {
  const wire = {
    name: error instanceof BinhoError ? error.name : "BinhoError",
    message: messageOf(error).slice(0, MAX_MESSAGE_CHARS),
  };
  if (error instanceof Stop)
    return { ...wire, stop: { reason: error.reason, pendingApprovals: error.pendingApprovals } };
  if (!(error instanceof ProviderError)) return wire;
  const { kind, status, retryAfterMs, retryable } = error;
  return { ...wire, provider: { kind, status, retryAfterMs, retryable } };
}

export function fromWire({ name, message, stop, provider }: WireError): Error {
  if (stop) return new Stop(stop.reason, stop.pendingApprovals);
  if (provider) return new ProviderError({ ...provider, message });
  const types: Record<string, typeof BinhoError> = { ConfigError, OutputError, DurabilityError };
  return Object.assign(new (types[name] ?? BinhoError)(message), { name });
}

export function settle(work: Promise<unknown>): Promise<Settled> {
  return work.then(
    (value) => ({ value }),
    (error) => ({ error: toWire(error) }),
  );
}

export function unwrap<T>(settled: Settled): T {
  if ("error" in settled) throw fromWire(settled.error);
  return settled.value as T;
}
