// The parts of core for a host that runs the loop in one place and its operations in another.
export { type Cancellable, type Deferred, deferred, stopIfAborted } from "./abort.ts";
export { abandonCalls, bounded } from "./answer.ts";
export { callTool } from "./call-tool.ts";
export { compose } from "./compose.ts";
export { loop, receive, requestFor } from "./loop.ts";
export { createMeter, flagUncounted, usageOf } from "./meter.ts";
export { toSettings } from "./options.ts";
export { type Steering, steering } from "./plugins/steering.ts";
export { orStopped, resultOf } from "./result.ts";
export { checkPrompt, closeAll, runRoot } from "./run-root.ts";
