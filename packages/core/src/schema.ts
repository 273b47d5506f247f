import type { Validator } from "@cfworker/json-schema";
import { toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { ConfigError, messageOf } from "./errors.ts";

export type JsonSchema = { [keyword: string]: unknown };

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}
type Verdict<Output> = { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** The part of standardschema.dev that binho uses. */
export interface StandardSchema<Output = unknown> {
  readonly "~standard": {
    readonly vendor: string;
    readonly validate: (value: unknown) => Verdict<Output> | Promise<Verdict<Output>>;
    readonly types?: { readonly output: Output } | undefined;
    readonly jsonSchema?: { readonly input: (options: { target: "draft-07" }) => JsonSchema };
  };
}

export type Schema = StandardSchema | JsonSchema;

/** What a schema yields. Plain JSON Schema carries no type, so it yields `Otherwise`. */
export type Infer<S, Otherwise = unknown> = S extends StandardSchema
  ? NonNullable<S["~standard"]["types"]>["output"]
  : Otherwise;

export interface CompiledSchema {
  json: JsonSchema;
  /** Resolves to the checked value, or rejects with an error that lists what is wrong. */
  parse(value: unknown): Promise<unknown>;
}

const MAX_ISSUES_SHOWN = 10;
const MAX_ISSUE_CHARS = 500;

/** `owner` names the schema in errors. */
export function compileSchema(schema: Schema, owner: string): CompiledSchema {
  const standard = isStandard(schema) ? schema["~standard"] : undefined;
  const validate = standard?.validate ?? jsonValidator(schema as JsonSchema);
  const { $schema: _dialect, ...json } = isStandard(schema) ? describe(schema, owner) : schema;
  return {
    json,
    async parse(value) {
      const verdict = await validate(value);
      if (verdict.issues) throw new Error(verdict.issues.slice(0, MAX_ISSUES_SHOWN).map(explain).join("\n"));
      return verdict.value;
    },
  };
}

function isStandard(schema: Schema): schema is StandardSchema {
  return "~standard" in schema;
}

function describe(schema: StandardSchema, owner: string): JsonSchema {
  const { vendor, jsonSchema } = schema["~standard"];
  try {
    if (jsonSchema) return jsonSchema.input({ target: "draft-07" });
    if (vendor !== "valibot") throw new Error(`this version of ${vendor} does not implement Standard JSON Schema`);
    // Checks that JSON Schema cannot express are left out here, and still run in `parse`.
    return { ...toJsonSchema(schema as GenericSchema, { typeMode: "input", errorMode: "ignore" }) };
  } catch (cause) {
    const fix = "Use valibot, zod 4.2 or later, or plain JSON Schema.";
    throw new ConfigError(`${owner} cannot be shown to a model: ${messageOf(cause)}. ${fix}`, { cause });
  }
}

function jsonValidator(schema: JsonSchema): (value: unknown) => Promise<Verdict<unknown>> {
  let validator: Validator | undefined;
  return async (value) => {
    validator ??= new (await import("@cfworker/json-schema")).Validator(schema, { shortCircuit: false });
    const { valid, errors } = validator.validate(value);
    if (valid) return { value };
    return { issues: errors.map((unit) => ({ message: unit.error, path: unit.instanceLocation.split("/").slice(1) })) };
  };
}

function explain({ message, path = [] }: Issue): string {
  const where = path.map((step) => String(typeof step === "object" ? step.key : step)).join(".");
  return `- ${where && `${where}: `}${message.slice(0, MAX_ISSUE_CHARS)}`;
}
