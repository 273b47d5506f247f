import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const peersFolder = new URL("../peers/", import.meta.url);

/** Each peer's file in peers/, and its package. */
const PACKAGES: Record<string, string> = {
  ai: "ai",
  "openai-agents": "@openai/agents",
  pi: "@earendil-works/pi-agent-core",
  agentblit: "agentblit",
};

export const PEERS = Object.keys(PACKAGES);
/** binho's interfaces, and their headings. */
export const INTERFACES = { core: "`@binho/core`", binho: "`query`", agent: "`Agent`", command: "The command" };
export const CONTESTANTS = [...Object.keys(INTERFACES), ...PEERS];
export const COMMAND = fileURLToPath(import.meta.resolve("@binho/cli/bin/binho.js"));

export function moduleOf(name: string): string {
  return new URL(`${name}.js`, PEERS.includes(name) ? peersFolder : new URL("contestants/", import.meta.url)).href;
}

/** Brings the peers to their newest versions, and names those of the given ones. */
export function installPeers(names: string[]): string[] {
  const flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", fileURLToPath(peersFolder), ...flags], { stdio: ["ignore", 2, 2] });
  return names.map((name) => {
    const manifest = new URL(`node_modules/${PACKAGES[name]}/package.json`, peersFolder);
    return `${PACKAGES[name]} ${JSON.parse(readFileSync(manifest, "utf8")).version}`;
  });
}
