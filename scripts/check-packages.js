// Runs publint and arethetypeswrong on each public package, as it would be published.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packInto, root } from "./workspace.js";

const folder = mkdtempSync(join(tmpdir(), "binho-pack-"));
packInto(folder);
for (const tarball of readdirSync(folder)) {
  const checks = [["publint", "run", "--strict"]];
  // The command exports no types.
  if (!tarball.startsWith("binho-cli-")) checks.push(["attw", "--profile", "esm-only"]);
  for (const [tool, ...args] of checks) {
    const { status, stdout, stderr } = spawnSync(
      join(root, "node_modules/.bin", tool),
      [...args, join(folder, tarball)],
      { encoding: "utf8" },
    );
    console.log(status === 0 ? `ok: ${tool} ${tarball}` : `${stdout}${stderr}`);
    if (status !== 0) process.exitCode = 1;
  }
}
rmSync(folder, { recursive: true });
