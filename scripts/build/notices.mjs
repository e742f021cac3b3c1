// The licences of the libraries that dist/ contains.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../setup/system.mjs";

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

export function notices() {
  const { version } = JSON.parse(read("node_modules/pyodide/package.json"));
  return [
    `blockstep\n\n${read("LICENSE")}`,
    `Pyodide ${version}, in assets/pyodide, is distributed unchanged under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide. It contains
CPython, under the Python Software Foundation License (https://docs.python.org/3/license.html).\n`,
    `CodeMirror and Lezer\n\n${read("node_modules/@codemirror/view/LICENSE")}`,
    `acorn\n\n${read("node_modules/acorn/LICENSE")}`,
    `node-inspect-extracted, from Node.js\n\n${read("node_modules/node-inspect-extracted/LICENSE")}`,
    `gifenc\n\n${read("node_modules/gifenc/LICENSE.md")}`,
    "The wasm contains Rust's standard library and the crates wasm-bindgen, js-sys, web-sys, serde,\nserde-wasm-bindgen, bytemuck, fastrand and talc, each available under the MIT licence.\n",
  ].join("\n---\n\n");
}
