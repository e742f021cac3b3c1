// Writes lib/: the npm package's three entries, and their types.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "../setup/system.mjs";
import { bundle } from "./bundle.mjs";

export async function buildPackage() {
  rmSync(join(root, "lib"), { recursive: true, force: true });
  await bundle({ entryPoints: { index: "src/js/index.ts" }, format: "esm", outdir: "lib" }, "npm");
  await bundle(
    { entryPoints: { check: "checker/index.ts" }, format: "esm", outdir: "lib" },
    "checker",
  );
  await bundle(
    { entryPoints: { player: "www/player/index.ts" }, format: "esm", outdir: "lib" },
    "player",
  );
  runPackage("typescript/bin/tsc", "--project", "scripts/build/tsconfig.types.json");
  cpSync(join(root, "src/web/contract.d.ts"), join(root, "lib/types/src/web/contract.d.ts"));
}
