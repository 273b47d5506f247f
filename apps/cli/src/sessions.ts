import { homedir } from "node:os";
import { ConfigError, fileStore, Log, listSessions, type SessionInfo, textOf } from "binho";
import type { OutputFormat } from "./arguments.ts";
import { jsonLine, safe } from "./terminal/escape.ts";
import type { Screen } from "./terminal/screen.ts";

const RECAP_LINES = 10;

/** Enough of a random id to tell it from the rest. Other programs may save sessions under ids of their own. */
export function shortId(id: string): string {
  return /^[\da-f]{8}-[\da-f-]{27}$/.test(id) ? id.slice(0, 8) : id;
}

export function shortPath(path: string): string {
  return `${path}/`.startsWith(`${homedir()}/`) ? `~${path.slice(homedir().length)}` : path;
}

export async function latestIn(cwd: string): Promise<SessionInfo> {
  const latest = (await listSessions()).find((session) => session.cwd === cwd);
  if (latest) return latest;
  throw new ConfigError(`There is no conversation to continue in ${cwd}. "binho sessions" lists those elsewhere.`);
}

export async function sessionWithId(id: string): Promise<SessionInfo> {
  const matches = (await listSessions()).filter((session) => session.id.startsWith(id));
  const found = matches.length === 1 ? matches[0] : matches.find((session) => session.id === id);
  if (found) return found;
  const problem = matches.length
    ? `${matches.length} conversations have an id that starts with`
    : "No conversation has the id";
  throw new ConfigError(`${problem} "${id}". "binho sessions" lists them.`);
}

export async function printSessions(format: OutputFormat, screen: Screen): Promise<void> {
  const sessions = await listSessions();
  if (format !== "text")
    return void process.stdout.write(format === "json" ? jsonLine(sessions) : sessions.map(jsonLine).join(""));
  if (!sessions.length) return screen.note("No conversation has been saved yet.");
  for (const { id, updatedAt, cwd, title } of sessions) {
    // Swedish dates are ISO 8601's, in local time.
    const when = new Date(updatedAt).toLocaleString("sv").slice(0, 16);
    const cells = [shortId(id), when, shortPath(cwd), title].map((cell) => safe(cell).replace(/\s+/g, " "));
    const start = `${cells.slice(0, 3).join("  ")}  `;
    const room = Math.max(0, Math.min(start.length, screen.columns - 20));
    process.stdout.write(`${process.stdout.isTTY ? start + screen.fit(title, room) : cells.join("\t")}\n`);
  }
}

/** Reminds the user where a resumed conversation stood: their last message, and the end of the reply. */
export async function recap(id: string, screen: Screen): Promise<void> {
  const log = new Log();
  for (const entry of await fileStore().read(id)) log.add(entry);
  const at = log.messages.findLastIndex((message) => message.role === "user" && !message.source);
  const reply = log.messages.slice(at + 1).findLast((message) => message.role === "assistant" && message.content);
  const lines = textOf(reply?.content ?? "(no reply)")
    .trim()
    .split("\n");
  screen.line();
  screen.note(`> ${screen.fit(textOf(log.messages[at]?.content ?? ""), 2)}`);
  screen.note([...(lines.length > RECAP_LINES ? ["…"] : []), ...lines.slice(-RECAP_LINES)].join("\n"));
}
