import { randomUUID } from "node:crypto";
import { ConfigError, messageOf, type Options, project, type SessionInfo } from "binho";
import { approvals } from "./approvals.ts";
import type { Flags, OutputFormat, Task } from "./arguments.ts";
import { Chat } from "./chat.ts";
import { type Failure, failureOf } from "./failure.ts";
import { EXIT, Lifetime } from "./lifetime.ts";
import { namedServers, projectServers } from "./mcp-servers.ts";
import { modelOptions } from "./model.ts";
import { oneShot } from "./one-shot.ts";
import { withPipedInput } from "./piped-input.ts";
import { rehearse } from "./rehearse.ts";
import { latestIn, printSessions, sessionWithId } from "./sessions.ts";
import { systemPrompt } from "./system-prompt.ts";
import { jsonLine } from "./terminal/escape.ts";
import { Screen } from "./terminal/screen.ts";
import { Transcript } from "./view/transcript.ts";

const BUILT_IN_TOOLS = ["Read", "Write", "Edit", "Glob", "Grep", "Bash", "Task"];

export interface Surroundings {
  format: OutputFormat;
  screen: Screen;
  lifetime: Lifetime;
  report(error: unknown): Failure;
}

/** Carries out a task, reports any failure in the task's format, and ends the process. */
export async function run(task: Task): Promise<never> {
  const { format } = task;
  const screen = new Screen();
  const lifetime = new Lifetime();

  function report(error: unknown): Failure {
    const failure = failureOf(error, task.command === "agent" ? task.flags.apiKey : undefined);
    screen.error(failure.message);
    if (format !== "text") process.stdout.write(jsonLine(failure));
    return failure;
  }

  try {
    if (task.command === "refuse") throw new ConfigError(task.problem);
    if (task.command === "agent")
      return await lifetime.exit(await runAgent(task.flags, { format, screen, lifetime, report }));
    await printSessions(format, screen);
    return await lifetime.exit(EXIT.answered);
  } catch (error) {
    return lifetime.exit(lifetime.signal.aborted ? EXIT.interrupted : report(error).exitCode);
  }
}

async function runAgent(flags: Flags, surroundings: Surroundings): Promise<number> {
  const { format, screen, lifetime } = surroundings;
  const { signal } = lifetime;
  const connections = { ...modelOptions(flags), ...agentblitOptions(flags) };
  const named = flags.mcpConfigs.length ? await namedServers(flags.mcpConfigs) : undefined;
  const resumed = await enterWorkspace(flags, screen);
  const prompt = await withPipedInput(flags.prompt, screen, signal);
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  const keyboard = canAsk ? new (await import("./terminal/keyboard.ts")).Keyboard(screen, lifetime) : undefined;
  const isStreamed = format === "text" && process.stdout.isTTY && process.stderr.isTTY;
  if (!prompt && !(keyboard && isStreamed)) {
    throw new ConfigError(
      'Give a prompt, as in: binho "explain this project". A conversation needs a terminal and text output.',
    );
  }

  const wantsServers = flags.tools?.some((name) => name.startsWith("mcp__")) ?? true;
  const mcpServers = named ?? (flags.project && wantsServers ? await projectServers(screen, keyboard, signal) : {});
  signal.throwIfAborted();
  const hasServers = Object.keys(mcpServers).length > 0;
  const transcript = new Transcript(screen, isStreamed);
  const { options: permissions, denied } = approvals(flags, screen, transcript, keyboard);
  const cwd = process.cwd();
  const options: Options = {
    ...connections,
    ...permissions,
    ...(hasServers && { mcpServers }),
    cwd,
    tools: flags.tools ?? [...BUILT_IN_TOOLS, ...(hasServers ? ["mcp__*"] : [])],
    plugins: [flags.project && project({ cwd })],
    systemPrompt: systemPrompt(cwd, flags.permissionMode === "plan"),
    session: { id: resumed?.id ?? randomUUID() },
    compaction: true,
    maxHistory: Number.POSITIVE_INFINITY,
    maxTurns: flags.maxTurns,
    maxTokens: flags.maxTokens,
    maxCostUsd: flags.maxCostUsd,
    thinkingBudget: flags.thinkingBudget,
  };
  await rehearse(options);
  const chat = new Chat(options, screen, transcript);
  try {
    if (prompt || !keyboard) return await oneShot(chat, { prompt, format, isStreamed, denied, signal });
    const { converse, greet } = await import("./conversation.ts");
    await greet(options, resumed?.id, screen);
    return await keyboard.listening(() => converse(chat, keyboard, surroundings));
  } finally {
    await chat.close();
  }
}

/** Makes the workspace the working directory, and resolves to the conversation to go on with, if any. */
async function enterWorkspace(flags: Flags, screen: Screen): Promise<SessionInfo | undefined> {
  const resumed = flags.resume === undefined ? undefined : await sessionWithId(flags.resume);
  const cwd = flags.cwd ?? resumed?.cwd ?? ".";
  if (!flags.cwd && resumed && cwd !== process.cwd()) screen.note(`Working in ${cwd}, where this conversation began.`);
  try {
    process.chdir(cwd);
  } catch (error) {
    throw new ConfigError(`Cannot work in ${cwd} (${messageOf(error).split(",")[0]}). Name a directory with --cwd.`);
  }
  return flags.continue ? latestIn(process.cwd()) : resumed;
}

function agentblitOptions({ agentblit }: Flags): Pick<Options, "agentblitApiKey" | "agentblitUrl"> {
  if (!agentblit) return {};
  const { AGENTBLIT_API_KEY: agentblitApiKey, AGENTBLIT_URL: agentblitUrl } = process.env;
  if (!agentblitApiKey) throw new ConfigError("--agentblit needs a key. Set AGENTBLIT_API_KEY.");
  return { agentblitApiKey, ...(agentblitUrl && { agentblitUrl }) };
}
