import { checkOptions } from "@binho/core";
import * as v from "valibot";
import type { SessionStore } from "./store.ts";

export interface FileStoreOptions {
  /** Default: `$XDG_STATE_HOME/binho/sessions`, or `~/.local/state/binho/sessions`. */
  dir?: string;
}

export const dirSchema = v.optional(v.pipe(v.string(), v.nonEmpty("a folder's path")));

/** The default store: an append-only JSON Lines file for each session, readable by its owner alone. */
export function fileStore(options: FileStoreOptions = {}): SessionStore {
  const { dir } = checkOptions(v.strictObject({ dir: dirSchema }), options, "fileStore()");
  const files = (): Promise<typeof import("./files.ts")> => import("./files.ts");
  return {
    open: async (id, warn) => (await files()).open(dir, id, warn),
    read: async (id) => (await files()).read(dir, id),
    list: async () => (await files()).list(dir),
  };
}
