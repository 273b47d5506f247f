import { createHash } from "node:crypto";
import { readFile, readlink } from "node:fs/promises";
import { hostname } from "node:os";
import { promisify } from "node:util";

/** Names the machine and container, within which a process id means one process. */
export async function pidSpace(): Promise<string> {
  return digest(hostname() + (await readlink("/proc/self/ns/pid").catch(() => "")));
}

export function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Tells a running process from any other that has had its id. Empty where the system does not say. */
export function birthOf(pid: number): Promise<string> {
  return (process.platform === "linux" ? startInProc(pid) : startInPs(pid)).then(digest, () => "");
}

async function startInProc(pid: number): Promise<string> {
  const stat = await readFile(`/proc/${pid}/stat`, "utf8");
  // The fields after the command's name, which may hold anything: first the state, and twentieth the start time.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "Z" ? "dead" : fields[19] + (await readFile("/proc/sys/kernel/random/boot_id", "utf8"));
}

async function startInPs(pid: number): Promise<string> {
  const { execFile } = await import("node:child_process");
  const env = { TZ: "UTC", LC_ALL: "C" };
  const { stdout } = await promisify(execFile)("/bin/ps", ["-o", "state=,lstart=", "-p", String(pid)], { env });
  return stdout.trim().startsWith("Z") ? "dead" : stdout.trim().replace(/^\S+\s+/, "");
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
