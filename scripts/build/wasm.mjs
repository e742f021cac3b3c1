// Compiles the crate three times: `full` and `replay` for speed, and `player` for size.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { root, run, say } from "../setup/system.mjs";

const BUILDS = {
  full: { profile: "release", forSize: false },
  replay: { profile: "replay", forSize: false },
  player: { profile: "player", forSize: true },
};

/** @typedef {keyof typeof BUILDS} Build */

/** Holds the glue, its types, and the wasm as deflated base64. @param {Build} build */
export const engineFolder = (build) => join(root, "target", "wasm", build);

/** @param {Build} build */
export async function buildWasm(build) {
  const { profile, forSize } = BUILDS[build];
  const target = "wasm32-unknown-unknown";
  const folder = engineFolder(build);
  const where = ["--target", target, "--target-dir", join(root, "target")];
  run(
    "cargo",
    "rustc",
    "--lib",
    "--crate-type",
    "cdylib",
    "--locked",
    "--profile",
    profile,
    ...where,
    "--no-default-features",
    "--features",
    build,
  );

  const compiled = join(root, "target", target, profile, "blockstep.wasm");
  const inputs = createHash("sha256").update(readFileSync(compiled));
  for (const script of ["wasm.mjs", "optimise.mjs"])
    inputs.update(readFileSync(new URL(script, import.meta.url)));
  const hash = inputs.digest("hex");
  const stamp = join(folder, "inputs.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  say(`optimising the ${build} wasm`);
  const wasm = join(folder, "blockstep_bg.wasm");
  run(
    "wasm-bindgen",
    compiled,
    "--target",
    "web",
    "--omit-default-module-path",
    "--out-dir",
    folder,
  );
  const { optimise } = await import("./optimise.mjs");
  const optimised = await optimise(readFileSync(wasm), forSize);
  writeFileSync(wasm, optimised.wasm);
  writeFileSync(join(folder, "wasm.txt"), optimised.packed);
  writeFileSync(stamp, hash);
}
