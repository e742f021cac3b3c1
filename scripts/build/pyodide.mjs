// Pyodide's files, packed as an engine's wasm is, and cut into the parts that the page loads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { readText, root } from "../setup/system.mjs";

/** @type {{ files: string[], parts: number }} */
const { files, parts } = JSON.parse(readText("checker/languages/pyodide.json"));
/** So that each build is the same. */
const ZIP_DATE = "2000-01-01";

/** @param {string} name */
function packed(name) {
  const bytes = readFileSync(join(root, "node_modules", "pyodide", name));
  // A zip deflates each file by itself. Deflated as one, they are a tenth smaller.
  const plain = name.endsWith(".zip")
    ? zipSync(unzipSync(bytes), { level: 0, mtime: ZIP_DATE })
    : bytes;
  return deflateSync(plain, { level: 9 }).toString("base64");
}

/** Each has the next stretch of every file. @returns {Record<string, string>[]} */
export function pyodideParts() {
  const texts = files.map((name) => ({ name, text: packed(name) }));
  return Array.from({ length: parts }, (_, index) => {
    const stretches = texts.map(({ name, text }) => {
      const length = Math.ceil(text.length / parts);
      return [name, text.slice(index * length, (index + 1) * length)];
    });
    return Object.fromEntries(stretches);
  });
}
