// Importing this makes a process report its figures on descriptor 3 as it exits, so that work left for later counts too.

/** What a sample's process measures. */
export class Measured {
  cpuMs = 0;
  peakMB = 0;
  firstTextMs = 0;
  textChars = 0;
  /** Of the bench's own tools. */
  argumentChars = 0;
  hookCalls = 0;
  /** Time inside built-in tools or bare commands, and the number of those calls. */
  callMs = 0;
  calls = 0;
  heapGrowthMB = 0;
  sockets = 0;
  timers = 0;
  listeners = 0;
}

export const measured = new Measured();
let since: NodeJS.CpuUsage | undefined;

export function restart(): void {
  Object.assign(measured, new Measured());
  since = process.cpuUsage();
}

export async function timed<T>(call: () => Promise<T>): Promise<T> {
  const began = performance.now();
  const result = await call();
  measured.callMs += performance.now() - began;
  measured.calls++;
  return result;
}

process.on("exit", () => {
  const { user, system } = process.cpuUsage(since);
  measured.cpuMs = (user + system) / 1000;
  measured.peakMB = process.resourceUsage().maxRSS / 1024;
  // An ESM import of node:fs would load its streams, and add that to every contestant's start.
  process.getBuiltinModule("node:fs").writeSync(3, JSON.stringify(measured));
});
