// Lets `npm install git+URL` work. npm cannot install a workspace, so the root package ships the command and all
// that it depends on in `deployed/`, where the root's `exports` and `bin` point.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installAndBuild, pnpm, root } from "./workspace.js";

// pnpm runs this script too, on every install.
if (process.env.npm_config_user_agent?.startsWith("npm/") && !process.env.BINHO_INSIDE_PNPM) {
  const deployed = join(root, "deployed");
  installAndBuild();
  rmSync(deployed, { recursive: true, force: true });
  // Plain copies in a flat tree, because npm cannot pack links.
  const layout = ["inject-workspace-packages=true", "node-linker=hoisted", "package-import-method=copy"];
  pnpm("--filter", "./apps/cli", "deploy", "--prod", ...layout.map((setting) => `--config.${setting}`), deployed);
  // An `exports` target may not pass through node_modules.
  for (const file of ["index.js", "index.d.ts"]) writeFileSync(join(deployed, file), 'export * from "binho";\n');
}
