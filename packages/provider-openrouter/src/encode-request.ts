import { DEFAULT_MAX_TOKENS, type JsonObject, type Message, type ModelRequest } from "@binho/core";
import { encodeMessages, listItem, replayOf, wireContent } from "./encode-messages.ts";
import { encodeTools } from "./encode-tools.ts";
import type { OpenRouterOptions } from "./options.ts";
import type { Route } from "./route.ts";

/** The largest budget leaves room for an answer within Claude's largest output. */
const BUDGET = { min: 1024, max: 128_000 - DEFAULT_MAX_TOKENS, adaptive: 16_384 };
const EFFORT_BELOW = { low: 4096, medium: 16_384 };
/** From GPT-5.4, OpenAI's chat endpoint refuses tools unless reasoning is off. */
const TOOLS_OR_REASONING = /gpt-(5\.([4-9]|\d\d)|[6-9])/i;
const MAX_SESSION_ID = 256;

export function wantsCaching({ family }: Route, { enablePromptCaching = true }: OpenRouterOptions): boolean {
  return enablePromptCaching && family === "claude";
}

/** The request's body, as the bytes that each message and tool already has. Joining them would copy the whole history. */
export function encodeRequest(
  request: ModelRequest,
  route: Route,
  options: OpenRouterOptions,
  sessionId: string,
): Buffer[] {
  const { endpoint, model } = route;
  const caching = !!endpoint.isRouter && wantsCaching(route, options);
  const head = JSON.stringify({
    model,
    stream: true,
    stream_options: { include_usage: true },
    ...sampling(request, route),
    ...(endpoint.isRouter && {
      session_id: sessionId.slice(0, MAX_SESSION_ID).toWellFormed(),
      // A small model's prompt would lose its middle, and nobody would be told.
      plugins: [{ id: "context-compression", enabled: false }],
      provider: routing(request.messages, route, options),
    }),
  });
  // A plugin's own request, such as a summary, is never continued, so writing it to the cache would only cost more.
  const marked = caching ? (request.purpose ? [] : markedIndexes(request.messages)) : undefined;
  const messages = [...systemMessages(request, route, caching), ...encodeMessages(request.messages, route, marked)];
  return [
    Buffer.from(head.slice(0, -1)),
    ...field("tools", encodeTools(request.tools, endpoint, caching)),
    ...field("messages", messages),
    Buffer.from("}"),
  ];
}

function field(name: string, [first, ...rest]: Buffer[]): Buffer[] {
  return first ? [Buffer.from(`,"${name}":[`), first.subarray(1), ...rest, Buffer.from("]")] : [];
}

function systemMessages({ system }: ModelRequest, { endpoint, family, model }: Route, caching: boolean): Buffer[] {
  // Many open models' chat templates refuse a second system message.
  const takesSeveral = endpoint.isRouter ? !/qwen/i.test(model) : /^(claude|openai)/.test(family);
  const texts = takesSeveral || system.length < 2 ? system : [system.join("\n\n")];
  return texts.map((text, index) =>
    listItem({ role: "system", content: wireContent(text, (caching && !index) || undefined) }),
  );
}

/** The newest message, and where the last request ended: a marker finds an entry only 20 blocks back. */
function markedIndexes(messages: readonly Message[]): number[] {
  const markable = ({ role, content }: Message): boolean =>
    role === "tool" ||
    (role === "user" && (typeof content === "string" || content.some(({ type }) => type === "text")));
  const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
  return [messages.length, lastReply].map((end) => messages.findLastIndex((each, at) => at < end && markable(each)));
}

/** The output cap, reasoning and temperature, which constrain each other. */
function sampling({ maxTokens, temperature, thinkingBudget, tools }: ModelRequest, route: Route): object {
  const { endpoint, family, model } = route;
  const asked = typeof thinkingBudget === "number" ? Math.min(thinkingBudget, BUDGET.max) : 0;
  let budget = 0;
  let reasoning: object | undefined;
  if (family === "claude" && thinkingBudget && (endpoint.isRouter || endpoint.nativeThinking)) {
    budget = asked && Math.max(asked, BUDGET.min);
    reasoning = endpoint.isRouter
      ? { reasoning: budget ? { max_tokens: budget } : { effort: "high" } }
      : { thinking: budget ? { type: "enabled", budget_tokens: budget } : { type: "adaptive" } };
  } else if (family === "openaiReasoning" && !endpoint.isRouter && tools.length && TOOLS_OR_REASONING.test(model)) {
    reasoning = { reasoning_effort: "none" };
  } else if (family === "openaiReasoning" && thinkingBudget) {
    budget = asked;
    const effort = Object.entries(EFFORT_BELOW).find(([, limit]) => budget && budget < limit)?.[0] ?? "high";
    reasoning = endpoint.isRouter ? { reasoning: { effort } } : { reasoning_effort: effort };
  }
  // Thinking counts against the cap, so the answer gets room on top of it.
  const reserved = reasoning && thinkingBudget === "adaptive" && !maxTokens ? BUDGET.adaptive : budget;
  const raised = reserved + Math.min(maxTokens ?? DEFAULT_MAX_TOKENS, DEFAULT_MAX_TOKENS);
  const cap = maxTokens && maxTokens > reserved ? maxTokens : raised;
  const refusesOldFields = family === "openaiReasoning" && !endpoint.isRouter;
  const capField = endpoint.capField ?? (refusesOldFields ? "max_completion_tokens" : "max_tokens");
  return {
    [capField]: maxTokens || endpoint.needsCap ? cap : undefined,
    temperature: reasoning || refusesOldFields ? undefined : temperature,
    ...reasoning,
  };
}

/** The caller's routing. While calls are being answered, the upstream that signed their reasoning comes first. */
function routing(messages: readonly Message[], route: Route, options: OpenRouterOptions): JsonObject | undefined {
  const provider = { ...options.providerRouting };
  if (options.allowProviderFallback !== undefined) provider.allow_fallbacks = options.allowProviderFallback;
  const signerOf = (message?: Message): string | undefined =>
    message?.role === "assistant" ? replayOf(message, route)?.upstream : undefined;
  const upstream = signerOf(messages.findLast((each) => (each.role === "user" ? !each.source : signerOf(each))));
  if (upstream) {
    const order = (provider.order ?? []) as string[];
    const slug = (name: string): string => name.toLowerCase().replaceAll(" ", "-");
    const listed = order.find((name) => slug(name) === slug(upstream));
    const mayLeaveList = !order.length || provider.allow_fallbacks !== false;
    if (listed || mayLeaveList) provider.order = [...new Set([listed ?? upstream, ...order])];
  }
  return Object.keys(provider).length ? provider : undefined;
}
