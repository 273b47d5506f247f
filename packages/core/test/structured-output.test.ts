import { OutputError, query } from "@binho/core";
import { scripted } from "@binho/testing";
import * as v from "valibot";
import { expect, test } from "vitest";
import * as z from "zod";
import { calls, failure, play } from "./helpers.ts";

const outputSchema = v.object({ score: v.pipe(v.number(), v.maxValue(10)) });
const answer = (input) => calls({ name: "StructuredOutput", input });

test("the answer is checked", async () => {
  const provider = scripted([answer({ score: 7 })]);
  const result = await query({ prompt: "rate", options: { model: "m", provider, outputSchema } }).result();
  expect(result).toMatchObject({ stopReason: "end_turn", output: { score: 7 } });
});

test("a wrong answer, or one in plain text, is sent back", async () => {
  const { result, requests } = await play([answer({ score: 11 }), "It is ten.", answer({ score: 10 })], {
    outputSchema,
  });
  expect(requests[1].messages.at(-1).content).toContain("score: Invalid value");
  expect(requests[2].messages.at(-1).content).toContain("StructuredOutput tool");
  expect(result.output).toEqual({ score: 10 });
});

test.each([
  [answer({ score: "high" }), "score: Invalid type"],
  ["no", "never called"],
])("a model that keeps answering %j fails the run", async (reply, why) => {
  const error = await failure(() => reply, { outputSchema });
  expect(error).toBeInstanceOf(OutputError);
  expect(error.message).toContain(why);
});

test.each([
  [z.array(z.string()), ["a"]],
  [v.boolean(), false],
  [{ type: "array", items: { $ref: "#/$defs/n" }, $defs: { n: { type: "number" } } }, [1]],
])("an answer need not be an object (%#)", async (schema, value) => {
  expect((await play([answer({ value })], { outputSchema: schema })).result.output).toEqual(value);
});

test("an earlier prompt's answer is not reused", async () => {
  const first = await play([answer({ score: 1 })], { outputSchema });
  const { result } = await play(["text", answer({ score: 2 })], { outputSchema, messages: first.result.messages });
  expect(result.output).toEqual({ score: 2 });
});

test("a run that is cut short has no output", async () => {
  const { result } = await play(["text"], { outputSchema, maxTurns: 1 });
  expect([result.stopReason, "output" in result]).toEqual(["max_turns", false]);
});
