/** What drives a terminal or reorders a line. Joiners and direction marks stay, since emoji and some scripts need them. */
const ACTIVE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\p{Zl}\p{Zp}]/gu;
/** Also whatever has no glyph, or passes for a space. */
const UNSEEN = /(?![\n\t ])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

function spelled(char: string): string {
  const hex = (char.codePointAt(0) ?? 0).toString(16);
  return hex.length > 2 ? `\\u{${hex}}` : `\\x${hex.padStart(2, "0")}`;
}

/** For reading. A CR at the end may be half of a streamed CRLF, and is dropped like those. */
export function safe(text: string): string {
  return text.replace(/\r(?=\n|$)/g, "").replace(ACTIVE, spelled);
}

/** For approving: no character is dropped or invisible. */
export function exact(text: string): string {
  return text.replace(UNSEEN, spelled);
}

/** One line of JSON that parses to the same value, and is harmless on a terminal. */
export function jsonLine(value: unknown): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(ACTIVE, escaped)}\n`;
}
