// The unit tests of the TypeScript. They are bundled as the pages are, and run in Node.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./build/bundle.mjs";
import { root, run } from "./setup/system.mjs";

/** Pyodide takes seconds to load, so many files share a process. */
const PROCESSES = 2;
const outdir = join(root, "target", "unit");
/** @type {string[]} */
const bundles = [];

/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `./${folder}/${name}`);

/** @type {(tests: string[], engine: "page" | "checker") => Promise<void>} */
async function bundleTogether(tests, engine) {
  const outfile = join(outdir, `${bundles.length}.js`);
  const stdin = { contents: tests.map((test) => `import "${test}";`).join("\n"), resolveDir: root };
  bundles.push(outfile);
  await bundle(
    { stdin, outfile, format: "esm", platform: "node", target: "node20", packages: "external" },
    engine,
  );
}

rmSync(outdir, { recursive: true, force: true });
for (let share = 0; share < PROCESSES; share++)
  await bundleTogether(
    testsIn("tests/unit").filter((_, index) => index % PROCESSES === share),
    "checker",
  );
await bundleTogether(testsIn("tests/unit/page"), "page");
run(
  process.execPath,
  "--test",
  `--test-concurrency=${PROCESSES}`,
  "--test-reporter=spec",
  ...bundles,
);
