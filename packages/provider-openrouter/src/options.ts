import { ConfigError, callable, checkOptions, dictionary, type JsonObject } from "@binho/core";
import * as v from "valibot";

export interface OpenRouterOptions {
  /** Leave it out to use the environment. Present but empty or undefined, it is an error. */
  apiKey?: string;
  /** Any OpenAI-compatible endpoint. It never gets a key from the environment. */
  baseURL?: string;
  /** In place of the built-in keep-alive transport, and of its proxy support. */
  fetch?: typeof fetch;
  /** Marks Anthropic models' prompts for caching, where the endpoint can. Default true. */
  enablePromptCaching?: boolean;
  /** OpenRouter's `provider` object, such as `{ sort: "throughput" }`. */
  providerRouting?: JsonObject;
  /** Whether OpenRouter may turn to another upstream. Default true. */
  allowProviderFallback?: boolean;
  /** Names your app to OpenRouter. */
  attribution?: { url: string; title?: string; categories?: string[] };
  /** Sent to the endpoint of the run's `model`, and to no other. */
  headers?: Record<string, string>;
}

const headerValue = v.pipe(v.string(), v.regex(/^[ -~]*$/, "printable ASCII"));

const schema = v.strictObject({
  apiKey: v.optional(v.string()),
  baseURL: v.optional(v.pipe(v.string(), v.trim())),
  fetch: v.optional(callable<typeof fetch>()),
  enablePromptCaching: v.optional(v.boolean()),
  providerRouting: v.optional(
    v.custom<JsonObject>(
      (value) => !Array.isArray(value) && v.is(v.object({ order: v.optional(v.array(v.string())) }), value),
      'an object such as { order: ["anthropic"] }',
    ),
  ),
  allowProviderFallback: v.optional(v.boolean()),
  attribution: v.optional(
    v.strictObject({ url: headerValue, title: v.optional(headerValue), categories: v.optional(v.array(headerValue)) }),
  ),
  headers: v.optional(dictionary(v.pipe(v.string(), v.regex(/^[\w-]+$/, "a header's name")), headerValue)),
});

export function checkedOptions(given: OpenRouterOptions): OpenRouterOptions {
  const options = checkOptions(schema, given);
  if ("apiKey" in given) options.apiKey = checkedKey(options.apiKey, 'Option "apiKey"');
  if (options.baseURL !== undefined) checkBaseURL(options.baseURL);
  return options;
}

/** A key less the white space that pasting and CRLF files leave around it. `source` says where it came from. */
export function checkedKey(given: string | undefined, source: string): string {
  const key = given?.trim();
  if (!key) throw new ConfigError(`${source} is empty. Give a key, or leave the option out to use the environment.`);
  const stray = /[^!-~]|["'`]/u.exec(key);
  if (!stray) return key;
  const code = `U+${stray[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  const what = /["'`‘-‟]/.test(stray[0]) ? "a straight or curly quote" : "a space or other stray character";
  throw new ConfigError(`${source} has ${what} (${code}) at position ${stray.index + 1}. Paste the key alone.`);
}

function checkBaseURL(text: string): void {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new ConfigError('Option "baseURL" must be an http:// or https:// URL, such as "http://localhost:8080/v1".');
  }
  if (url.username || url.password) {
    throw new ConfigError('Option "baseURL" must not hold a user name or password. Use "apiKey" or "headers".');
  }
}
