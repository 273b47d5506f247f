import { type Options, type Plugin, query, Stop } from "binho";

/** Runs up to the first request, so that a missing key or a misspelt rule shows before anything is typed or saved. */
export async function rehearse({ session, plugins = [], ...options }: Options): Promise<void> {
  // These would be contacted twice.
  if (options.mcpServers || options.agentblitApiKey) return;
  const stop: Plugin = { name: "rehearsal", model: () => Promise.reject(new Stop("aborted")) };
  await query({ prompt: "Unsent", options: { ...options, plugins: [...plugins, stop] } }).result();
}
