import { readArguments } from "./arguments.ts";
import { HELP } from "./help.ts";

/** Answers `--help` and `--version` itself, so that they load none of the SDK. */
export async function main(args: string[]): Promise<void> {
  const invocation = readArguments(args);
  if (invocation.command === "help") return console.log(HELP);
  if (invocation.command === "version") {
    const { createRequire } = await import("node:module");
    return console.log(createRequire(import.meta.url)("../package.json").version);
  }
  // Replaces the arguments, and with them any key, in the list of processes.
  process.title = "binho";
  await (await import("./run.ts")).run(invocation);
}
