import { resolve } from "node:path";
import { packInto } from "./workspace.js";

if (!process.argv[2]) {
  console.error("Usage: npm run pack -- DIR");
  process.exit(2);
}
const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2]);
packInto(folder);
console.log(`Wrote the tarballs to ${folder}`);
