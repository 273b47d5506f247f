import { unescape as percentDecode } from "node:querystring";
import { withoutSecrets } from "@binho/core";
import type { ServerSettings } from "./options.ts";

/** Shorter values would match ordinary words and numbers. */
const MIN_SECRET = 4;
const MIN_GUESSED_SECRET = 8;
const SECRET_ARGUMENT = /(?<=(key|token|secret|password|bearer)(=|:? ))\S{8,}/gi;

/** The values that a server was given, and may repeat in an error. */
export class Secrets {
  readonly #values = new Set<string>();

  constructor(settings: ServerSettings) {
    if ("url" in settings) {
      const { username, password, search, searchParams, pathname } = new URL(settings.url);
      const written = search.split(/[?&]/).map((pair) => pair.slice(pair.indexOf("=") + 1));
      const segments = pathname.split("/").filter((segment) => segment.length >= MIN_GUESSED_SECRET);
      for (const part of [username, password, ...written, ...segments]) this.#add(part, percentDecode(part));
      this.#add(...searchParams.values());
      for (const value of Object.values(settings.headers ?? {})) this.addHeader(value);
    } else {
      const line = "args" in settings ? (settings.args?.join(" ") ?? "") : "";
      this.#add(...(line.match(SECRET_ARGUMENT) ?? []));
      // The host's own count too: a config file can put one among a command's arguments.
      for (const env of [process.env, settings.env ?? {}]) {
        const harmless = withoutSecrets(env);
        for (const [name, value = ""] of Object.entries(env)) {
          if (!(name in harmless) && value.length >= MIN_GUESSED_SECRET) this.#add(value);
        }
      }
    }
  }

  addHeader(value: string): void {
    this.#add(value.trim(), value.trim().replace(/^\w+ +/, ""));
  }

  redact(text: string): string {
    const longestFirst = [...this.#values].sort((a, b) => b.length - a.length);
    return longestFirst
      .reduce((rest, secret) => rest.replaceAll(secret, "***"), text)
      .replace(/(:\/\/[^\s/:@]*:)[^\s/@]+@/g, "$1***@");
  }

  #add(...values: string[]): void {
    for (const value of values) {
      if (value.length < MIN_SECRET) continue;
      this.#values.add(value).add(encodeURIComponent(value.toWellFormed())).add(JSON.stringify(value).slice(1, -1));
    }
  }
}
