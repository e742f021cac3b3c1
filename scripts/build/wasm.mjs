// The four engines: each a crate and its features, compiled for size or for speed.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, root, runAside } from "../setup/system.mjs";
import { bindgen } from "../setup/toolchain.mjs";
import { stampOf } from "./stamp.mjs";

const BUILDS = {
  player: { crate: "blockstep", features: "js-stage,talc", profile: "small", runsInNode: false },
  page: { crate: "blockstep", features: "js-tools,talc", profile: "small", runsInNode: false },
  checker: { crate: "blockstep-checker", features: "", profile: "small", runsInNode: true },
  npm: { crate: "blockstep", features: "js-simulators", profile: "release", runsInNode: true },
};
const TARGET = "wasm32-unknown-unknown";
const SETTINGS = [
  "Cargo.toml",
  "Cargo.lock",
  ".cargo",
  "scripts/build/wasm.mjs",
  "scripts/build/optimise.mjs",
];
const NO_REFERENCES = `target.${TARGET}.rustflags=["-Ctarget-feature=-reference-types"]`;
const NOT_COMPILED = /^src\/js\/|\/tests(\/|\.rs$)/;

/** @typedef {keyof typeof BUILDS} Build */

/** Holds the glue, its types, and the wasm as deflated base64. @param {Build} build */
export const engineFolder = (build) => join(root, "target", "wasm", build);

/** Builds of one crate overwrite each other, so cargo cannot tell that one is up to date. @param {Build} build */
function stampFor(build) {
  const sources = build === "checker" ? ["src", "checker/engine"] : ["src"];
  const inputs = { paths: [...SETTINGS, ...sources], except: NOT_COMPILED };
  return stampOf(join(engineFolder(build), "wasm.txt"), inputs, output("rustc", "--version"));
}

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
async function compile(build) {
  const { crate, features, profile, runsInNode } = BUILDS[build];
  const where = ["--target", TARGET, "--target-dir", join(root, "target"), "--profile", profile];
  const what = ["--package", crate, "--lib", "--crate-type", "cdylib"];
  const parts = ["--no-default-features", "--features", features];
  const config = runsInNode ? ["--config", NO_REFERENCES] : [];
  await runAside("cargo", "rustc", "--quiet", "--locked", ...what, ...parts, ...where, ...config);
  const wasm = readFileSync(
    join(root, "target", TARGET, profile, `${crate.replace("-", "_")}.wasm`),
  );
  mkdirSync(engineFolder(build), { recursive: true });
  // Only Node needs the references out, and the wasm is smaller with them.
  writeFileSync(
    join(engineFolder(build), "blockstep.wasm"),
    runsInNode ? withoutReferences(wasm) : wasm,
  );
}

/** Each is optimised while the next is compiled, and the two profiles go side by side. @param {Build[]} builds */
export async function buildEngines(...builds) {
  const stale = builds
    .map((build) => ({ build, stamp: stampFor(build) }))
    .filter(({ stamp }) => !stamp.isFresh);
  if (stale.length === 0) return;
  const bind = bindgen();
  /** @type {Record<string, Promise<void> | undefined>} */
  const compiling = {};
  const all = stale.map(async ({ build, stamp }) => {
    const { profile } = BUILDS[build];
    const folder = engineFolder(build);
    compiling[profile] = Promise.resolve(compiling[profile]).then(() => compile(build));
    await compiling[profile];
    await runAside(bind, join(folder, "blockstep.wasm"), folder);
    await runAside(process.execPath, "scripts/build/optimise.mjs", folder, profile);
    stamp.write();
  });
  await Promise.all(all);
}
