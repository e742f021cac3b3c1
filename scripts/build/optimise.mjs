// `optimise.mjs FOLDER PROFILE`: Binaryen's optimiser, and the packing that puts the wasm inside a script.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import zopfli from "@gfx/zopfli";

// Binaryen keeps the console.log that it finds on loading, and would print a table of names with it.
const { log } = console;
console.log = () => {};
const { default: binaryen } = await import("binaryen");
console.log = log;

/** @typedef {InstanceType<typeof binaryen.Module>} Module */

/** Wasm has nowhere to print a panic's message, so a trap is all that is needed of these. */
const PANICS = /panicking|_fail\b|_failed\b|handle_error|handle_alloc_error|capacity_overflow/;
/** Only serde formats a float, to say that our own script has passed it a wrong value. */
const FLOAT_FORMATTING = /float_to_(decimal|exponential)/;

/** How much Zopfli goes through in all. Later passes gain little, and that little only counts in the player. */
const ZOPFLI_BYTES = 2_000_000;

/** @param {Module} module */
function dropPanics(module) {
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    module.getFunctionByIndex(index),
  );
  const panics = functions.filter((reference) =>
    [PANICS, FLOAT_FORMATTING].some((names) =>
      names.test(binaryen.getFunctionInfo(reference).name),
    ),
  );
  if (panics.length === 0) throw new Error(`No function of the wasm matches ${PANICS}.`);
  for (const reference of panics)
    Reflect.get(binaryen, "Function").setBody(reference, module.unreachable());
}

/** @type {(wasm: Uint8Array, forSize: boolean) => Uint8Array} */
function optimise(wasm, forSize) {
  const module = binaryen.readBinary(wasm);
  if (forSize) dropPanics(module);
  binaryen.setOptimizeLevel(forSize ? 2 : 3);
  binaryen.setShrinkLevel(forSize ? 2 : 0);
  module.optimize();
  if (forSize) module.optimize();
  if (!module.validate()) throw new Error("The optimised wasm is not valid.");
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  const optimised = module.emitBinary();
  module.dispose();
  return optimised;
}

/**
 * Deflating before base64 gzips far smaller than base64 alone. Zopfli is slow, but 6% better.
 * @type {(bytes: Uint8Array, forSize: boolean) => Promise<string>}
 */
async function packed(bytes, forSize) {
  const numiterations = Math.ceil(ZOPFLI_BYTES / bytes.length);
  const deflated = forSize
    ? await zopfli.zlibAsync(bytes, { numiterations })
    : deflateSync(bytes, { level: 9 });
  return Buffer.from(deflated).toString("base64");
}

const [folder = "", profile] = process.argv.slice(2);
const bound = join(folder, "blockstep_bg.wasm");
const wasm = optimise(readFileSync(bound), profile === "small");
writeFileSync(bound, wasm);
writeFileSync(join(folder, "wasm.txt"), await packed(wasm, profile === "small"));
