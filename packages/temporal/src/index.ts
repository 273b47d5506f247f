export type { AgentClient, ClientOptions, DurableRun, StartInput } from "./client/create-client.ts";
export { createClient } from "./client/create-client.ts";
export { DurabilityError } from "./wire/errors.ts";
export type { Approval, DurableEvent } from "./wire/protocol.ts";
export { bundleWorkflow } from "./worker/bundle.ts";
export type { AgentOptions } from "./worker/configuration.ts";
export { type AgentWorker, createWorker, type WorkerOptions } from "./worker/create-worker.ts";
