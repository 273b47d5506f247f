import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests run on the source. Those that start a process use the build.
    alias: [
      { find: /^binho$/, replacement: `${packages}/binho/src/index.ts` },
      { find: /^@binho\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@binho\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts"],
    typecheck: {
      enabled: true,
      include: ["packages/core/test/*.test-d.ts"],
      tsconfig: "packages/core/test/tsconfig.json",
    },
    testTimeout: 30_000,
    hookTimeout: 60_000,
    unstubEnvs: true,
  },
});
