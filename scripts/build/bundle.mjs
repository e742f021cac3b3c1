// esbuild, set up so that `#engine` and `#wasm` stand for one of the wasm builds.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import zopfli from "@gfx/zopfli";
import { build, transform } from "esbuild";
import { readText, root } from "../setup/system.mjs";
import { reportBundled, withNotices } from "./notices.mjs";
import { engineFolder } from "./wasm.mjs";

const TARGET = ["chrome105", "firefox113", "safari16.4"];

/** @param {string} folder */
function textsIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(py|java)$/.test(name),
  );
  const pathOf = /** @param {string} name */ (name) =>
    `${basename(folder)}/${name.replaceAll("\\", "/")}`;
  return Object.fromEntries(
    names.sort().map((name) => [pathOf(name), readFileSync(join(folder, name), "utf8")]),
  );
}

/** Deflated, in base64. @param {import("./wasm.mjs").Build} engine */
export const packedWasm = (engine) => readFileSync(join(engineFolder(engine), "wasm.txt"), "utf8");

/** @param {string} text */
const deflated = async (text) =>
  Buffer.from(await zopfli.zlibAsync(Buffer.from(text), { numiterations: 5 })).toString("base64");

/**
 * An engine, and where a script finds its wasm if not inside itself: in a script of its own, for a
 * page that shows something first, or in an element of a saved replay.
 * @typedef {import("./wasm.mjs").Build | `${import("./wasm.mjs").Build} ${"fetched" | "saved"}`} Engine
 */

/** @param {Engine} engine */
const buildOf = (engine) => /** @type {import("./wasm.mjs").Build} */ (engine.split(" ")[0]);

/** What `#wasm` is. @param {Engine} engine */
function wasmModule(engine) {
  if (engine.endsWith("fetched"))
    return `import { load } from "./www/common/on-demand.js"; export default () => load("${buildOf(engine)}-wasm");`;
  if (engine.endsWith("saved"))
    return 'export default () => document.querySelector("#packed-wasm").textContent;';
  return `export default () => "${packedWasm(buildOf(engine))}";`;
}

/** @type {(engine?: Engine) => import("esbuild").Plugin} */
const sources = (engine) => ({
  name: "sources",
  setup(bundler) {
    bundler.onResolve({ filter: /^#(engine|wasm)$/ }, ({ path, importer }) => {
      if (!engine) throw new Error(`${importer} loads on demand, and must use the page's engine`);
      if (path === "#wasm") return { path: engine, namespace: "wasm" };
      return { path: join(engineFolder(buildOf(engine)), "blockstep.js") };
    });
    bundler.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => ({
      contents: wasmModule(/** @type {Engine} */ (path)),
      resolveDir: root,
    }));
    bundler.onResolve({ filter: /^#(player-script|saved-viewer)$/ }, ({ path }) => ({
      path,
      namespace: "built",
    }));
    bundler.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
      contents: JSON.stringify(await (path === "#player-script" ? playerScript() : savedViewer())),
      loader: "json",
    }));
    // One that ends in ?folder is the text of each file in it, by its path from the folder's parent.
    bundler.onResolve({ filter: /\?folder$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.slice(0, -"?folder".length)),
      namespace: "folder",
    }));
    bundler.onLoad({ filter: /./, namespace: "folder" }, ({ path }) => ({
      contents: JSON.stringify(textsIn(path)),
      loader: "json",
    }));
    // An import that ends in ?text is that file as a string: CSS minified, TypeScript bundled.
    bundler.onResolve({ filter: /\?text$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.slice(0, -"?text".length)),
      suffix: "?text",
    }));
    bundler.onLoad({ filter: /./ }, async ({ path, suffix }) => {
      if (suffix !== "?text") return undefined;
      const text = readFileSync(path, "utf8");
      if (path.endsWith(".ts")) return { contents: await classicScript(path), loader: "text" };
      const css =
        path.endsWith(".css") &&
        (await transform(text, { loader: "css", minify: true, target: TARGET }));
      return { contents: css ? css.code.trim() : text, loader: "text" };
    });
  },
});

/** @type {(options: import("esbuild").BuildOptions, engine?: Engine) => Promise<import("esbuild").BuildResult>} */
export async function bundle(options, engine) {
  const common = { absWorkingDir: root, bundle: true, target: TARGET, plugins: [sources(engine)] };
  // wasm-bindgen lists a snippet once for each function that it passes straight through.
  /** @type {import("esbuild").BuildOptions["logOverride"]} */
  const logOverride = { "duplicate-object-key": "silent" };
  const result = await build({ ...common, logOverride, ...options, metafile: true });
  reportBundled(Object.keys(result.metafile.inputs));
  return result;
}

/**
 * One minified file, as text. Scripts are classic and ASCII, so that they work from `file://`,
 * from another origin, and in a page of any encoding.
 * @type {(entry: string, engine?: Engine) => Promise<string>}
 */
export async function classicScript(entry, engine) {
  // What the command runs in a child process is bundled as text too.
  const external = entry.startsWith(join(root, "checker")) ? ["node:*"] : [];
  const { outputFiles } = await bundle(
    { entryPoints: [entry], format: "iife", minify: true, write: false, external },
    engine,
  );
  return outputFiles?.[0]?.text ?? "";
}

/** Authors paste this script into posts, where Jekyll would take `{{` and `{%` for its own syntax. */
export async function playerScript() {
  const script = await classicScript("www/player/index.ts", "player");
  return script.replaceAll(/\{(?=[{%])/g, "{ ");
}

/** @param {string} script */
export function inlinable(script) {
  if (/<\/script|<!--/i.test(script)) throw new Error("A script would end its own tag.");
  return script;
}

/** A saved replay, but for its data. */
export const savedViewer = () => withNotices("html", savedPage);

async function savedPage() {
  const parts = {
    "packed-style": await deflated(await classicScript("www/check/saved/saved.css")),
    "packed-script": await deflated(
      await classicScript("www/check/saved/main.ts", "checker saved"),
    ),
    "packed-wasm": packedWasm("checker"),
  };
  const texts = Object.entries(parts).map(
    ([id, packed]) => `<script type="text/plain" id="${id}">${packed}</script>`,
  );
  const script = `<script>${inlinable(await classicScript("www/check/saved/unpack.ts"))}</script>`;
  return readText("www/check/saved/saved.html").replace("<!-- script -->", () =>
    [...texts, script].join("\n"),
  );
}

/** The `blockstep` command, as one module that needs nothing but Node. */
export async function commandScript() {
  const { outputFiles } = await bundle(
    {
      entryPoints: ["checker/cli/main.ts"],
      platform: "node",
      target: "node20",
      format: "esm",
      minify: true,
      write: false,
      banner: { js: "#!/usr/bin/env node" },
    },
    "checker",
  );
  return outputFiles?.[0]?.text ?? "";
}
