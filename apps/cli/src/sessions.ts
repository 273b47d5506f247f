import { homedir } from "node:os";
import { ConfigError, listSessions, type SessionInfo } from "binho";
import type { OutputFormat } from "./arguments.ts";
import { jsonLine, safe } from "./terminal/escape.ts";
import type { Screen } from "./terminal/screen.ts";

const PLACE_COLUMNS = 18;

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
    const oneLine = (text: string): string => safe(text).replace(/\s+/g, " ");
    const [name, place] = [oneLine(shortId(id)), oneLine(shortPath(cwd))];
    // A path's end says more than its start.
    const end = place.length > PLACE_COLUMNS ? `…${place.slice(1 - PLACE_COLUMNS)}` : place.padEnd(PLACE_COLUMNS);
    const start = `${name}  ${when}  ${end}  `;
    const cells = process.stdout.isTTY
      ? [start + screen.fit(title, start.length)]
      : [name, when, place, oneLine(title)];
    process.stdout.write(`${cells.join("\t")}\n`);
  }
}
