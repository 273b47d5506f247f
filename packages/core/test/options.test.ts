import { ConfigError, withoutSecrets } from "@binho/core";
import { expect, test } from "vitest";
import { echo, start } from "./helpers.ts";

const agent = { description: "d", prompt: "p" };

test.each([
  [{ max_turns: 3 }, {}, 'Unknown option "max_turns". Did you mean "maxTurns"?'],
  [{ colour: 1 }, {}, 'Unknown option "colour". The options are: model, provider,'],
  [{ maxTurns: "3" }, {}, 'Option "maxTurns" must be a whole number of at least 1, but got "3".'],
  [{}, { maxTurns: 0 }, 'Option "maxTurns" must be a whole number of at least 1, but got 0.'],
  [{ maxCostUsd: Number.NaN }, {}, 'Option "maxCostUsd" must be number, but got NaN.'],
  [{ maxTokens: "sk-or-v1-0123456789abcdef" }, {}, "but got a string."],
  [{ provider: undefined }, {}, 'Option "provider" must be a provider plugin'],
  [{ plugins: [function mine() {}] }, {}, 'Option "plugins.0" must be a plugin'],
  [{ apiKey: "k" }, {}, 'Option "apiKey" needs @binho/provider-openrouter'],
  [{ hooks: {} }, {}, 'Option "hooks" needs @binho/hooks'],
  [{ agents: { a: { ...agent, permissionMode: "plan" } } }, {}, '"agents.a.permissionMode" needs @binho/hooks'],
  [{ agents: { a: { prompt: "p" } } }, {}, 'Option "agents.a.description" is required.'],
  [
    { agents: { a: { ...agent, tools: ["ecko"] } }, tools: [echo] },
    {},
    'Unknown tool "ecko". The tools are: Task, echo.',
  ],
  [{ tools: ["Read"] }, {}, 'Unknown tool "Read". It needs fsTools() from @binho/tools-fs.'],
  [{ tools: [{ name: "x", execute() {} }] }, {}, "the result of tool()"],
  [{ tools: [echo, echo] }, {}, '"echo" twice'],
  [
    { messages: [{ role: "system", content: "x" }] },
    {},
    'Option "messages.0" must be a user, assistant or tool message',
  ],
  [{}, { model: "m" }, 'query(): Unknown option "model".'],
  [{}, { prompt: " " }, "The prompt is empty."],
  [{}, { prompt: 7 }, "A prompt must be text"],
  [{}, { prompt: undefined }, "There is nothing to answer"],
])("%o %o is refused before any request", async (options, input, message) => {
  const { run, provider } = start(["ok"], options, input);
  const error = await run.result().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toContain(message);
  expect(provider.requests).toEqual([]);
});

test("children inherit no variable whose name marks a secret", () => {
  const secrets = [
    "OPENROUTER_API_KEY",
    "gh_token",
    "PGPASSWORD",
    "AWS_SECRET_ACCESS_KEY",
    "GOOGLE_APPLICATION_CREDENTIALS",
  ];
  const kept = { PATH: "/bin", PWD: "/", GIT_CONFIG_KEY_0: "user.name" };
  expect(withoutSecrets({ ...kept, ...Object.fromEntries(secrets.map((name) => [name, "x"])) })).toEqual(kept);
});
