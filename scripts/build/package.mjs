// Writes lib/: the npm package's three entries, and their types.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "../setup/system.mjs";
import { bundle } from "./bundle.mjs";

export async function buildPackage() {
  rmSync(join(root, "lib"), { recursive: true, force: true });
  const entry = /** @param {string} name */ (name) => `www/package/${name}.ts`;
  // Splitting lets `blockstep` and `blockstep/check` share one instance.
  await bundle(
    { entryPoints: ["index", "check"].map(entry), format: "esm", splitting: true, outdir: "lib" },
    "full",
  );
  await bundle({ entryPoints: [entry("player")], format: "esm", outdir: "lib" }, "player");
  runPackage("typescript/bin/tsc", "--project", "www/package");
  cpSync(join(root, "src/web/contract.d.ts"), join(root, "lib/types/src/web/contract.d.ts"));
}
