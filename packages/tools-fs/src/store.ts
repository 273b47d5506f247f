// Everything here is synchronous on purpose. From the check of a file's content to its last written byte, no other
// call, abort or exit in this process can come between, whatever name it knows the file by.
import * as fs from "node:fs";
import { dirname } from "node:path";
import { type Context, messageOf } from "@binho/core";
import { inspectFile } from "./inspect.ts";
import { hashOf, knownHash, MAX_CHANGED_BYTES } from "./read-tracker.ts";
import type { Place, Workspace } from "./workspace.ts";

export interface Stored {
  bytes: Buffer;
  hash: string;
}

export function checkSize(bytes: number): void {
  if (bytes <= MAX_CHANGED_BYTES) return;
  throw new Error(`Not changed: Write and Edit take files of up to ${MAX_CHANGED_BYTES / 2 ** 20} MiB.`);
}

/** A file's present content, if it exists. */
export function load(place: Place, workspace: Workspace): Stored | undefined {
  const stats = inspectFile(place, workspace);
  if (!stats) return undefined;
  checkSize(stats.size);
  const bytes = fs.readFileSync(place.real);
  return { bytes, hash: hashOf(bytes) };
}

export function unread(place: Place, workspace: Workspace, ctx: Context): Error {
  const why = knownHash(place, ctx) ? "has changed since you read it" : "exists, and you have not read it";
  return new Error(`Not changed: ${workspace.nameOf(place)} ${why}. Read it, then try again.`);
}

/** Creates a file, or replaces its `previous` content. Returns the new hash. */
export function save({ real }: Place, bytes: Buffer, previous?: Stored): string {
  checkSize(bytes.length);
  if (!previous) fs.mkdirSync(dirname(real), { recursive: true });
  // In place, which keeps hard links, owner and attributes, and without emptying the file first.
  const fd = fs.openSync(real, previous ? fs.constants.O_WRONLY | fs.constants.O_NOFOLLOW : "wx");
  const { mode } = fs.fstatSync(fd);
  let written = 0;
  try {
    while (written < bytes.length) written += fs.writeSync(fd, bytes, written, bytes.length - written, written);
    fs.ftruncateSync(fd, bytes.length);
  } catch (error) {
    if (previous) restore(fd, previous.bytes, written);
    else fs.rmSync(real);
    throw new Error(`Not changed: the write failed (${messageOf(error)}).`);
  } finally {
    keepMode(fd, mode);
    fs.closeSync(fd);
  }
  return hashOf(bytes);
}

/** Puts back what a failed write covered. That needs no new space, so it works on a full disk. */
function restore(fd: number, previous: Buffer, written: number): void {
  try {
    fs.ftruncateSync(fd, previous.length);
    // The writes so far named their positions, so this one starts at 0.
    fs.writeFileSync(fd, previous.subarray(0, written));
  } catch (error) {
    throw new Error(`The write failed and could not be undone (${messageOf(error)}). The file may be damaged.`);
  }
}

/** The system clears the setuid and setgid bits on a write. */
function keepMode(fd: number, mode: number): void {
  try {
    if (mode & 0o6000) fs.fchmodSync(fd, mode);
  } catch {
    // Only the file's owner may set them again.
  }
}
