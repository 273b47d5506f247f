import type { CallRequest, JsonObject } from "binho";
import { exact } from "../terminal/escape.ts";
import type { Colors } from "../terminal/screen.ts";

export function isEdit(toolName: string): boolean {
  return toolName === "Edit" || toolName === "Write";
}

/** All of a call's input, as lines for the screen. Nothing is shortened, and no character is invisible. */
export function preview({ toolName, toolInput }: CallRequest, diff: string[] | undefined, colors: Colors): string[] {
  if (toolName === "Bash") {
    // The description is only the model's claim, so it is not set beside the command.
    const { command, description, ...rest } = toolInput;
    return [...fields(rest, colors), ...exact(String(command)).split("\n")];
  }
  if (!diff) return fields(toolInput, colors);
  const { file_path, old_string, new_string, content, ...rest } = toolInput;
  return [colors.bold(exact(String(file_path)).replaceAll("\n", "\\n")), ...fields(rest, colors), ...diff];
}

function fields(input: JsonObject, colors: Colors): string[] {
  return Object.entries(input).flatMap(([key, value]) =>
    `${colors.dim(`${exact(JSON.stringify(key).slice(1, -1))}:`)} ${exact(JSON.stringify(value, null, 2))}`.split("\n"),
  );
}
