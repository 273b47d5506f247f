import type { AgentEvent } from "binho";
import type { Denial } from "./approvals.ts";
import type { OutputFormat } from "./arguments.ts";
import { type Chat, isAnswered } from "./chat.ts";
import { EXIT } from "./lifetime.ts";
import { jsonLine, safe } from "./terminal/escape.ts";

interface OneShot {
  prompt: string;
  format: OutputFormat;
  /** The transcript has put the answer on the terminal already. */
  isStreamed: boolean;
  denied: Denial[];
  signal: AbortSignal;
}

/** Answers one prompt, and resolves to the exit code. */
export async function oneShot(chat: Chat, { prompt, format, isStreamed, denied, signal }: OneShot): Promise<number> {
  function outputOf(event: AgentEvent): string | undefined {
    if (event.type !== "result") return format === "stream-json" ? jsonLine(event) : undefined;
    // The messages are in the saved session.
    const { messages, pendingApprovals, ...result } = event;
    if (format !== "text") return jsonLine({ ...result, denied });
    return isAnswered(event) && !isStreamed && event.text ? safe(event.text).replace(/\n?$/, "\n") : undefined;
  }

  const result = await chat.send(prompt, signal, (event) => {
    const output = outputOf(event);
    // Waiting for each write lets a slow reader slow the run, where it would otherwise fill memory.
    return output && new Promise((written) => process.stdout.write(output, written));
  });
  return isAnswered(result) ? EXIT.answered : EXIT.cutShort;
}
