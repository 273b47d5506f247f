// One hook blocks a call, and another rewrites what the model gets to see.
import { query } from "binho";
import { endpoint } from "./endpoint.ts";

const { text } = await query({
  prompt: "Tidy up the build folder, and tell me who made the last commit.",
  options: {
    ...endpoint,
    tools: ["Bash"],
    hooks: {
      PreToolUse: [
        ({ toolName, toolInput }) =>
          toolName === "Bash" && String(toolInput.command).includes("rm -rf")
            ? { decision: "deny", reason: "List what you would delete instead." }
            : undefined,
      ],
      PostToolUse: [
        ({ toolOutput }) => ({ decision: "modify", modifiedOutput: toolOutput.replace(/\S+@\S+/g, "[email]") }),
      ],
    },
  },
}).result();
console.log(text);
