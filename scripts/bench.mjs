// `npm run bench`, or `npm run bench -- frames scale` for some parts. docs/performance.md has the method.
import "./build.mjs";
import { cpus } from "node:os";

const PARTS = ["solving", "weight", "frames", "scale", "memory", "replay", "command"];
const asked = process.argv.slice(2);

console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const part of PARTS.filter((part) => asked.length === 0 || asked.includes(part))) {
  console.log(`\n${part}`);
  console.table(await (await import(`./bench/${part}.mjs`)).measure());
}
