import { fakeOpenAI } from "@binho/testing";
import { ProviderError, query, tool, toolResult } from "binho";
import fc from "fast-check";
import * as v from "valibot";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder } from "./helpers.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const toolCall = fc.record({
  name: fc.constantFrom("read", "big", "effect", "guarded", "broken", "picture", "finish", "Task", "nope", "a.b"),
  id: fc.constantFrom(undefined, undefined, "", "same", "fn.ls:1"),
  input: fc.constantFrom(undefined, undefined, undefined, undefined, '{"n": seven}', '{"n":1', ""),
});
const reply = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      text: fc.constantFrom("", " ", "Hm \ud83d"),
      toolCalls: fc.array(toolCall, { minLength: 1, maxLength: 4 }),
      finishReason: fc.constantFrom(undefined, undefined, undefined, "stop", "length", "content_filter"),
      end: fc.constantFrom(undefined, undefined, undefined, undefined, "cut", "reset"),
    }),
  },
  fc.constantFrom({ text: "Done." }, { text: "" }, { status: 503, headers: { "retry-after-ms": "0" } }),
);
const step = fc.record({
  prompt: fc.constantFrom("Go on.", "Go on.", undefined),
  replies: fc.array(reply, { minLength: 1, maxLength: 5 }),
  abortAtEvent: fc.option(fc.nat(25)),
  sendAtEvent: fc.option(fc.nat(25), { freq: 2 }),
  approval: fc.constantFrom(true, false, "defer"),
  hook: fc.constantFrom(undefined, undefined, "PreToolUse", "PostToolUse"),
  summary: fc.constantFrom("So far, so good.", "So far, so good.", ""),
  maxHistory: fc.constantFrom(undefined, 1, 2),
});

/** Retries are part of the mix, but their first wait, of up to half a second, is not. */
function skipBackoff() {
  const real = setTimeout;
  vi.stubGlobal("setTimeout", (callback, ms, ...rest) => real(callback, ms > 300 && ms <= 500 ? 0 : ms, ...rest));
  onTestFinished(() => void vi.unstubAllGlobals());
}

function toolsThatRecord(effects) {
  const input = v.object({ n: v.optional(v.number()) });
  const make = (name, execute, flags = {}) => tool({ name, description: "", input, execute, ...flags });
  const effect = async ({ n }) => void (n && effects.push(n));
  return [
    make("read", () => "", { readOnly: true }),
    make("big", () => "word ".repeat(1500), { readOnly: true }),
    make("effect", effect),
    make("guarded", effect, { needsApproval: true }),
    make("broken", () => Promise.reject(new Error("\ud83d")), { concurrent: true }),
    make("picture", () => toolResult({ content: [{ type: "image", mediaType: "image/png", data: PIXEL }] })),
    make("finish", () => toolResult({ content: "", terminate: true })),
  ];
}

test("any mix of aborts, denials, errors, compactions and resumes leaves a valid history", {
  timeout: 120_000,
}, async () => {
  skipBackoff();
  const dir = folder();
  const seen = new Set();
  let serial = 0;
  let current = { replies: [], summary: "" };
  const numbered = (call) => ({ ...call, input: call.input ?? { n: ++serial, description: "d", prompt: "p" } });
  const server = await fakeOpenAI(({ body }) => {
    if (!body.tools) return current.summary;
    const next = current.replies.shift() ?? { text: "Done." };
    return { ...next, toolCalls: next.toolCalls?.map(numbered), usage: { inputTokens: 0, outputTokens: 0 } };
  });

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 5 }), fc.boolean(), async (steps, isSaved) => {
      const effects = [];
      const tools = [...toolsThatRecord(effects), "Task"];
      const session = { dir, id: `s${++serial}` };
      let messages = [];
      for (const [
        index,
        { prompt, abortAtEvent, sendAtEvent, approval, hook, maxHistory, ...script },
      ] of steps.entries()) {
        current = { ...script, replies: [...script.replies] };
        const controller = new AbortController();
        const options = {
          model: "m",
          baseURL: server.url,
          tools,
          contextWindow: 5000,
          compaction: true,
          maxHistory,
          maxRetries: 1,
          ...(isSaved ? { session } : { messages }),
          hooks: hook && { [hook]: [() => ({ decision: "deny" })] },
          approvalCallback: () => approval,
          signal: controller.signal,
        };
        const run = query({ prompt: index ? prompt : "Begin.", options });
        try {
          let count = 0;
          for await (const event of run) {
            seen.add(event.stopReason ?? event.type);
            if (count === sendAtEvent)
              await Promise.resolve()
                .then(() => run.send("Also this."))
                .catch(() => {});
            if (count++ === abortAtEvent) controller.abort();
          }
          messages = (await run.result()).messages;
        } catch (error) {
          if (!(error instanceof ProviderError)) throw error;
          seen.add("error");
          messages = error.result.messages;
        }
      }
      expect(server.requests.splice(0).flatMap(({ refusal }) => refusal ?? [])).toEqual([]);
      expect(effects).toEqual([...new Set(effects)]);
    }),
    { seed: 20270104, numRuns: 120 },
  );
  await server.close();
  expect([...seen]).toEqual(
    expect.arrayContaining(["aborted", "awaiting_approval", "compaction", "retry", "error", "subagent_start"]),
  );
});
