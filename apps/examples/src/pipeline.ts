// An agent as one step of a pipeline: a tool ends the run, and a Stop hook sends back a model that forgot to call it.
import { query, tool, toolResult } from "binho";
import * as v from "valibot";
import { endpoint } from "./endpoint.ts";

const labels: string[] = [];
const label = tool({
  name: "label",
  description: "Files the ticket under a label, which ends your work.",
  input: v.object({ label: v.picklist(["bug", "question", "request"]) }),
  execute(input) {
    labels.push(input.label);
    return toolResult({ content: "Filed.", terminate: true });
  },
});

const { stopReason } = await query({
  prompt: "Label this ticket: the export button does nothing.",
  options: {
    ...endpoint,
    tools: [label],
    hooks: { Stop: [() => (labels.length ? undefined : { decision: "deny", reason: "Call the label tool." })] },
  },
}).result();
console.log(stopReason, labels.join());
