import type { ToolResult } from "@binho/core";

export function denial(reason: string): ToolResult {
  return { content: `Denied: ${reason}`, isError: true };
}

/** The caller's code gets copies, so that it cannot change a call behind the back of whatever judged it. */
export function copyOf<T extends object>(json: T): T {
  return JSON.parse(JSON.stringify(json));
}
