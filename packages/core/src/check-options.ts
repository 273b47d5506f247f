import * as v from "valibot";
import { ConfigError } from "./errors.ts";

/** A schema for a function option. */
export function callable<F>(): v.GenericSchema<F> {
  return v.custom<F>((value) => typeof value === "function", "a function");
}

/** A schema for a whole number of at least `min`. Infinity lifts the limit. */
export function count(min: number): v.GenericSchema<number> {
  const fits = (value: unknown): boolean => typeof value === "number" && value >= min && Math.floor(value) === value;
  return v.custom<number>(fits, `a whole number of at least ${min}`);
}

/** A schema for a plain object. `v.record` alone takes a list, a Map or a Headers, and loses what the last two hold. */
export function dictionary<Value extends v.GenericSchema>(
  key: v.GenericSchema<string>,
  value: Value,
): v.GenericSchema<Record<string, v.InferInput<Value>>, Record<string, v.InferOutput<Value>>> {
  const isPlain = (input: unknown): boolean => Object.prototype.toString.call(input) === "[object Object]";
  return v.pipe(v.custom<Record<string, v.InferInput<Value>>>(isPlain, "a plain object"), v.record(key, value));
}

/**
 * Checks options against a `v.strictObject` and returns them with its defaults, or throws a `ConfigError` that names
 * the option. A message given to a schema says what was expected. `owner` names whatever took the options.
 */
export function checkOptions<S extends v.GenericSchema>(schema: S, options: unknown, owner?: string): v.InferOutput<S> {
  const checked = v.safeParse(schema, options, { abortEarly: true, message: "" });
  if (checked.success) return checked.output;
  const known = "entries" in schema ? Object.keys(schema.entries as object) : [];
  throw new ConfigError(`${owner ? `${owner}: ` : ""}${explain(checked.issues[0], "", known)}`);
}

function explain(issue: v.BaseIssue<unknown>, prefix: string, known: string[]): string {
  const name = [prefix, v.getDotPath(issue)].filter(Boolean).join(".");
  // Of a union's complaints, one about a field says more than "expected this or that".
  const inner = issue.issues?.find((branch) => branch.path);
  if (inner) return explain(inner, name, known);
  if (issue.expected === "never")
    return `Unknown option "${name}".${issue.path?.length === 1 && !prefix ? suggest(name, known) : ""}`;
  if (issue.path?.at(-1)?.origin === "key" && issue.input === undefined) return `Option "${name}" is required.`;
  const expected = issue.message || issue.expected || `a valid ${issue.type}`;
  return `${name ? `Option "${name}"` : "The options"} must be ${expected}, but got ${shown(issue)}.`;
}

function suggest(name: string, known: string[]): string {
  const plain = (key: string): string => key.toLowerCase().replace(/[_-]|(s|ms)$/g, "");
  const match = known.find((key) => plain(key) === plain(name));
  return match ? ` Did you mean "${match}"?` : ` The options are: ${known.join(", ")}.`;
}

/** A string may be a key in the wrong place, so it is not repeated if it is long, or stands for an object. */
function shown({ input, received, expected, message }: v.BaseIssue<unknown>): string {
  if (typeof input !== "string") return received;
  return /^[\w .]{0,20}$/.test(input) && !/object/i.test(message || `${expected}`) ? JSON.stringify(input) : "a string";
}
