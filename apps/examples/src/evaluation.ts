// Tries a tool against a scripted model: no network, no key, and the same result every time.
import assert from "node:assert/strict";
import { scripted } from "@binho/testing";
import { query, textOf, tool } from "binho";
import * as v from "valibot";

const refund = tool({
  name: "refund",
  description: "Refunds up to 100 euros.",
  input: v.object({ euros: v.pipe(v.number(), v.maxValue(100)) }),
  execute: ({ euros }) => `Refunded ${euros}.`,
});

const provider = scripted([
  { toolCalls: [{ name: "refund", input: { euros: 500 } }] },
  { toolCalls: [{ name: "refund", input: { euros: 100 } }] },
  "I refunded what I could.",
]);
const { messages } = await query({
  prompt: "Refund my order.",
  options: { model: "any", provider, tools: [refund] },
}).result();

const [tooMuch, allowed] = messages.filter((message) => message.role === "tool");
assert.equal(tooMuch?.isError, true);
console.log(textOf(allowed?.content ?? ""));
