import { session } from "@binho/memory";
import { createClient, createWorker } from "@binho/temporal";
import { scripted } from "@binho/testing";
import { expect, it } from "vitest";

const agent = { model: "test/model", provider: scripted([]) };

it.each([
  ["no agents", { agents: {} }, /at least one named agent/],
  ["an unknown option", { agents: { agent }, task_queue: "a" }, /Did you mean "taskQueue"/],
  [
    "a Temporal option that is binho's to set",
    { agents: { agent }, temporal: { activities: {} } },
    /temporal\.activities/,
  ],
  ["flat options", { agents: { coder: { ...agent, hooks: {} } } }, /Agent "coder": Option "hooks" needs/],
  ["a signal", { agents: { coder: { ...agent, signal: AbortSignal.abort() } } }, /Agent "coder": Option "signal"/],
  ["a session", { agents: { coder: { ...agent, plugins: [session({ id: "a" })] } } }, /Agent "coder": A "session"/],
])("refuses a worker with %s before it connects", async (_, options, message) => {
  await expect(createWorker({ connection: {}, ...options })).rejects.toThrow(message);
});

it("refuses a client that is given two places to connect to", async () => {
  await expect(createClient({ client: { workflow: {} }, namespace: "a" })).rejects.toThrow(
    /its own address and namespace/,
  );
});
