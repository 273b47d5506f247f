import { cancellable, fileStore, Log, type Options, textOf } from "binho";
import type { Chat } from "./chat.ts";
import { EXIT } from "./lifetime.ts";
import type { Surroundings } from "./run.ts";
import { shortId, shortPath } from "./sessions.ts";
import { safe } from "./terminal/escape.ts";
import type { Keyboard } from "./terminal/keyboard.ts";
import type { Screen } from "./terminal/screen.ts";

const RECAP_LINES = 10;
const HELP = `  Enter       Send. End a line with \\ to go on; pasted lines stay together
  Up, Down    Earlier messages
  Ctrl-C      Stop the turn, or drop what you have typed. Twice, leave
  /exit       Leave, as Ctrl-D does. "binho --continue" comes back
  /help       Show this. "binho --help" lists the options`;

export async function greet(options: Options, resumedId: string | undefined, screen: Screen): Promise<void> {
  const { model, cwd = "", permissionMode } = options;
  const facts = [model, shortPath(cwd), ...(permissionMode === "default" ? [] : [permissionMode])];
  screen.line(`${screen.colors.bold("binho")} · ${safe(facts.join(" · "))}`);
  screen.note("/help for keys. Ctrl-C stops a turn, Ctrl-D leaves.");
  if (resumedId) await recap(resumedId, screen);
}

/** Reminds the user where a resumed conversation stood: their last message, and the end of the reply. */
async function recap(id: string, screen: Screen): Promise<void> {
  const log = new Log();
  for (const entry of await fileStore().read(id)) log.add(entry);
  const at = log.messages.findLastIndex((message) => message.role === "user" && !message.source);
  const reply = log.messages.slice(at + 1).findLast((message) => message.role === "assistant" && message.content);
  const text = textOf(reply?.content ?? "(no reply)").trim();
  const lines = text.split("\n");
  screen.line();
  screen.note(`> ${screen.fit(textOf(log.messages[at]?.content ?? ""), 2)}`);
  screen.text(safe([...(lines.length > RECAP_LINES ? ["…"] : []), ...lines.slice(-RECAP_LINES)].join("\n")));
  screen.endText();
}

/** Takes messages until the user leaves, and resolves to the exit code. */
export async function converse(
  chat: Chat,
  keyboard: Keyboard,
  { screen, lifetime, report }: Surroundings,
): Promise<number> {
  let hasRun = false;
  let isAboutToLeave = false;

  /** Ctrl-C ends `work`, and nothing more. */
  async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal, abort, release } = cancellable(lifetime.signal);
    lifetime.interrupt = abort;
    return work(signal).finally(release);
  }

  async function nextMessage(signal: AbortSignal): Promise<string> {
    screen.line();
    const message = await keyboard.message(signal);
    const isRepeated = isAboutToLeave && !keyboard.hasDroppedText;
    isAboutToLeave = signal.aborted;
    if (!signal.aborted) return message ?? "/exit";
    if (isRepeated || lifetime.signal.aborted) return "/exit";
    screen.note("To leave, press Ctrl-C again.");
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
