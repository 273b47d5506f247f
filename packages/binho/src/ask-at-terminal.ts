import { type ApprovalCallback, limiter } from "@binho/core";

/** Long enough to receive a line that the terminal had buffered. */
const DRAIN_MS = 30;
/** What `inspect` leaves as it is, though it has no glyph, passes for a space or reorders a line. */
const UNSEEN = /(?! )[\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

const oneAtATime = limiter(1);

/** Shows a call whole, with no character hidden, and takes only a yes that was entered after the question. */
export const askAtTerminal: ApprovalCallback = (toolName, input, { signal }) =>
  oneAtATime(async () => {
    const { inspect } = await import("node:util");
    const shown = inspect(input, { depth: null, maxArrayLength: null, maxStringLength: null }).replace(
      UNSEEN,
      (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`,
    );
    const giveBack = borrowStdin();
    try {
      await dropTypedAhead();
      if (signal.aborted || process.stdin.readableEnded) return false;
      const answer = await ask(`\n${toolName} ${shown}\nAllow this call? [y/N] `, signal);
      return /^y(es)?$/i.test(answer.trim());
    } finally {
      giveBack();
    }
  });

/** The program may have a line editor of its own, which must neither get the answer nor be left paused. */
function borrowStdin(): () => void {
  const { stdin } = process;
  const { isRaw, readableFlowing } = stdin;
  const listeners = stdin.rawListeners("data") as ((chunk: Buffer) => void)[];
  // Out of raw mode, the terminal echoes and edits the line, and Ctrl-C still interrupts the program.
  stdin.removeAllListeners("data").setRawMode(false);
  return () => {
    for (const listener of listeners) stdin.on("data", listener);
    stdin.setRawMode(isRaw)[readableFlowing ? "resume" : "pause"]();
  };
}

async function dropTypedAhead(): Promise<void> {
  let isQuiet = false;
  const onInput = (): void => {
    isQuiet = false;
  };
  process.stdin.on("data", onInput).resume();
  while (!isQuiet) {
    isQuiet = true;
    // On a busy machine a timer can fire before any input is read. An immediate cannot.
    await new Promise((resolve) => setTimeout(() => setImmediate(resolve), DRAIN_MS));
  }
  process.stdin.off("data", onInput);
}

/** Resolves to an empty answer at the end of the input, or on abort. */
async function ask(question: string, signal: AbortSignal): Promise<string> {
  const { createInterface } = process.getBuiltinModule("node:readline");
  const lines = createInterface({ input: process.stdin, signal });
  process.stderr.write(question);
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value;
}
