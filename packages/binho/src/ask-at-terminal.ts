import { inspect } from "node:util";
import { type ApprovalCallback, limiter } from "@binho/core";

const oneAtATime = limiter(1);

/** Shows a call whole, with control characters escaped, and takes only an explicit yes. */
export const askAtTerminal: ApprovalCallback = (toolName, input, { signal }) =>
  oneAtATime(async () => {
    const { createInterface } = await import("node:readline/promises");
    const shown = inspect(input, { depth: null, maxArrayLength: null, maxStringLength: null });
    // Not in raw mode, so that Ctrl-C still interrupts the program.
    const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false, signal });
    process.stderr.write(`\n${toolName} ${shown}\nAllow this call? [y/N] `);
    if (process.stdin.readableEnded) return false;
    try {
      const { value = "" } = await terminal[Symbol.asyncIterator]().next();
      return /^y(es)?$/i.test(value.trim());
    } finally {
      terminal.close();
    }
  });
