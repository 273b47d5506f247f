export { collect } from "./collect.ts";
export * from "./fake-agentblit.ts";
export { fakeOpenAI } from "./fake-openai/server.ts";
export type * from "./fake-openai/types.ts";
export type { RecordingOptions } from "./recording/codec.ts";
export { record } from "./recording/record.ts";
export { ReplayError, type ReplayProvider, replay } from "./recording/replay.ts";
export { type ScriptedCall, type ScriptedProvider, type ScriptedReply, type ScriptStep, scripted } from "./scripted.ts";
