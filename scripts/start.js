// `npm start`: the command, or the demo for someone who has given neither a prompt nor a way to reach a model.
import { installAndBuild } from "./workspace.js";

const WAYS_TO_A_MODEL = /^(BINHO_(MODEL|BASE_URL|API_KEY)|(OPENROUTER|OPENAI|ANTHROPIC|GEMINI)_API_KEY)$/;
const hasModel = Object.entries(process.env).some(([name, value]) => value && WAYS_TO_A_MODEL.test(name));

installAndBuild();
process.chdir(process.env.INIT_CWD ?? ".");
await import(process.argv.length > 2 || hasModel ? "../apps/cli/bin/binho.js" : "../apps/examples/dist/demo.js");
