import type { FakeRequest, FakeStep, WireMessage } from "@binho/testing";

type Answer = Exclude<FakeStep, (...args: never) => unknown>;

/** Each of these has an effect, which it records under `key`, and answers `did KEY`. */
const EFFECTS = ["local", "mcp__soak__effect", "remote"];

const textOf = ({ content }: WireMessage): string =>
  typeof content === "string" ? content : (content ?? []).map((part) => part.text).join("");

/**
 * A model whose reply follows from the history alone. The prompt is the agent's name. It calls each effect once, the
 * root also starts a subagent and a background process, and the last reply lists the results that it was sent.
 */
export function answer({ body: { messages, tools = [] } }: FakeRequest): Answer {
  const name = textOf(messages.find(({ role }) => role === "user") as WireMessage);
  const effects = EFFECTS.map((tool) => ({ name: tool, input: { key: `${name}/${tool}` } }));
  const rootOnly = [
    { name: "Task", input: { description: "Help", prompt: `${name}/child`, subagent_type: "helper" } },
    { name: "Bash", input: { command: "sleep 600 >/dev/null & echo $! >> pids" } },
  ];
  const isOffered = (call: { name: string }): boolean => tools.some((tool) => tool.function.name === call.name);
  const toolCalls = [effects, rootOnly][messages.filter(({ role }) => role === "assistant").length]?.filter(isOffered);
  if (toolCalls?.length) return { text: ["Work", "ing."], toolCalls, pieceSize: 16 };
  const results = messages.filter(({ role }) => role === "tool").map(textOf);
  // The wire has no error flag, so the provider puts a prefix in its place.
  return JSON.stringify({ name, results: results.map((text) => text.replace(/^Error: /, "")) });
}
