import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { birthOf, exists, pidSpace } from "./processes.ts";
import { SessionError } from "./store.ts";

const MAX_TRIES = 30;
const RENEW_MS = 5_000;
/** How long the claim of a process that cannot be seen from here outlasts its last renewal. */
const LEASE_MS = 30_000;

export interface Lock {
  /** Throws if the lock has passed to another writer. */
  check(): void;
  release(): void;
}

let self: Promise<[space: string, birth: string]> | undefined;

/**
 * Each contender files a claim under a name of its own, and holds the lock if it then sees no other that is live.
 * No name is used twice, so clearing a dead claim can never remove a live one, as it could with a shared lock file.
 */
export async function acquire(dir: string, key: string, id: string): Promise<Lock> {
  self ??= Promise.all([pidSpace(), birthOf(process.pid)]);
  const [space, birth] = await self;
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  for (let tries = 1; ; tries++) {
    const own = [key, process.pid, space, birth, randomUUID()].join(".");
    const path = join(dir, own);
    const claims = (): string[] => readdirSync(dir).filter((name) => name.startsWith(`${key}.`) && name !== own);
    for (const name of claims()) {
      const claim = statSync(join(dir, name), { throwIfNoEntry: false });
      if (!claim || !(await isLive(name, claim.mtimeMs, space))) rmSync(join(dir, name), { force: true });
      else if (claim.size) throw inUse(id, name, space);
    }
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
    const [rival] = claims();
    if (!rival) return hold(path, id);
    // Both may have seen each other, so each withdraws and waits for a time of its own.
    rmSync(path, { force: true });
    if (tries === MAX_TRIES) throw inUse(id, rival, space);
    await setTimeout(Math.random() * 5 * tries);
  }
}

async function isLive(claim: string, renewedAt: number, ownSpace: string): Promise<boolean> {
  const [, pid, space, birth] = claim.split(".");
  if (space === ownSpace) {
    const birthNow = await birthOf(Number(pid));
    if (!exists(Number(pid))) return false;
    if (birth && birthNow) return birth === birthNow;
  }
  return Date.now() - renewedAt < LEASE_MS;
}

function hold(path: string, id: string): Lock {
  let renewedAt = Date.now();
  const renew = (): void => {
    const now = new Date();
    try {
      utimesSync(path, now, now);
      renewedAt = now.getTime();
    } catch {
      // `check` reports it before the next write.
    }
  };
  const timer = setInterval(renew, RENEW_MS).unref();
  const isFresh = (): boolean => Date.now() - renewedAt < 2 * RENEW_MS;
  const lock: Lock = {
    check() {
      if (!isFresh()) renew();
      if (!isFresh()) throw new SessionError("locked", `This run lost its lock on the session ${JSON.stringify(id)}.`);
    },
    release() {
      clearInterval(timer);
      rmSync(path, { force: true });
    },
  };
  try {
    // A claim with content has won, which spares later contenders their tries.
    writeFileSync(path, "held\n");
  } catch (error) {
    lock.release();
    throw error;
  }
  return lock;
}

function inUse(id: string, claim: string, ownSpace: string): SessionError {
  const [, pid, space] = claim.split(".");
  const where = space === ownSpace ? "" : ` of another machine or container, or was in the last ${LEASE_MS / 1000} s`;
  return new SessionError(
    "locked",
    `The session ${JSON.stringify(id)} is in use by process ${pid}${where}. Wait for that run to end, or fork the session.`,
  );
}
