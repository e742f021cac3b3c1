// Compiles the crate twice: `full` for speed, and `player` for size.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { root, run, runPackage, say } from "../setup/system.mjs";

const BUILDS = {
  full: { profile: "release", cargo: [], optimise: ["-O3"] },
  player: {
    profile: "player",
    cargo: ["--no-default-features", "--features", "player"],
    optimise: ["-Os", "--converge"],
  },
};

/** @typedef {keyof typeof BUILDS} Build */

/** Holds the glue, its types, and the wasm as deflated base64. @param {Build} build */
export const engineFolder = (build) => join(root, "target", "wasm", build);

/** @param {Build} build */
export function buildWasm(build) {
  const { profile, cargo, optimise } = BUILDS[build];
  const [target, folder] = ["wasm32-unknown-unknown", engineFolder(build)];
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
    ...cargo,
  );

  const compiled = join(root, "target", target, profile, "blockstep.wasm");
  const inputs = createHash("sha256").update(readFileSync(compiled));
  const hash = inputs.update(readFileSync(new URL(import.meta.url))).digest("hex");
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
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  runPackage("binaryen/bin/wasm-opt", wasm, "-o", wasm, ...optimise, ...strip);
  // Deflating first gzips about 8 KB smaller than plain base64 does.
  writeFileSync(
    join(folder, "wasm.txt"),
    deflateSync(readFileSync(wasm), { level: 9 }).toString("base64"),
  );
  writeFileSync(stamp, hash);
}
