import { cancellable } from "binho";
import type { Chat } from "./chat.ts";
import type { Failure } from "./failure.ts";
import { EXIT, type Lifetime } from "./lifetime.ts";
import { shortId } from "./sessions.ts";
import type { Keyboard } from "./terminal/keyboard.ts";
import type { Screen } from "./terminal/screen.ts";

const HELP = `  Enter       Send. End a line with \\ to go on; pasted lines stay together
  Up, Down    Earlier messages
  Ctrl-C      Stop the turn, or drop what you have typed
  /exit       Leave, as Ctrl-D does. "binho --continue" comes back
  /help       Show this. "binho --help" lists the options`;

interface Surroundings {
  screen: Screen;
  keyboard: Keyboard;
  lifetime: Lifetime;
  report(error: unknown): Failure;
}

/** Takes messages until the user leaves, and resolves to the exit code. */
export async function converse(chat: Chat, { screen, keyboard, lifetime, report }: Surroundings): Promise<number> {
  let hasRun = false;

  /** Ctrl-C ends `work`, and nothing more. */
  async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal, abort, release } = cancellable(lifetime.signal);
    lifetime.interrupt = abort;
    return work(signal).finally(release);
  }

  async function nextMessage(signal: AbortSignal): Promise<string> {
    screen.line();
    const message = await keyboard.message(signal);
    if (!signal.aborted) return message ?? "/exit";
    if (!lifetime.signal.aborted) screen.note("To leave, press Ctrl-D or type /exit.");
    return "";
  }

  while (!lifetime.signal.aborted) {
    const message = await interruptibly(nextMessage);
    // One word only, so that a message may start with a path.
    const command = /^\/[a-z]+$/i.exec(message.trim())?.[0].toLowerCase();
    if (command === "/exit" || command === "/quit") break;
    if (command === "/help") screen.line(HELP);
    else if (command) screen.warn(`There is no ${command}. Try /help.`);
    else if (message.trim()) {
      try {
        await interruptibly((signal) => chat.send(message, signal));
        hasRun = true;
      } catch (error) {
        // Another message cannot mend a wrong flag.
        if (report(error).exitCode === EXIT.badUsage) return EXIT.badUsage;
      }
    }
  }
  if (hasRun) screen.note(`To come back: binho --resume ${shortId(chat.sessionId)}`);
  return EXIT.answered;
}
