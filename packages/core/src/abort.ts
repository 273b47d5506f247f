import { Stop } from "./errors.ts";

// One listener a signal, however many runs and calls share it: Node warns past ten.
const watchers = new WeakMap<AbortSignal, Set<() => void>>();

/** Calls back on abort, at once if that has happened. Returns a function that stops watching. */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const callbacks = watchers.get(signal) ?? new Set();
  if (!watchers.has(signal)) watchers.set(signal, callbacks);
  if (signal.aborted) callback();
  else if (callbacks.add(callback).size === 1) signal.addEventListener("abort", notify);
  return () => {
    if (callbacks.delete(callback) && !callbacks.size) signal.removeEventListener("abort", notify);
  };
}

function notify(event: Event): void {
  for (const callback of watchers.get(event.target as AbortSignal) ?? []) callback();
}

export interface Cancellable {
  signal: AbortSignal;
  abort(): void;
  /** Stops following the parent. */
  release(): void;
}

/** A signal that aborts with its parent, or alone. */
export function cancellable(parent: AbortSignal | undefined): Cancellable {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  return { signal: controller.signal, abort, release: parent ? onAbort(parent, abort) : () => {} };
}

export function stopIfAborted(signal: AbortSignal): void {
  if (signal.aborted) throw new Stop("aborted");
}

/** Settles as `work` does, or rejects with `Stop("aborted")` without waiting for work that ignores the signal. */
export function untilAborted<T>(work: T | Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const release = onAbort(signal, () => reject(new Stop("aborted")));
    Promise.resolve(work).then(resolve, reject).finally(release);
  });
}

/** `setTimeout` for any length: it fires at once when given more than 24 days, or Infinity. */
export function after(ms: number | undefined, callback: () => void): () => void {
  if (ms === undefined || ms >= 2 ** 31) return () => {};
  const timer = setTimeout(callback, ms);
  return () => clearTimeout(timer);
}

export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  const elapsed = deferred<void>();
  return untilAborted(elapsed.promise, signal).finally(after(ms, elapsed.resolve));
}

export interface Deferred<T> {
  promise: Promise<T>;
  resolve(value: T): void;
}

export function deferred<T>(): Deferred<T> {
  let resolve: (value: T) => void = () => {};
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
