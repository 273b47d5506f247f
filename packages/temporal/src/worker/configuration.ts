import { ConfigError, messageOf, type Options, type Plugin, type Settings } from "@binho/core";
import { toSettings } from "@binho/core/host";

/** Core's options, or a function that makes them for each run, such as to give it a directory of its own. */
export type AgentOptions = Options | ((run: { id: string }) => Options | Promise<Options>);

export interface Configuration {
  /** Lends one run its settings. Plugins that were made for that run are closed after it. */
  use<T>(run: { id: string }, overrides: Partial<Options>, work: (settings: Settings) => Promise<T>): Promise<T>;
  /** The plugins that serve every run. */
  shared: Plugin[];
}

/** Checks now whatever can be checked before a run. */
export function configure(name: string, source: AgentOptions, warn: (message: string) => void): Configuration {
  return {
    shared: typeof source === "function" ? [] : pluginsOf(check(name, source)),
    async use(run, overrides, work) {
      const settings = check(name, { ...(typeof source === "function" ? await source(run) : source), ...overrides });
      try {
        return await work(settings);
      } finally {
        if (typeof source === "function") await closeAll(pluginsOf(settings), warn);
      }
    },
  };
}

export async function closeAll(plugins: Plugin[], warn: (message: string) => void): Promise<void> {
  const close = async (plugin: Plugin): Promise<void> => {
    try {
      await plugin.close?.();
    } catch (error) {
      warn(`The plugin "${plugin.name}" failed to close: ${messageOf(error)}`);
    }
  };
  await Promise.all([...new Set(plugins)].map(close));
}

function pluginsOf({ plugins, provider }: Settings): Plugin[] {
  return [...plugins, provider];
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
