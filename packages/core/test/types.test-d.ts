import { type JsonObject, type Plugin, query, tool } from "@binho/core";
import * as v from "valibot";
import { expectTypeOf, test } from "vitest";
import * as z from "zod";

declare const provider: Plugin;
const named = { name: "t", description: "" };

test("arguments are inferred from the schema's output", () => {
  const input = v.object({ city: v.string(), unit: v.optional(v.string(), "C") });
  tool({ ...named, input, execute: (args) => expectTypeOf(args).toEqualTypeOf<{ city: string; unit: string }>() });
  tool({
    ...named,
    input: z.object({ n: z.number() }),
    execute: (args) => expectTypeOf(args).toEqualTypeOf<{ n: number }>(),
  });
  tool({ ...named, input: { type: "object" }, execute: (args) => expectTypeOf(args).toEqualTypeOf<JsonObject>() });
});

test("output is inferred from outputSchema", async () => {
  const { output } = await query({ options: { model: "m", provider, outputSchema: v.array(v.number()) } }).result();
  expectTypeOf(output).toEqualTypeOf<number[] | undefined>();
});

test("events narrow on their type", async () => {
  for await (const event of query({ options: { model: "m", provider } })) {
    if (event.type === "text_delta") expectTypeOf(event.delta).toBeString();
    if (event.type === "result") expectTypeOf(event.usage.costUsd).toEqualTypeOf<number | undefined>();
  }
});
