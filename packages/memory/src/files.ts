import { createHash } from "node:crypto";
import { appendFileSync, closeSync, openSync, renameSync, rmSync, truncateSync } from "node:fs";
import * as fs from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { type Entry, limiter } from "@binho/core";
import { headerIn, headerLine, lineOf, parse } from "./format.ts";
import { acquire, type Lock } from "./lock.ts";
import { type OpenSession, SessionError, type SessionInfo } from "./store.ts";

const EXTENSION = ".jsonl";
const OWNER_ONLY = 0o600;
const MAX_FILE_BYTES = 2 ** 30;
const MAX_HEADER_BYTES = 32 * 1024;
const FILES_AT_ONCE = 16;
/** Names that mean the same on every file system. Windows keeps a few for devices. */
const PLAIN_ID = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,63}$/;

export async function open(dir: string | undefined, id: string, warn: (message: string) => void): Promise<OpenSession> {
  const path = pathOf(dir, id);
  const lock = await acquire(join(dirname(path), ".locks"), stemOf(id), id);
  try {
    const bytes = await load(path);
    const { entries, soundLength } = parse(bytes, path);
    if (soundLength < bytes.length) {
      appendFileSync(`${path}.torn`, Buffer.concat([bytes.subarray(soundLength), Buffer.from("\n")]), {
        mode: OWNER_ONLY,
      });
      truncateSync(path, soundLength);
      warn(`The session's last line was cut short, so it was moved to ${path}.torn.`);
    } else if (entries.length && bytes.at(-1) !== 0x0a) {
      appendFileSync(path, "\n");
    }
    return { entries, ...writer(path, id, soundLength, lock) };
  } catch (error) {
    lock.release();
    throw error;
  }
}

/** Writes are synchronous: handing a line to the kernel costs far less than a trip through the thread pool. */
function writer(path: string, id: string, size: number, lock: Lock): Omit<OpenSession, "entries"> {
  let fd: number | undefined;

  function write(to: number, line: string): void {
    lock.check();
    size += Buffer.byteLength(line);
    checkSize(size, path);
    appendFileSync(to, line);
  }

  return {
    create({ cwd, title }, entries) {
      const draft = `${path}.new`;
      rmSync(draft, { force: true });
      fd = openSync(draft, "ax", OWNER_ONLY);
      try {
        write(fd, headerLine({ id, createdAt: new Date().toISOString(), cwd, title }));
        for (const entry of entries) write(fd, lineOf(entry));
        renameSync(draft, path);
      } finally {
        rmSync(draft, { force: true });
      }
    },
    append(entry) {
      fd ??= openSync(path, "a", OWNER_ONLY);
      write(fd, lineOf(entry));
    },
    close() {
      lock.release();
      if (fd !== undefined) closeSync(fd);
      fd = undefined;
    },
  };
}

export async function read(dir: string | undefined, id: string): Promise<Entry[]> {
  const path = pathOf(dir, id);
  return parse(await load(path), path).entries;
}

export async function list(dir: string | undefined): Promise<SessionInfo[]> {
  const folder = folderOf(dir);
  const names = (await unlessMissing(fs.readdir(folder))) ?? [];
  const paths = names.filter((name) => name.endsWith(EXTENSION)).map((name) => join(folder, name));
  const limit = limiter(FILES_AT_ONCE);
  const found = await Promise.all(paths.map((path) => limit(() => unlessMissing(describe(path)))));
  return found.filter((info) => info !== undefined);
}

async function describe(path: string): Promise<SessionInfo | undefined> {
  const stats = await fs.stat(path);
  if (!stats.isFile()) return undefined;
  const file = await fs.open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(MAX_HEADER_BYTES)).finally(() => file.close());
  const header = headerIn(buffer.subarray(0, bytesRead));
  if (!header) return undefined;
  // A file that was copied or renamed answers to its new name.
  const stem = basename(path, EXTENSION);
  const id = [header.id, stem].find((candidate) => stemOf(candidate) === stem);
  const { createdAt, cwd, title } = header;
  return id === undefined ? undefined : { id, createdAt, updatedAt: stats.mtime.toISOString(), cwd, title };
}

async function load(path: string): Promise<Buffer> {
  const stats = await unlessMissing(fs.stat(path));
  if (!stats) return Buffer.alloc(0);
  if (!stats.isFile()) throw new SessionError("damaged", `${path} is not a file. Move it, or use a new session id.`);
  checkSize(stats.size, path);
  return fs.readFile(path);
}

function checkSize(bytes: number, path: string): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new SessionError("too_large", `${path} has reached the limit of 1 GiB for a session. Go on in a new one.`);
}

function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: NodeJS.ErrnoException) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
}

function folderOf(dir: string | undefined): string {
  return resolve(dir ?? join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "binho", "sessions"));
}

function pathOf(dir: string | undefined, id: string): string {
  return join(folderOf(dir), stemOf(id) + EXTENSION);
}

function stemOf(id: string): string {
  return PLAIN_ID.test(id) ? id : `_${createHash("sha256").update(id, "utf16le").digest("hex").slice(0, 32)}`;
}
