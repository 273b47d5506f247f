import { describe, test } from "vitest";
import { type CheckName, checks, runCheck } from "./conformance/checks.ts";
import type { Harness } from "./conformance/harness.ts";

export { chatCompletionsHarness } from "./conformance/chat-completions.ts";
export type { CheckName } from "./conformance/checks.ts";
export type { Backend, BackendFailure, BackendReply, Harness } from "./conformance/harness.ts";

export interface ConformanceOptions {
  /** Checks of what the backend cannot do, such as `"images"`. They show as skipped. */
  skip?: readonly CheckName[];
}

/** Registers a vitest suite that holds a provider to what binho's loop expects of it. */
export function providerConformance(name: string, harness: Harness, { skip = [] }: ConformanceOptions = {}): void {
  const names = Object.keys(checks) as CheckName[];
  const unknown = skip.find((skipped) => !names.includes(skipped));
  if (unknown) throw new Error(`There is no check named "${unknown}" to skip. The checks are: ${names.join(", ")}.`);
  describe(`${name} conforms`, () => {
    for (const check of names) test.skipIf(skip.includes(check))(check, () => runCheck(check, harness), 60_000);
  });
}
