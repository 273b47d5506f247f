export { DEFAULT_PROTECTED_PATHS, type FsToolsOptions, fsTools } from "./fs-tools.ts";
