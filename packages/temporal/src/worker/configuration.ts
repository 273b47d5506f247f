import { ConfigError, keptOpen, type Options, type Plugin, type Settings } from "@binho/core";
import { toSettings } from "@binho/core/host";

/** Core's options, or a function that makes them for each run, such as to give it a directory of its own. */
export type AgentOptions = Options | ((run: { id: string }) => Options | Promise<Options>);

export interface Configuration {
  /** A run closes the plugins that were made for it, and no others. */
  optionsFor(run: { id: string }): Promise<Options>;
  /** The plugins that serve every run. */
  shared: Plugin[];
}

/** Checks now whatever can be checked before a run. */
export function configure(name: string, source: AgentOptions): Configuration {
  if (typeof source === "function") return { shared: [], optionsFor: async (run) => check(name, await source(run)) };
  const { plugins, provider } = check(name, source);
  const options = { ...source, plugins: plugins.map(keptOpen), provider: keptOpen(provider) };
  return { shared: [...plugins, provider], optionsFor: async () => options };
}

function check(name: string, options: Options): Settings {
  try {
    const settings = toSettings(options);
    if (settings.signal)
      throw new ConfigError('Option "signal" cannot reach a run on Temporal. Call the run\'s cancel().');
    if (settings.plugins.some((plugin) => plugin.name === "session")) {
      throw new ConfigError(
        'A "session" cannot be used on Temporal, whose history is the store. To go on from a run, start one with its "messages".',
      );
    }
    return settings;
  } catch (error) {
    throw error instanceof ConfigError ? new ConfigError(`Agent "${name}": ${error.message}`) : error;
  }
}
