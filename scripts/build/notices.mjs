// The licences of the libraries that a built file contains.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readText, root } from "../setup/system.mjs";

const OWN = readText("LICENSE").trim();
const CRATES = `The wasm contains Rust's standard library and these crates, under the MIT licence above.

wasm-bindgen, js-sys, web-sys and cfg-if: Copyright (c) 2014 Alex Crichton
serde-wasm-bindgen: Copyright (c) 2019 Cloudflare, Inc.
bytemuck: Copyright (c) 2019 Daniel "Lokathor" Gee.
talc: Copyright (c) 2023 Shaun Beautement
tsify: Copyright (c) 2018 Madono Haru
lock_api: Copyright (c) 2016 The Rust Project Developers
scopeguard: Copyright (c) 2016-2019 Ulrik Sverdrup "bluss" and scopeguard developers
serde, fastrand and allocator-api2, whose licences name no holder`;

export const PYODIDE_NOTICE = `Pyodide, which is packed in assets/python, is under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source, which is unchanged, is at https://github.com/pyodide/pyodide. It contains
CPython, under the Python Software Foundation License (https://docs.python.org/3/license.html).`;

/** One for each `librariesIn` that is under way. @type {Set<Set<string>>} */
const collecting = new Set();

/** Each bundle reports the files that went into it. @param {string[]} paths */
export function reportBundled(paths) {
  const folders = paths.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  for (const libraries of collecting) for (const folder of folders) libraries.add(folder);
}

/**
 * What `make` gives, and the folders of the libraries that it bundled, however deep.
 * @template Made
 * @param {() => Promise<Made>} make
 */
export async function librariesIn(make) {
  /** @type {Set<string>} */
  const libraries = new Set();
  collecting.add(libraries);
  const made = await make().finally(() => collecting.delete(libraries));
  return { made, libraries: [...libraries].sort() };
}

/** @param {string} folder */
function licenceIn(folder) {
  const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} is bundled, and has no licence file.`);
  return readText(`${folder}/${file}`).trim();
}

/** Libraries with the same licence share one copy of it. @type {(libraries: string[], ...others: string[]) => string} */
export function noticesOf(libraries, ...others) {
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const folder of libraries) {
    const licence = licenceIn(folder);
    names.set(licence, [...(names.get(licence) ?? []), folder.replace(/.*node_modules\//, "")]);
  }
  const texts = [...names].map(([licence, all]) => `${all.join(", ")}\n\n${licence}`);
  return `${[`blockstep\n\n${OWN}`, CRATES, ...others, ...texts].join("\n\n* * *\n\n")}\n`;
}

/**
 * A file that travels alone ends with the notices of what is in it.
 * @type {(kind: "html" | "script", make: () => Promise<string>) => Promise<string>}
 */
export async function withNotices(kind, make) {
  const { made, libraries } = await librariesIn(make);
  const notices = noticesOf(libraries);
  if (/-->|\*\//.test(notices)) throw new Error("A licence would end its own comment.");
  return kind === "html" ? `${made}<!--\n${notices}-->\n` : `${made}/*\n${notices}*/\n`;
}
