// Writes dist/: the pages, the player's script, and what loads on demand.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../setup/system.mjs";
import { classicScript } from "./bundle.mjs";
import { notices } from "./notices.mjs";

const dist = join(root, "dist");
/** @type {string[]} */
const PYODIDE_FILES = JSON.parse(
  readFileSync(join(root, "www/check/sandbox/pyodide-files.json"), "utf8"),
);

/** @type {(name: string, text: string) => void} */
function write(name, text) {
  mkdirSync(dirname(join(dist, name)), { recursive: true });
  writeFileSync(join(dist, name), text);
}

/** A page's HTML, less the notice for those who open it unbuilt. @param {string} name */
function page(name) {
  return readFileSync(join(root, "www", name), "utf8").replace(
    /\s*<!-- unbuilt -->.*?<!-- \/unbuilt -->/gs,
    "",
  );
}

/** @param {string} script */
function inlineScript(script) {
  if (/<\/script|<!--/i.test(script)) throw new Error("A script would end its own tag.");
  return `<script>${script}</script>`;
}

async function playerScript() {
  const script = await classicScript("www/package/player.ts", "player");
  // At the very end, the wasm's base64 shares no gzip block with code, which saves 1.5 KB.
  const [wasm = ""] = script.match(/"[\w+/=]{9999,}"/) ?? [];
  const moved = `(()=>{${script.replace(wasm, "packedWasm()")}function packedWasm(){return${wasm}}})();\n`;
  // Authors paste this script into posts, where Jekyll would take `{{` for its own syntax.
  return moved.replaceAll(/\{(?=[{%])/g, "{ ");
}

export async function buildSite() {
  rmSync(dist, { recursive: true, force: true });
  write("blockstep.js", await playerScript());

  const css = await classicScript("www/page/page.css");
  const main = await classicScript("www/page/main.ts", "full");
  const onDemand = {
    share: await classicScript("www/share/main.ts"),
    tools: await classicScript("www/tools/main.ts"),
  };
  write("assets/page.css", css);
  write("assets/page.js", main);
  for (const [name, script] of Object.entries(onDemand)) write(`assets/${name}.js`, script);
  write("index.html", page("index.html"));

  const everything = [...Object.values(onDemand), main].map(inlineScript).join("\n");
  const oneFile = page("index.html")
    .replace("<html", "<html data-one-file")
    .replace(/<link rel="stylesheet".*?>/, () => `<style>${css}</style>`)
    .replace(/<script src=.*?<\/script>/, () => everything);
  write("blockstep-standalone.html", oneFile);

  write("assets/embed.js", await classicScript("www/player/embed.ts"));
  write("embed.html", page("embed.html"));

  write("assets/check.css", await classicScript("www/check/check.css"));
  write("assets/check.js", await classicScript("www/check/main.ts", "full"));
  write("check.html", page("check.html"));
  for (const file of PYODIDE_FILES) {
    cpSync(join(root, "node_modules", "pyodide", file), join(dist, "assets", "pyodide", file));
  }

  for (const name of ["post.html", "own-canvas.html"])
    write(`examples/${name}`, page(`examples/${name}`));
  write("examples/own-canvas.js", await classicScript("www/examples/own-canvas.ts", "full"));
  write("NOTICES.txt", notices());
}
