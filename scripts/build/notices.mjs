// The licences of the libraries that dist/ contains.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readText, root } from "../setup/system.mjs";

/** @type {(name: string) => string[]} */
function withDependencies(name) {
  const { dependencies = {} } = JSON.parse(readText(`node_modules/${name}/package.json`));
  return [name, ...Object.keys(dependencies).flatMap(withDependencies)];
}

/** @param {string} name */
const licenceOf = (name) =>
  readdirSync(join(root, "node_modules", name)).find((file) => /^licen[cs]e/i.test(file));

export function notices() {
  const { version } = JSON.parse(readText("node_modules/pyodide/package.json"));
  return [
    `blockstep\n\n${readText("LICENSE")}`,
    `Pyodide ${version}, in assets/pyodide, is distributed unchanged under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide. It contains
CPython, under the Python Software Foundation License (https://docs.python.org/3/license.html).\n`,
    `CodeMirror and Lezer\n\n${readText("node_modules/@codemirror/view/LICENSE")}`,
    `acorn\n\n${readText("node_modules/acorn/LICENSE")}`,
    `node-inspect-extracted, from Node.js\n\n${readText("node_modules/node-inspect-extracted/LICENSE")}`,
    ...[...new Set(["browser-assert", "string-width"].flatMap(withDependencies))].map(
      (name) => `${name}\n\n${readText(`node_modules/${name}/${licenceOf(name)}`)}`,
    ),
    `@exodus/bytes\n\n${readText("node_modules/@exodus/bytes/LICENSE")}`,
    `jsdiff\n\n${readText("node_modules/diff/LICENSE")}`,
    `gifenc\n\n${readText("node_modules/gifenc/LICENSE.md")}`,
    "The wasm contains Rust's standard library and the crates wasm-bindgen, js-sys, web-sys, serde,\nserde-wasm-bindgen, bytemuck, fastrand and talc, each available under the MIT licence.\n",
  ].join("\n---\n\n");
}
