// Writes large inputs. It has a process of its own because on Linux a child's peak memory starts from its parent's.
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";

const [kind] = process.argv.slice(2);

if (kind === "tree") {
  const source = "export const filler = 'an ordinary line of source code';\n".repeat(20);
  for (let index = 0; index < 100_000; index++) {
    const folder = `tree/package-${Math.floor(index / 1000)}/module-${Math.floor(index / 100) % 10}`;
    if (index % 100 === 0) mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/file-${index}.${index % 2 ? "js" : "ts"}`, index % 2000 ? source : `${source}// needle\n`);
  }
} else {
  const megabyte = Buffer.alloc(2 ** 20, "one line of a very large log file\n");
  for (let count = 0; count < 1024; count++) appendFileSync("large.log", megabyte);
}
