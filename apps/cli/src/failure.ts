import { BinhoError, ConfigError, messageOf, ProviderError, SessionError, type Usage } from "binho";
import { EXIT } from "./lifetime.ts";
import { withoutKeys } from "./model.ts";
import { inTermsOfFlags } from "./wording.ts";

/** What the JSON formats print in place of a result. */
export interface Failure {
  type: "error";
  /** `usage`, `other`, or the kind of a provider's or a session's error. */
  kind: string;
  message: string;
  exitCode: number;
  sessionId?: string;
  usage?: Usage;
}

export function failureOf(error: unknown, apiKey: string | undefined): Failure {
  const isUsage = error instanceof ConfigError;
  const hasKind = error instanceof ProviderError || error instanceof SessionError;
  const { sessionId, usage } = (error instanceof BinhoError && error.result) || {};
  const isUnsaved = error instanceof SessionError && error.kind === "storage";
  const advice = isUnsaved ? "\nTo keep conversations elsewhere, set XDG_STATE_HOME." : "";
  return {
    type: "error",
    kind: hasKind ? error.kind : isUsage ? "usage" : "other",
    message: inTermsOfFlags(withoutKeys(messageOf(error), apiKey)) + advice,
    exitCode: isUsage ? EXIT.badUsage : EXIT.failed,
    sessionId,
    usage,
  };
}
