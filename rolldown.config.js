// Builds the package in the current folder. Node takes about half a millisecond to load each file, so a package ships as
// one for each entry and for each part that it loads on first use.
import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";

const {
  exports,
  dependencies,
  peerDependencies,
  bundledLibraries = [],
} = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(exports).map((target) => /^\.\/dist\/(.+)\.js$/.exec(target.default)[1]);
const installed = Object.keys({ ...dependencies, ...peerDependencies });

/** A library that is copied in takes its licence along. */
const licences = {
  name: "licences",
  buildEnd() {
    for (const name of bundledLibraries) {
      this.emitFile({
        type: "asset",
        fileName: `${name}.LICENSE`,
        source: readFileSync(`node_modules/${name}/LICENSE`),
      });
    }
  },
};

export default defineConfig({
  input: Object.fromEntries(entries.map((name) => [name, `src/${name}.ts`])),
  external: (id) => id.startsWith("node:") || installed.some((name) => `${id}/`.startsWith(`${name}/`)),
  platform: "node",
  plugins: [licences],
  output: { dir: "dist", cleanDir: true, minifyInternalExports: false },
});
