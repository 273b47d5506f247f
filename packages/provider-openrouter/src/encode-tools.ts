import type { JsonSchema, ToolSpec } from "@binho/core";
import { bytesCache, CACHE_MARKER } from "./encode-messages.ts";
import type { Endpoint } from "./endpoints.ts";

const HOLDS_SCHEMAS = /^((any|one|all)Of|not|items|prefixItems|additionalProperties)$/;
const HOLDS_NAMED_SCHEMAS = /^(properties|\$defs|definitions)$/;

const cached = bytesCache();

export function encodeTools(tools: readonly ToolSpec[], endpoint: Endpoint, caching: boolean): Buffer[] {
  return tools.map((tool, index) => {
    const marked = caching && index === tools.length - 1;
    return cached(tool, `${endpoint.name} ${marked}`, () => {
      const { name, description, inputSchema } = tool;
      const schema = asOneObject(inputSchema);
      const parameters = endpoint.refusedKeywords ? narrowed(schema, endpoint.refusedKeywords) : schema;
      return { type: "function", function: { name, description, parameters }, ...(marked && CACHE_MARKER) };
    });
  });
}

/** OpenAI and Anthropic refuse a union or a reference at the root. What it stands for is shown as one object instead. */
function asOneObject(schema: JsonSchema, document = schema, seen = new Set<unknown>()): JsonSchema {
  const { anyOf, oneOf, allOf, $ref, ...root } = schema;
  const opened = (list: unknown[]): JsonSchema[] =>
    list
      .flat()
      .filter(isSchema)
      .flatMap((part) => (seen.has(part) ? [] : [asOneObject(part, document, seen)]));
  seen.add(schema);
  const path = typeof $ref === "string" ? $ref.split("/").slice(1) : [];
  const target = path.reduce<unknown>((parent, key) => isSchema(parent) && parent[key], document);
  const binding = [root, ...opened([target, allOf])];
  const forms = new Map<string, unknown[]>();
  for (const { properties } of [...binding, ...opened([anyOf, oneOf])]) {
    for (const [name, form] of Object.entries(properties ?? {})) forms.set(name, [...(forms.get(name) ?? []), form]);
  }
  const properties = [...forms].map(([name, all]) => [name, all.length > 1 ? { anyOf: all } : all[0]]);
  const required = [...new Set(binding.flatMap((part) => part.required ?? []))];
  return { ...root, type: "object", properties: Object.fromEntries(properties), ...(required.length && { required }) };
}

/** A schema without the `refused` keywords or lists of types. Properties that share a keyword's name stay. */
function narrowed(schema: unknown, refused: RegExp): unknown {
  if (Array.isArray(schema)) return schema.map((item) => narrowed(item, refused));
  if (!isSchema(schema)) return schema;
  const entries = Object.entries(schema).flatMap(([keyword, value]): [string, unknown][] => {
    if (keyword === "const" && typeof value === "string") return [["enum", [value]]];
    if (refused.test(keyword)) return [];
    if (keyword === "type" && Array.isArray(value)) return Object.entries(oneType(value));
    if (HOLDS_SCHEMAS.test(keyword)) return [[keyword, narrowed(value, refused)]];
    if (!HOLDS_NAMED_SCHEMAS.test(keyword) || !isSchema(value)) return [[keyword, value]];
    return [
      [keyword, Object.fromEntries(Object.entries(value).map(([name, item]) => [name, narrowed(item, refused)]))],
    ];
  });
  return Object.fromEntries(entries);
}

function oneType(types: unknown[]): object {
  const [type, ...others] = types.filter((each) => each !== "null");
  if (!type || others.length) return { anyOf: types.map((each) => ({ type: each })) };
  return { type, nullable: types.length > 1 };
}

function isSchema(value: unknown): value is JsonSchema {
  return typeof value === "object" && value !== null;
}
