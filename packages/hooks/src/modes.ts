import type { PermissionMode, Tool } from "@binho/core";

export type Behavior = "allow" | "deny" | "ask";

const READING = ["Read", "Glob", "Grep"];
const FILE_TOOLS = [...READING, "Write", "Edit"];

/** What one mode says of a call that no rule and no `canUseTool` has decided. */
export function modeSays(mode: PermissionMode, { name, everyMode }: Tool): Behavior {
  if (everyMode) return "allow";
  if (mode === "plan") return READING.includes(name) ? "allow" : "deny";
  if (mode !== "acceptEdits" || FILE_TOOLS.includes(name)) return "allow";
  return name.startsWith("mcp__") ? "deny" : "ask";
}
