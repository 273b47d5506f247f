import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** Runs the pinned pnpm, which need not be installed. Its output goes to stderr, so that stdout stays the program's. */
export function pnpm(...args) {
  // npm hands its own flags, such as --global, to scripts as variables, and the inner npx would obey them.
  const { npm_config_global, npm_config_prefix, npm_config_location, npm_config_dry_run, ...inherited } = process.env;
  const { status, error } = spawnSync("npx", ["--yes", "--prefer-offline", packageManager, ...args], {
    cwd: root,
    env: { ...inherited, TURBO_TELEMETRY_DISABLED: "1", BINHO_INSIDE_PNPM: "1" },
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

export function installAndBuild() {
  pnpm("install", "--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false");
  pnpm("exec", "turbo", "run", "build");
}

/** Writes a tarball of each public package. */
export function packInto(folder) {
  installAndBuild();
  pnpm("--filter", "./packages/*", "--filter", "./apps/cli", "--reporter=silent", "pack", "--pack-destination", folder);
}
