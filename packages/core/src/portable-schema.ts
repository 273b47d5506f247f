import type { JsonObject } from "./messages.ts";
import { portableName } from "./portable-name.ts";
import type { JsonSchema } from "./schema.ts";

/** References can multiply a schema's size at each level. */
const MAX_CHARS = 500_000;
const MAX_DEPTH = 64;
/** Anthropic refuses a request in which any tool has an argument named otherwise. */
const ARGUMENT_NAME = /^[\w.-]{1,64}$/;

const TYPES = new Set<unknown>(["object", "array", "string", "number", "integer", "boolean", "null"]);
const HOLDS_SCHEMAS =
  /^((any|one|all)Of|not|if|then|else|items|contains|propertyNames|prefixItems|(additional|unevaluated)(Items|Properties))$/;
const HOLDS_NAMED_SCHEMAS = /^(properties|patternProperties|dependentSchemas)$/;
const ONLY_FOR_REFERENCES = /^(\$schema|\$id|\$defs|definitions)$/;

interface PortableSchema {
  schema: JsonSchema;
  /** Gives the arguments that needed an alias their own names back. */
  restore(input: JsonObject): JsonObject;
}

/** A remote tool's schema in the form that endpoints accept: one object, without references. Throws if it has none. */
export function portableSchema(input: unknown): PortableSchema {
  const original = input ?? {};
  if (!isObject(original)) throw new Error("its input schema is not an object");
  const { properties, required, rest } = flatten(inlined(original));
  if (![rest.type ?? "object"].flat().includes("object")) throw new Error("its input is not an object");
  const shown = (name: string): string => portableName(name, ARGUMENT_NAME);
  const ownNames = new Map([...properties.keys()].map((name) => [shown(name), name]));
  const { not: _not, enum: _enum, const: _const, ...keywords } = rest;
  return {
    schema: {
      ...keywords,
      type: "object",
      properties: Object.fromEntries([...properties].map(([name, schema]) => [shown(name), schema])),
      ...(required.length > 0 && { required: required.map(shown) }),
    },
    restore: (given) =>
      Object.fromEntries(Object.entries(given).map(([key, value]) => [ownNames.get(key) ?? key, value])),
  };
}

function isObject(value: unknown): value is JsonSchema {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Replaces each reference with its target, and mends the slips that get a whole request refused. */
function inlined(root: JsonSchema): JsonSchema {
  let budget = MAX_CHARS;

  function counted<T>(value: T): T {
    budget -= JSON.stringify(value)?.length ?? 0;
    if (budget < 0) throw new Error(`its input schema is too large: over ${MAX_CHARS} characters once expanded`);
    return value;
  }

  function visit(node: unknown, path: unknown[]): unknown {
    if (path.length > MAX_DEPTH) throw new Error(`its input schema is over ${MAX_DEPTH} levels deep`);
    counted({});
    if (Array.isArray(node)) return node.map((item) => visit(item, [...path, node]));
    if (!isObject(node)) return typeof node === "boolean" ? node : {};
    if (path.includes(node))
      return mended({ type: node.type, description: "Has the shape of the value that holds it." });
    const inner = (child: unknown): unknown => visit(child, [...path, node]);
    const { $ref, ...own } = node;
    const entries = Object.entries(own).flatMap(([keyword, value]) => {
      if (HOLDS_SCHEMAS.test(keyword)) return [[keyword, inner(value)]];
      if (!HOLDS_NAMED_SCHEMAS.test(keyword))
        return ONLY_FOR_REFERENCES.test(keyword) ? [] : [counted([keyword, value])];
      const named = Object.entries(isObject(value) ? value : {});
      return [[keyword, Object.fromEntries(named.map(([name, child]) => [counted(name), inner(child)]))]];
    });
    const target = typeof $ref === "string" ? inner(resolve($ref, root)) : {};
    return mended({ ...(target as JsonSchema), ...Object.fromEntries(entries) });
  }

  return visit(root, []) as JsonSchema;
}

function resolve(reference: string, root: JsonSchema): unknown {
  const [start, ...steps] = decodeURIComponent(reference).split("/");
  const step = (node: unknown, key: string): unknown => Object(node)[key.replaceAll("~1", "/").replaceAll("~0", "~")];
  const target = start === "#" ? steps.reduce(step, root) : undefined;
  if (target === undefined) throw new Error(`its input schema refers to ${reference}, which it does not hold`);
  return target;
}

function mended(schema: JsonSchema): JsonSchema {
  const types = [schema.type].flat();
  if (!types.every((type) => TYPES.has(type))) delete schema.type;
  if (!Array.isArray(schema.required)) delete schema.required;
  if (types.includes("array")) schema.items ??= {};
  return schema;
}

interface Flat {
  properties: Map<string, unknown>;
  required: string[];
  rest: JsonSchema;
}

/** Merges the branches at a schema's root. The result accepts more than the original, and the server has the last word. */
function flatten({ allOf, anyOf, oneOf, properties: own, required: always, ...rest }: JsonSchema): Flat {
  const branches = (list: unknown): Flat[] => [list].flat().filter(isObject).map(flatten);
  const [all, some] = [branches(allOf), [...branches(anyOf), ...branches(oneOf)]];
  const forms = new Map<string, Map<string, unknown>>();
  for (const [name, schema] of [...Object.entries(own ?? {}), ...[...all, ...some].flatMap((b) => [...b.properties])]) {
    forms.set(name, (forms.get(name) ?? new Map()).set(JSON.stringify(schema), schema));
  }
  const properties = new Map<string, unknown>();
  for (const [name, [...distinct]] of forms) {
    const schemas = distinct.map(([, schema]) => schema);
    properties.set(name, schemas.length === 1 ? schemas[0] : { anyOf: schemas });
  }
  const shared = some[0]?.required.filter((name) => some.every((branch) => branch.required.includes(name))) ?? [];
  const required = [...[always].flat(), ...all.flatMap((branch) => branch.required), ...shared];
  return { properties, required: [...new Set(required)].filter((name) => typeof name === "string"), rest };
}
