import { query as coreQuery, type Infer, type Query, type QueryInput, type Schema } from "@binho/core";
import { toCoreOptions } from "./assemble.ts";
import type { Options } from "./options.ts";

/** Runs an agent. The run ends in exactly one `result` event, or throws a `BinhoError`. */
export function query<S extends Schema = Schema>(input: QueryInput<Options<S>>): Query<Infer<S>> {
  return coreQuery({
    ...input,
    options: async () => toCoreOptions(typeof input?.options === "function" ? await input.options() : input?.options),
  });
}
