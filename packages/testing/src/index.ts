export { collect } from "./collect.ts";
export { type ScriptedCall, type ScriptedProvider, type ScriptedReply, type ScriptStep, scripted } from "./scripted.ts";
