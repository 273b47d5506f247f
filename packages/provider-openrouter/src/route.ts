import { ConfigError } from "@binho/core";
import { type Endpoint, familyOf, OLLAMA, OPENROUTER, VENDORS } from "./endpoints.ts";
import { checkedKey, type OpenRouterOptions } from "./options.ts";

/** Where one model's requests go, and with which key. */
export interface Route {
  endpoint: Endpoint;
  url: string;
  /** As the endpoint names it. */
  model: string;
  family: string;
  /** Reasoning is replayed only to a route with the same origin. */
  origin: string;
  key?: string;
  /** The option or variable that the key came from. */
  keySource?: string;
}

const FROM_OPTION = 'option "apiKey"';

/** `mainModel` is the run's own, and decides which endpoint `apiKey` belongs to. */
export function routeOf(model: string, mainModel: string, { apiKey, baseURL }: OpenRouterOptions): Route {
  if (baseURL) return route(endpointAt(baseURL, apiKey), model, apiKey, FROM_OPTION);
  const [vendor, name] = split(model);
  const own = VENDORS.get(vendor);
  const to = (endpoint: Endpoint, key?: string, source?: string): Route =>
    route(endpoint, endpoint.modelId?.(vendor, name) ?? name, key, source);
  if (own === OLLAMA) return to(OLLAMA);

  const owner = apiKey ? ownerOf(apiKey, mainModel) : undefined;
  if (owner && (owner === OPENROUTER || owner === own)) return to(owner, apiKey, FROM_OPTION);
  const candidates = [...new Set([vendor === "gemini" ? undefined : OPENROUTER, own])].filter((each) => !!each);
  for (const endpoint of candidates) {
    const variable = endpoint.keyVariable ?? "";
    if (process.env[variable]?.trim()) return to(endpoint, keyIn(variable, endpoint), variable);
  }
  const variables = candidates.map(({ keyVariable }) => keyVariable).join(" or ");
  const ways = owner
    ? `Option "apiKey" belongs to ${owner.name}, so set ${variables}.`
    : `Set ${variables}, or pass "apiKey". A local server needs none: pass "baseURL", or use a model named "ollama/…".`;
  throw new ConfigError(`There is no API key for ${model}. ${ways}`);
}

function route(endpoint: Endpoint, model: string, key?: string, keySource?: string): Route {
  const url = new URL(endpoint.baseURL);
  url.pathname = `${url.pathname.replace(/\/*(chat\/completions\/?)?$/, "")}/chat/completions`;
  const family = familyOf(model);
  return { endpoint, url: url.href, model, family, origin: `${endpoint.name}: ${family}`, key, keySource };
}

function split(model: string): [vendor: string, name: string] {
  const [, vendor, name] = /^([^/\s]+)\/(\S+)$/.exec(model.trim()) ?? [];
  if (vendor && name) return [vendor.toLowerCase(), name];
  throw new ConfigError(
    `The model "${model}" must be written vendor/model, as in "anthropic/claude-sonnet-4.5", unless "baseURL" is given.`,
  );
}

function issuerOf(key: string | undefined): Endpoint | undefined {
  return [...VENDORS.values()].find(({ keyPattern }) => keyPattern?.test(key ?? ""));
}

/** Other tools tell people to put any service's key in OPENAI_API_KEY. */
function keyIn(variable: string, endpoint: Endpoint): string {
  const key = checkedKey(process.env[variable], variable);
  const issuer = issuerOf(key) ?? endpoint;
  if (issuer === endpoint) return key;
  throw new ConfigError(
    `${variable} holds a key for ${issuer.name}, which is not sent to ${endpoint.name}. Move it to ${issuer.keyVariable}.`,
  );
}

function ownerOf(key: string, mainModel: string): Endpoint {
  const issuer = issuerOf(key);
  if (issuer === OPENROUTER) return issuer;
  const wanted = VENDORS.get(split(mainModel)[0]) ?? OPENROUTER;
  const isNamed = VENDORS.has(split(mainModel)[0]);
  if (wanted === OLLAMA || (isNamed && (!issuer || issuer === wanted))) return wanted;
  throw new ConfigError(
    `Option "apiKey" is ${issuer ? `a key for ${issuer.name}` : "not an OpenRouter key (sk-or-…)"}, so it cannot serve ${mainModel}. Pass a key for ${wanted.name}, or a "baseURL".`,
  );
}

function endpointAt(baseURL: string, key: string | undefined): Endpoint {
  const { origin } = new URL(baseURL);
  if (issuerOf(key) === OPENROUTER) return { ...OPENROUTER, baseURL };
  const known = [...VENDORS.values()].find((each) => !each.isRouter && each.baseURL.startsWith(`${origin}/`));
  return { name: "The endpoint", ...known, baseURL };
}
