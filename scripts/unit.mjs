// The unit tests of the pages' TypeScript. They are bundled as the pages are, and run in Node.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./build/bundle.mjs";
import { root, run } from "./setup/system.mjs";

const outdir = join(root, "target", "unit");
const tests = readdirSync(join(root, "tests", "unit")).filter((name) => name.endsWith(".test.js"));
rmSync(outdir, { recursive: true, force: true });
const entryPoints = tests.map((name) => `tests/unit/${name}`);
await bundle(
  { entryPoints, outdir, format: "esm", platform: "node", target: "node20", packages: "external" },
  "replay",
);
run(process.execPath, "--test", "--test-reporter=spec", ...tests.map((name) => join(outdir, name)));
