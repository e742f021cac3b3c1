import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../setup/system.mjs";

const FILES = [
  "blockstep.js",
  "assets/page.js",
  "assets/page-wasm.js",
  "assets/tools.js",
  "assets/share.js",
  "assets/check.js",
  "assets/checker-wasm.js",
  "assets/worker.js",
  "assets/repair.js",
];

/** @param {string} file in dist */
export const gzippedBytes = (file) =>
  gzipSync(readFileSync(join(root, "dist", file)), { level: 9 }).length;

export function measure() {
  return Object.fromEntries(FILES.map((file) => [file, { "bytes, gzipped": gzippedBytes(file) }]));
}
