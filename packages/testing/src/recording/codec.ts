import { checkOptions, dictionary, type Message, type ModelRequest, withoutSecrets } from "@binho/core";
import * as v from "valibot";

/** A shorter value is a placeholder, and hiding it would garble ordinary text. */
const MIN_SECRET_CHARS = 12;
const KEY_SHAPED = /\b(sk-[\w-]{16,}|AIza[\w-]{35})/g;

export interface RecordingOptions {
  /** Texts that are secret or differ between runs, such as a temporary folder. Each is saved as `{{name}}`. */
  placeholders?: Record<string, string>;
}

const optionsSchema = v.strictObject({
  placeholders: v.optional(dictionary(v.string(), v.pipe(v.string(), v.nonEmpty("a non-empty string"))), {}),
});

/** Turns values into the JSON that is saved and compared, and back. */
export interface Codec {
  hide(text: string): string;
  encode(value: unknown): string;
  /** Fills the placeholders in. */
  restore<T>(value: T): T;
  /** The setup, then each message. What the model never sees is left out. */
  encodeRequest(request: ModelRequest): string[];
}

export function createCodec(options: RecordingOptions, owner: string): Codec {
  const { placeholders } = checkOptions(optionsSchema, options, owner);
  const named = Object.entries(placeholders).map(([name, value]) => ({ value, mask: `{{${name}}}` }));
  const harmless = withoutSecrets(process.env);
  const secrets = Object.entries(process.env)
    .map(([name, value = ""]) => ({ value: name in harmless ? "" : value.trim(), mask: "[hidden]" }))
    .filter(({ value }) => value.length >= MIN_SECRET_CHARS);
  // Longest first, since one may hold another.
  const hidden = [...named, ...secrets].sort((a, b) => b.value.length - a.value.length);
  const encoded = new WeakMap<Message, string>();

  const hide = (text: string, spell: Spelling = String): string =>
    hidden
      .reduce((rest, { value, mask }) => rest.replaceAll(spell(value), () => mask), text)
      .replace(KEY_SHAPED, "[hidden]");
  const fill = (text: string, spell: Spelling): string =>
    named.reduce((rest, { value, mask }) => rest.replaceAll(mask, () => spell(value)), text);
  const encode = (value: unknown): string => mapStrings(value, hide);
  const comparable = (value: unknown): string => canonical(JSON.parse(encode(value)));

  function encodeMessage(message: Message): string {
    const json = encoded.get(message) ?? comparable({ ...message, state: undefined, terminate: undefined });
    encoded.set(message, json);
    return json;
  }

  return {
    hide,
    encode,
    restore: (value) => JSON.parse(mapStrings(value, fill)),
    encodeRequest({ messages, tools, ...setup }) {
      const specs = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
      return [comparable({ ...setup, tools: specs }), ...messages.map(encodeMessage)];
    },
  };
}

type Spelling = (text: string) => string;

/** JSON with each string changed. A call's `arguments` are JSON text themselves, so what they hold is escaped. */
function mapStrings(value: unknown, change: (text: string, spell: Spelling) => string): string {
  const escaped: Spelling = (text) => JSON.stringify(text).slice(1, -1);
  return JSON.stringify(value, (key, item) =>
    typeof item === "string" ? change(item, key === "arguments" ? escaped : String) : item,
  );
}

/** Sorts keys, so that equal values have equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, item) =>
    typeof item === "object" && item && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}
