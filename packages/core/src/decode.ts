import type { Json } from "./messages.ts";
import type { JsonSchema } from "./schema.ts";

/**
 * A copy of `value` in which an array or object that the model sent as a JSON string is decoded.
 * A string is left alone wherever the schema would take one.
 */
export function decodeNested(value: Json, schema: unknown, root: unknown = schema): Json {
  const forms = alternatives(schema, root, new Set());
  const given = typeof value === "string" && wantsStructure(forms) ? parseStructure(value) : value;
  if (typeof given !== "object" || given === null) return given;
  const child = (item: Json, pick: (form: JsonSchema) => unknown): Json =>
    decodeNested(item, { anyOf: forms.map(pick).filter(isSchema) }, root);
  if (Array.isArray(given)) return given.map((item) => child(item, (form) => form.items));
  return Object.fromEntries(
    Object.entries(given).map(([key, item]) => [
      key,
      child(item, (form) => at(form.properties, key) ?? form.additionalProperties),
    ]),
  );
}

/** A schema's forms, with unions and local references opened. */
function alternatives(schema: unknown, root: unknown, seen: Set<unknown>): JsonSchema[] {
  if (!isSchema(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const inner = typeof schema.$ref === "string" ? [schema.$ref.split("/").slice(1).reduce(at, root)] : [];
  const branches = inner.concat(schema.anyOf ?? schema.oneOf ?? schema.allOf ?? []);
  if (!branches.length) return [schema];
  return [...(schema.type ? [schema] : []), ...branches.flatMap((branch) => alternatives(branch, root, seen))];
}

function wantsStructure(forms: JsonSchema[]): boolean {
  const types = forms.flatMap((form) => form.type ?? "string");
  return !types.includes("string") && (types.includes("array") || types.includes("object"));
}

function parseStructure(text: string): Json {
  try {
    const parsed: Json = JSON.parse(text);
    return typeof parsed === "object" && parsed !== null ? parsed : text;
  } catch {
    return text;
  }
}

function isSchema(value: unknown): value is JsonSchema {
  return typeof value === "object" && value !== null;
}

function at(parent: unknown, key: string): unknown {
  return isSchema(parent) ? parent[key] : undefined;
}
