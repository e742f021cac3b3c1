// Compiles the crate three times: `full` and `replay` for speed, and `player` for size.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { root, run, say } from "../setup/system.mjs";

const BUILDS = {
  full: { profile: "release", forSize: false },
  replay: { profile: "replay", forSize: false },
  player: { profile: "player", forSize: true },
};

const NO_REFERENCES =
  'target.wasm32-unknown-unknown.rustflags=["-Ctarget-feature=-reference-types"]';

/** @typedef {keyof typeof BUILDS} Build */

/** Holds the glue, its types, and the wasm as deflated base64. @param {Build} build */
export const engineFolder = (build) => join(root, "target", "wasm", build);

/**
 * Makes wasm-bindgen pass JavaScript values by index. Node 20 aborts when it deoptimises a caller
 * during a wasm call that returns a reference, and the flag alone leaves the feature on in `std`.
 * @param {Buffer} wasm
 */
function withoutReferences(wasm) {
  const feature = wasm.lastIndexOf("+\x0freference-types");
  if (feature >= 0) wasm.write("-", feature);
  return wasm;
}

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
    ...(forSize ? [] : ["--config", NO_REFERENCES]),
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
  // The player never runs in Node, and is smaller with references.
  const input = join(folder, "blockstep.wasm");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    input,
    forSize ? readFileSync(compiled) : withoutReferences(readFileSync(compiled)),
  );
  run("wasm-bindgen", input, "--target", "web", "--omit-default-module-path", "--out-dir", folder);
  const { optimise } = await import("./optimise.mjs");
  const optimised = await optimise(readFileSync(wasm), forSize);
  writeFileSync(wasm, optimised.wasm);
  writeFileSync(join(folder, "wasm.txt"), optimised.packed);
  writeFileSync(stamp, hash);
}
