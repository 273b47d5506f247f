import { type Context, type ToolResult, toolResult } from "@binho/core";
import { decode } from "./encoding.ts";
import { notFound } from "./inspect.ts";
import { known, knownHash, missedOnlyEdits, recordEdit } from "./read-tracker.ts";
import { replace } from "./replace.ts";
import { load, save, unread } from "./store.ts";
import type { EditInput } from "./tools.ts";
import type { Workspace } from "./workspace.ts";
import { write } from "./write.ts";

export function edit(input: EditInput, workspace: Workspace, ctx: Context): ToolResult {
  const { file_path, old_string, new_string, replace_all = false } = input;
  if (old_string === new_string) throw new Error("Not changed: old_string and new_string are the same.");
  const place = workspace.locate(file_path);
  const previous = load(place, workspace);
  if (!old_string) {
    if (previous && decode(previous.bytes).text) {
      throw new Error("Not changed: old_string is empty. To insert, repeat a neighbouring line in both strings.");
    }
    return write({ file_path, content: new_string }, workspace, ctx);
  }
  if (!previous) return notFound(place, workspace);
  const isCurrent = previous.hash === knownHash(place, ctx);
  if (!isCurrent && !missedOnlyEdits(place, previous.hash, ctx)) throw unread(place, workspace, ctx);

  const { text, opaque, encode } = decode(previous.bytes);
  if (opaque && /\P{ASCII}/u.test(old_string + new_string)) {
    throw new Error("Not changed: the file is not UTF-8, so old_string and new_string must be plain ASCII.");
  }
  const replaced = replace(text, old_string, new_string, replace_all);
  const hash = save(place, encode(replaced.text), previous);
  recordEdit(place, previous.hash, hash, ctx);
  const where = `${replaced.count > 1 ? `in ${replaced.count} places, from` : "at"} line ${replaced.line}`;
  const content = `Edited ${workspace.nameOf(place)} ${where}.`;
  // An agent that missed another's edits may go on editing, but must Read before it replaces the whole file.
  if (!isCurrent) return toolResult({ content: `${content} Another agent has edited it too since you read it.` });
  return toolResult({ content, state: known(place, hash) });
}
