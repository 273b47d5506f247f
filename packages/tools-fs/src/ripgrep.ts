import { spawn } from "node:child_process";
import { once } from "node:events";
import { rgPath } from "@vscode/ripgrep";

const MAX_ERROR_CHARS = 1500;

export interface RipgrepCall {
  args: string[];
  cwd: string;
  signal: AbortSignal;
  /** Cuts text into whole records, and a last one that is still open. */
  separator: string | RegExp;
}

/** Runs ripgrep and yields its records in batches. Leaving the loop ends the process. */
export async function* ripgrep({ args, cwd, signal, separator }: RipgrepCall): AsyncGenerator<string[]> {
  // A user's own configuration could follow links, run a preprocessor or change the output.
  const flags = ["--no-config", "--no-messages", "--no-ignore-messages", "--null"];
  const child = spawn(rgPath, [...flags, ...args], { cwd, signal, stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  closed.catch(() => {});
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-MAX_ERROR_CHARS);
  });
  try {
    let open = "";
    for await (const text of child.stdout.setEncoding("utf8")) {
      const records = (open + text).split(separator);
      open = records.pop() ?? "";
      yield records;
    }
    const [code, killedBy] = await closed;
    if (killedBy) throw new Error(`The search was ended by ${killedBy}. Try a narrower one.`);
    // Status 2 with nothing to say means only that some file could not be opened.
    if (code > 1 && complaint) throw new Error(complaint.trim());
  } finally {
    child.kill();
  }
}
