// `npm run bench`, or `npm run bench frames scale` for some parts. docs/performance.md has the method.
import { cpus } from "node:os";
import { stop } from "./setup/system.mjs";

const USUAL = ["solving", "weight", "frames", "scale", "memory", "replay", "command"];
/** These take long, so they run only when they are named. */
const PARTS = [...USUAL, "extremes", "holes", "faults"];
const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) stop(`there is no benchmark "${unknown}". There are: ${PARTS.join(", ")}`);

await import("./build.mjs");
console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const part of asked.length > 0 ? asked : USUAL) {
  console.log(`\n${part}`);
  console.table(await (await import(`./bench/${part}.mjs`)).measure());
}
