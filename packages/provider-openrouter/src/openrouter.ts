import { cancellable, type Log, type Plugin, rootOf, Stop } from "@binho/core";
import { hasImage } from "./encode-messages.ts";
import { encodeRequest, wantsCaching } from "./encode-request.ts";
import { explain } from "./errors.ts";
import { checkedOptions, type OpenRouterOptions } from "./options.ts";
import { readStream } from "./read-stream.ts";
import { type Route, routeOf } from "./route.ts";

const SECRET_HEADER = /auth|key|token|secret|cookie/;
/** A shorter key is a placeholder such as "x", and striking it would garble the message. */
const MIN_SECRET_CHARS = 6;

let client: Promise<typeof import("./client.ts")> | undefined;

/** The provider for OpenRouter, OpenAI, Anthropic, Gemini, Ollama and any OpenAI-compatible endpoint. */
export function openrouter(given: OpenRouterOptions = {}): Plugin {
  const options = checkedOptions(given);
  const checked = new WeakSet<Log>();
  return {
    name: "openrouter",

    /** Finds every model's endpoint first, so that a missing key does not surface in the middle of the work. */
    async run(input, next, ctx) {
      if (ctx.parent || checked.has(ctx.log)) return next(input);
      const { model, fallbackModels = [], agents = {} } = ctx.options;
      const models = [model, ...fallbackModels, ...Object.values(agents).flatMap((agent) => agent.model ?? [])];
      const routes = models.map((each) => routeOf(each, model, options));
      checked.add(ctx.log);
      const uncached = routes.find((route) => wantsCaching(route, options) && !route.endpoint.isRouter);
      if (uncached) {
        const fix = 'Use an OpenRouter key, or set "enablePromptCaching" to false to silence this.';
        const message = `${uncached.endpoint.name} cannot cache prompts for ${uncached.model} over chat completions, so every turn is billed in full. ${fix}`;
        ctx.emit({ type: "warning", message });
      }
      return next(input);
    },

    async model(request, _next, ctx) {
      const mainModel = rootOf(ctx).options.model;
      const route = routeOf(request.model, mainModel, options);
      const isMain = !options.headers || route.url === routeOf(mainModel, mainModel, options).url;
      const headers = headersFor(route, isMain ? options : { attribution: options.attribution });
      const body = encodeRequest(request, route, options, ctx.sessionId);
      client ??= import("./client.ts");
      const { post } = await client;
      const call = cancellable(ctx.signal);
      try {
        const stream = await post(route.url, { headers, body, signal: call.signal }, options.fetch);
        ctx.heartbeat(false);
        return (await readStream(stream, call, ctx)).response(route.origin);
      } catch (error) {
        if (ctx.signal.aborted) throw new Stop("aborted");
        if (error instanceof Stop) throw error;
        const hasImages = request.messages.some(({ content }) => hasImage(content));
        throw explain(error, { route, secrets: secretsOf(route, headers), hasImages });
      } finally {
        call.release();
      }
    },
  };
}

function headersFor(
  { endpoint, key }: Route,
  { attribution, headers = {} }: OpenRouterOptions,
): Record<string, string> {
  const credited = endpoint.isRouter ? attribution : undefined;
  const all = Object.entries({
    "content-type": "application/json",
    accept: "text/event-stream",
    "accept-encoding": "identity",
    "user-agent": "binho",
    authorization: key && `Bearer ${key}`,
    "http-referer": credited?.url,
    "x-openrouter-title": credited?.title,
    "x-openrouter-categories": credited?.categories?.join(","),
    ...headers,
  });
  return Object.fromEntries(all.flatMap(([name, value]) => (value ? [[name.toLowerCase(), value]] : [])));
}

function secretsOf({ url }: Route, headers: Record<string, string>): string[] {
  const inHeaders = Object.entries(headers).flatMap(([name, value]) => (SECRET_HEADER.test(name) ? value : []));
  return [...inHeaders, ...new URL(url).searchParams.values()]
    .map((value) => value.replace(/^(Bearer|Basic) /i, ""))
    .filter((secret) => secret.length >= MIN_SECRET_CHARS);
}
