const MAX_NAME = 64;

/** The tool names that every endpoint accepts. */
export const TOOL_NAME = /^[\w-]{1,64}$/;

/** `name` if it is legal, else an alias. That depends on this name alone, so it holds when other tools come and go. */
export function portableName(name: string, legal: RegExp = TOOL_NAME): string {
  if (legal.test(name)) return name;
  const suffix = `_${hash(name)}`;
  return name.replace(/[^\w-]/g, "_").slice(0, MAX_NAME - suffix.length) + suffix;
}

/** FNV-1a. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 0).toString(16).padStart(8, "0");
}
