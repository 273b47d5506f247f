import { createHash, type Hash } from "node:crypto";
import { type Context, type JsonObject, type Log, rootOf } from "@binho/core";
import type { Place } from "./workspace.ts";

/** A larger file cannot be changed, so Read need not hash it. */
export const MAX_CHANGED_BYTES = 32 * 2 ** 20;

export function startHash(): Hash {
  return createHash("sha256");
}

export function hashOf(bytes: Buffer): string {
  return startHash().update(bytes).digest("base64");
}

const keyOf = ({ real }: Place): string => `tools-fs:read:${real}`;

/** The state which says that this agent knows a file's content. */
export function known(place: Place, hash: string): JsonObject {
  return { [keyOf(place)]: hash };
}

export function knownHash(place: Place, ctx: Context): unknown {
  return ctx.log.state[keyOf(place)];
}

/** For each run and file, the versions that Edit alone has led through, oldest first. */
const trails = new WeakMap<Log, Map<string, string[]>>();

export function recordEdit(place: Place, before: string, after: string, ctx: Context): void {
  const { log } = rootOf(ctx);
  const files = trails.get(log) ?? new Map<string, string[]>();
  const trail = files.get(place.real);
  if (trail?.at(-1) === before) trail.push(after);
  else trails.set(log, files.set(place.real, [before, after]));
}

/** Whether all that this agent has missed of a file are edits by other agents of its run. */
export function missedOnlyEdits(place: Place, present: string, ctx: Context): boolean {
  const trail = trails.get(rootOf(ctx).log)?.get(place.real);
  return trail?.at(-1) === present && trail.some((hash) => hash === knownHash(place, ctx));
}
