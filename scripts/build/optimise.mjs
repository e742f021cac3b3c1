// Binaryen's optimiser, and for the player some more steps that each save a kilobyte or two.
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

/** @param {Module} module */
function functionsOf(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) =>
    module.getFunctionByIndex(index),
  );
}

/** The names that the glue and the wasm know each other's parts by. @param {Module} module */
function sharedNames(module) {
  const imports = functionsOf(module)
    .map(binaryen.getFunctionInfo)
    .filter((info) => info.base);
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    module.getExportByIndex(index),
  );
  return [
    ...imports.flatMap(({ module, base }) => [`"${module}":`, `${base}:`]),
    ...exports.map((reference) => `wasm.${binaryen.getExportInfo(reference).name}`),
  ];
}

/** wasm-bindgen's names end in hashes, which do not compress. @type {(module: Module, glue: string) => string} */
function shortenNames(module, glue) {
  const memory = binaryen.getExportInfo(module.getExport("memory"));
  module.removeExport(memory.name);
  const long = sharedNames(module);
  module.runPasses(["minify-imports-and-exports-and-modules"]);
  const short = sharedNames(module);
  // This one keeps its usual name, for debuggers and benchmarks to find.
  module.addMemoryExport(memory.value, memory.name);
  return glue.replace(/"[^"\n]+":|wasm\.\w+|\w+:/g, (name) => short[long.indexOf(name)] ?? name);
}

/** @type {(wasm: Uint8Array, glue: string, forSize: boolean) => Promise<{ wasm: Uint8Array, glue: string, packed: string }>} */
export async function optimise(wasm, glue, forSize) {
  const module = binaryen.readBinary(wasm);
  for (const reference of forSize ? functionsOf(module) : []) {
    if (PANICS.test(binaryen.getFunctionInfo(reference).name)) {
      Reflect.get(binaryen, "Function").setBody(reference, module.unreachable());
    }
  }
  binaryen.setOptimizeLevel(forSize ? 2 : 3);
  binaryen.setShrinkLevel(forSize ? 2 : 0);
  module.optimize();
  if (forSize) module.optimize();
  const newGlue = forSize ? shortenNames(module, glue) : glue;
  if (!module.validate()) throw new Error("The optimised wasm is not valid.");
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  const optimised = module.emitBinary();
  module.dispose();
  // Deflating before base64 gzips far smaller than base64 alone. Zopfli is slow, but 6% better.
  const deflated = forSize
    ? await zopfli.zlibAsync(optimised, { numiterations: 30 })
    : deflateSync(optimised, { level: 9 });
  return { wasm: optimised, glue: newGlue, packed: Buffer.from(deflated).toString("base64") };
}
