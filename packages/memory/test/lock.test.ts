import { readdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { fileStore, SessionError, session } from "@binho/memory";
import { expect, onTestFinished, test, vi } from "vitest";
import { contents, run, script, start, tempDir } from "./helpers.ts";

const resume = (dir) => run("Again.", [session({ id: "s", dir })]);
const claimsIn = (dir) => readdirSync(join(dir, ".locks"));

async function holder(dir) {
  const started = start([script("one-run"), dir, "hold"]);
  await started.said(/holding/);
  return started;
}

/** Leaves the claim of a killed process, with one field of its name changed. */
async function deadClaim(dir, field?, value?) {
  const { child, ended } = await holder(dir);
  child.kill("SIGKILL");
  await ended;
  const [name] = claimsIn(dir);
  const path = join(dir, ".locks", field ? name.split(".").with(field, value).join(".") : name);
  renameSync(join(dir, ".locks", name), path);
  return path;
}

test("a second writer is refused until the first is killed, but may fork", async () => {
  const dir = tempDir();
  const { child, ended } = await holder(dir);
  const error = await resume(dir).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SessionError);
  expect(error).toMatchObject({ kind: "locked", message: expect.stringContaining(`process ${child.pid}`) });
  expect(contents(await run("Fork.", [session({ id: "s", dir, fork: true })]))).toEqual(["Pay.", "Fork.", "ok"]);
  child.kill("SIGKILL");
  await ended;
  expect(contents(await resume(dir))).toEqual(["Pay.", "Again.", "ok"]);
  expect(claimsIn(dir)).toEqual([]);
});

test("a suspended holder keeps its lock, however old", async () => {
  const dir = tempDir();
  (await holder(dir)).child.kill("SIGSTOP");
  utimesSync(join(dir, ".locks", claimsIn(dir)[0]), 0, 0);
  await expect(resume(dir)).rejects.toMatchObject({ kind: "locked" });
});

test("a dead holder's lock is reclaimed though another process now has its id", async () => {
  const dir = tempDir();
  await deadClaim(dir, 1, `${process.ppid}`);
  expect((await resume(dir)).text).toBe("ok");
});

test("a killed holder that its parent never reaped counts as dead", async () => {
  const dir = tempDir();
  const { said } = start(["-c", '"$@" & exec sleep 60', "sh", process.execPath, script("one-run"), dir, "hold"], "sh");
  process.kill(Number((await said(/holding \d+\n/)).split(" ")[1]), "SIGKILL");
  await vi.waitFor(() => resume(dir), { timeout: 10_000 });
  expect(claimsIn(dir)).toEqual([]);
});

test("a claim from another machine holds until it is no longer renewed", async () => {
  const dir = tempDir();
  const claim = await deadClaim(dir, 2, "elsewhere");
  await expect(resume(dir)).rejects.toThrow(/another machine or container/);
  utimesSync(claim, 0, 0);
  expect((await resume(dir)).text).toBe("ok");
});

test("a holder whose claim lapsed while it slept writes nothing more", async () => {
  const dir = tempDir();
  const opened = await fileStore({ dir }).open("s", () => {});
  onTestFinished(() => void vi.useRealTimers());
  await opened.create({ cwd: "/", title: "" }, []);
  vi.setSystemTime(Date.now() + 60_000);
  await opened.append({ role: "user", content: "still mine" });
  rmSync(join(dir, ".locks", claimsIn(dir)[0]));
  vi.setSystemTime(Date.now() + 60_000);
  expect(() => opened.append({ role: "user", content: "late" })).toThrow(/lost its lock/);
  await opened.close();
  expect(await fileStore({ dir }).read("s")).toEqual([{ role: "user", content: "still mine" }]);
});

test("of processes that race for a dead holder's lock, exactly one wins", async () => {
  const dir = tempDir();
  await deadClaim(dir);
  const racers = Array.from({ length: 5 }, () => start([script("one-run"), dir, "hold", "--on-cue"]));
  await Promise.all(racers.map(({ said }) => said(/ready/)));
  for (const { child } of racers) child.stdin.end("go");
  const outputs = await Promise.all(racers.map(({ said }) => said(/holding|"locked"/)));
  expect(outputs.filter((output) => output.includes("holding"))).toHaveLength(1);
});

test("of opens that race within one process, exactly one wins", async () => {
  const store = fileStore({ dir: tempDir() });
  const outcomes = await Promise.allSettled(Array.from({ length: 20 }, () => store.open("s", () => {})));
  const winners = outcomes.filter((outcome) => outcome.status === "fulfilled");
  expect(winners).toHaveLength(1);
  await winners[0].value.close();
});
