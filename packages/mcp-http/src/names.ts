const MAX_NAME = 64;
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
  return legal === server ? [written] : [`mcp__${legal || hash(server)}__`, written];
}

/** A name that every endpoint accepts. It depends on this name alone, so it holds when other tools come and go. */
export function aliasOf(name: string): string {
  const suffix = `_${hash(name)}`;
  return name.replace(/[^\w-]/g, "_").slice(0, MAX_NAME - suffix.length) + suffix;
}

/** FNV-1a. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 0).toString(16).padStart(8, "0");
}
