// Type-checks every `ts` block in the manual, each as a module by itself, and follows every relative link.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./workspace.js";

// Among the examples, because they depend on every library that the manual shows.
const samples = join(root, "apps/examples/.cache/docs");
rmSync(samples, { recursive: true, force: true });
mkdirSync(samples, { recursive: true });

const listed = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", "*.md"], {
  cwd: root,
  encoding: "utf8",
});
const pages = listed.split("\n").filter((page) => page && !page.includes("/test/") && existsSync(join(root, page)));
let count = 0;
for (const page of pages) {
  const text = readFileSync(join(root, page), "utf8");
  for (const { 1: code, index } of text.matchAll(/^```ts\n(.*?)^```/gms)) {
    // Padded, so that an error's line number is the page's.
    const padding = "\n".repeat(text.slice(0, index).split("\n").length);
    writeFileSync(join(samples, `${page.replaceAll("/", "_")}.${++count}.ts`), `${padding}${code}export {};\n`);
  }
  for (const [, target] of text.replace(/^```.*?^```/gms, "").matchAll(/\]\((?!\w+:|#)([^)#]+)[^)]*\)/g)) {
    if (existsSync(join(root, dirname(page), target))) continue;
    console.error(`${page}: the link to ${target} is broken`);
    process.exitCode = 1;
  }
}

const compilerOptions = { rootDir: root, noUnusedLocals: false, declaration: false };
writeFileSync(
  join(samples, "tsconfig.json"),
  JSON.stringify({ extends: join(root, "tsconfig.json"), compilerOptions, include: ["*.ts"] }),
);
if (spawnSync(join(root, "node_modules/.bin/tsc"), ["-p", samples], { stdio: "inherit" }).status !== 0)
  process.exitCode = 1;
console.log(`Checked ${count} samples in ${pages.length} pages.`);
