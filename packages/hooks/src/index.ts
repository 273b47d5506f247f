export { allowedBy, type CallRequest, suggestRules } from "./allowed-by.ts";
export type * from "./hook-types.ts";
export { hooks } from "./hooks.ts";
export type { CanUseTool, PermissionOptions, PermissionRequest, PermissionResult } from "./permissions.ts";
export { permissions } from "./permissions.ts";
