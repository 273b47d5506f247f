import { query, tool } from "@binho/core";
import { collect, scripted } from "@binho/testing";
import * as v from "valibot";

export function start(script, options = {}, input = {}) {
  const provider = scripted(script);
  return { provider, run: query({ prompt: "go", options: { model: "test/model", provider, ...options }, ...input }) };
}

export async function play(script, options = {}, input = {}) {
  const { provider, run } = start(script, options, input);
  const events = await collect(run);
  const of = (type) => events.filter((event) => event.type === type);
  return { events, of, result: events.at(-1), requests: provider.requests };
}

export const failure = (script, options = {}, input = {}) =>
  start(script, options, input)
    .run.result()
    .then(
      (result) => Promise.reject(new Error(`The run ended as ${result.stopReason} instead of failing.`)),
      (error) => error,
    );

export const calls = (...list) => ({
  toolCalls: list.map((call) => (typeof call === "string" ? { name: call } : call)),
});

export const simple = (name, execute, flags = {}) => tool({ name, description: name, execute, ...flags });

export const echo = tool({
  name: "echo",
  description: "Repeats its text.",
  input: v.object({ text: v.string() }),
  readOnly: true,
  execute: ({ text }) => text,
});

export const resultsIn = (messages) => messages.filter(({ role }) => role === "tool").map(({ content }) => content);

export const never = () => new Promise(() => {});

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
