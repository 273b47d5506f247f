import { fstatSync } from "node:fs";
import { addAbortSignal } from "node:stream";
import { ConfigError } from "binho";
import type { Screen } from "./terminal/screen.ts";

const MAX_BYTES = 10 * 1024 * 1024;
const PATIENCE_MS = 3000;
const MAX_WAIT_MS = 10 * 60_000;

/** The prompt with whatever was piped in as its context, or the piped text alone. Empty when there is neither. */
export async function withPipedInput(prompt: string, screen: Screen, signal: AbortSignal): Promise<string> {
  const piped = process.stdin.isTTY ? "" : await readStdin(prompt !== "", screen, signal);
  if (!piped.trim()) return prompt;
  return prompt ? `<stdin>\n${piped.trimEnd()}\n</stdin>\n\n${prompt}` : piped;
}

async function readStdin(isOptional: boolean, screen: Screen, signal: AbortSignal): Promise<string> {
  const { stdin } = process;
  const chunks: Buffer[] = [];
  let size = 0;
  let isSkipped = false;
  const slow = setTimeout(() => {
    // A shell's pipe may be silent for long, as `npm test | tail` is. A parent program's socket was just left open.
    isSkipped = isOptional && !size && fstatSync(0).isSocket();
    screen.note(
      isSkipped
        ? "Nothing came on stdin, so going on without it."
        : "Waiting for stdin to end. To skip it, add </dev/null.",
    );
    if (isSkipped) stdin.destroy();
  }, PATIENCE_MS);
  const endless = setTimeout(
    () => stdin.destroy(new ConfigError("Stdin was still open after 10 minutes. Close it, or add </dev/null.")),
    MAX_WAIT_MS,
  );
  try {
    for await (const chunk of addAbortSignal(signal, stdin) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (chunk.includes(0))
        throw new ConfigError("The piped input is not UTF-8 text. Convert it, or name the file in the prompt.");
      if (size > MAX_BYTES)
        throw new ConfigError("The piped input is over 10 MiB. Save it to a file, and name that in the prompt.");
      chunks.push(chunk);
    }
  } catch (error) {
    if (!isSkipped) throw error;
  } finally {
    clearTimeout(slow);
    clearTimeout(endless);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
