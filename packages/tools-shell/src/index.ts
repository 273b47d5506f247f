export { type ShellToolsOptions, shellTools } from "./shell-tools.ts";
