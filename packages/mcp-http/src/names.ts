import { portableName } from "@binho/core";

/** Leaves room in a tool's name for a few letters and a hash. */
const MAX_SERVER_NAME = 44;

/** How the names of a server's tools start: as the model sees them, then as written, if that differs. */
export function prefixesOf(server: string): [string, ...string[]] {
  // No `__` inside and no `_` at either end, so that a name splits into server and tool in one way only.
  const legal = server
    .replace(/[^a-z\d-]+/gi, "_")
    .slice(0, MAX_SERVER_NAME)
    .replace(/^_|_$/g, "");
  const written = `mcp__${server}__`;
  return legal === server ? [written] : [`mcp__${legal || portableName(server).slice(-8)}__`, written];
}
