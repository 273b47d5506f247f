import { type Invocation, readArguments } from "./arguments.ts";
import { HELP } from "./help.ts";

/** Answers `--help` and `--version` itself, so that they load none of the SDK. */
export async function main(args: string[]): Promise<void> {
  const invocation: Invocation = readArguments(args);
  if (invocation.command === "help") return console.log(HELP);
  if (invocation.command === "version") {
    return console.log(
      process.getBuiltinModule("node:module").createRequire(import.meta.url)("../package.json").version,
    );
  }
  // Replaces the arguments, and with them any key, in the list of processes.
  process.title = "binho";
  await (await import("./run.ts")).run(invocation);
}
