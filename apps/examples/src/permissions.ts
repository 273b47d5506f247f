// Rules judge every part of a command line. `canUseTool` decides whatever the rules leave open.
import { query } from "binho";
import { endpoint } from "./endpoint.ts";

const { text } = await query({
  prompt: "Find out which system this is, and update its packages.",
  options: {
    ...endpoint,
    tools: ["Bash"],
    permissions: { deny: ["Bash(git push *)"] },
    canUseTool: ({ toolInput }) =>
      /\bsudo\b/.test(String(toolInput.command))
        ? { behavior: "deny", message: "You are not root here." }
        : { behavior: "allow" },
  },
}).result();
console.log(text);
