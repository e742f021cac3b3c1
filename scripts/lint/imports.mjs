// Imports run one way between files and between folders, in Rust and in TypeScript, types included.
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { readText, root } from "../setup/system.mjs";

/** Each may import those before it. */
const LAYERS = ["src", "checker", "www"];
const SCRIPT_IMPORT = /\b(?:from|import|module)\s*\(?\s*["`](\.[^"`]*)["`]/g;
/** Not those of a module of tests, which are indented. */
const RUST_USE = /^(?:pub(?:\(\w+\))? )?use ([^;]+);/gm;
const RUST_TESTS = /\/tests(\/|\.rs$)/;

/** @typedef {[importer: string, imported: string]} Import */

/** `a::{b, c::{d}}` as `a::b` and `a::c::d`. @type {(tree: string) => string[]} */
function pathsIn(tree) {
  const flatter = tree.replace(/([\w:]*)\{([^{}]*)\}/, (_, prefix, items) =>
    items.replace(/[^,\s][^,]*/g, `${prefix}$&`),
  );
  return flatter === tree ? (tree.match(/\w+(::\w+)+/g) ?? []) : pathsIn(flatter);
}

/** The deepest file that a Rust path passes through. @type {(path: string, importer: string) => string | undefined} */
export function fileOf(path, importer) {
  let module = importer.replace(/(\/mod|\/lib)?\.rs$/, "");
  let file;
  for (const name of path.split("::")) {
    if (name === "crate") module = importer.replace(/(?<=\bsrc)\/.*/, "");
    else if (name !== "self") module = posix.join(module, name === "super" ? ".." : name);
    const found = [`${module}.rs`, `${module}/mod.rs`].find((each) => existsSync(join(root, each)));
    file = found ?? file;
  }
  return file;
}

/** @type {(file: string) => string[]} */
function importedBy(file) {
  if (/\.(ts|css)$/.test(file))
    return [...readText(file).matchAll(SCRIPT_IMPORT)].map(([, path = ""]) =>
      posix.join(file, "..", path.replace(/\.js$/, ".ts")),
    );
  if (!file.endsWith(".rs") || RUST_TESTS.test(file)) return [];
  const paths = [...readText(file).matchAll(RUST_USE)].flatMap(([, tree = ""]) => pathsIn(tree));
  return paths.flatMap((path) => fileOf(path, file) ?? []);
}

/** @returns {Import[]} */
export function allImports() {
  const files = LAYERS.flatMap((layer) =>
    readdirSync(join(root, layer), { recursive: true, encoding: "utf8" }).map(
      (name) => `${layer}/${name.replaceAll("\\", "/")}`,
    ),
  );
  return files.flatMap((file) =>
    [...new Set(importedBy(file))].map((imported) => /** @type {Import} */ ([file, imported])),
  );
}

/**
 * What an import joins, just beneath the folder that holds both: two files, two folders, or one of
 * each. A ring at any depth is a ring of these.
 * @param {Import} paths
 */
function partsOf(paths) {
  const [from = [], to = []] = paths.map((path) => path.split("/"));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [from, to].map((names) => names.slice(0, shared + 1).join("/"));
}

/** The imports that go up a layer, or that close a ring. @param {Import[]} imports */
export function wrongWay(imports) {
  const edges = imports.map(partsOf);
  /** @param {string} start */
  const reachedFrom = (start) => {
    const reached = new Set([start]);
    for (const part of reached)
      for (const [from, to = ""] of edges) if (from === part) reached.add(to);
    return reached;
  };
  return imports.filter((paths) => {
    const [from = "", to = ""] = partsOf(paths);
    const goesUp = LAYERS.includes(from) && LAYERS.indexOf(to) > LAYERS.indexOf(from);
    return goesUp || (from !== to && reachedFrom(to).has(from));
  });
}
