import { readdirSync, readFileSync } from "node:fs";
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
  "assets/post.js",
];

/** @param {string} file in dist */
export const gzippedBytes = (file) =>
  gzipSync(readFileSync(join(root, "dist", file)), { level: 9 }).length;

export function measure() {
  const python = readdirSync(join(root, "dist", "assets", "python"))
    .map((part) => gzippedBytes(`assets/python/${part}`))
    .reduce((sum, bytes) => sum + bytes);
  const weights = [...FILES.map((file) => [file, gzippedBytes(file)]), ["assets/python/", python]];
  return Object.fromEntries(weights.map(([file, bytes]) => [file, { "bytes, gzipped": bytes }]));
}
