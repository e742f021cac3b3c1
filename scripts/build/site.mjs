// Writes dist/: the pages, the player's script, and what loads on demand.
import { chmodSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../setup/system.mjs";
import {
  classicScript,
  commandScript,
  inlinable,
  packedWasm,
  playerScript,
  savedViewer,
} from "./bundle.mjs";
import { librariesIn, noticesOf, PYODIDE_NOTICE, withNotices } from "./notices.mjs";
import { pyodideParts } from "./pyodide.mjs";

const dist = join(root, "dist");

/** @type {(name: string, text: string) => void} */
function write(name, text) {
  mkdirSync(dirname(join(dist, name)), { recursive: true });
  writeFileSync(join(dist, name), text);
}

/** Fails the build if the page no longer has the part. @type {(html: string, part: RegExp, by: string) => string} */
function replacePart(html, part, by) {
  if (!part.test(html)) throw new Error(`A page has nothing that matches ${part}.`);
  return html.replace(part, () => by);
}

/** @param {string} name */
const source = (name) => readFileSync(join(root, "www", name), "utf8");

/** A page's HTML, less the notice for those who open it unbuilt. @param {string} name */
const page = (name) =>
  withPreview(replacePart(source(name), /\s*<!-- unbuilt -->.*?<!-- \/unbuilt -->/s, ""));

/** Most chat apps want a picture's whole address, which only the host knows. @param {string} html */
function withPreview(html) {
  const site = process.env.BLOCKSTEP_URL?.replace(/\/?$/, "/") ?? "";
  return replacePart(html, /(?<=og:image" content=")[^"]*/, `${encodeURI(site)}assets/preview.png`);
}

/** @param {string} script */
const inlineScript = (script) => `<script>${inlinable(script)}</script>`;

/** A script that hands the page some data, as `provide` does. @type {(name: string, data: unknown) => string} */
const providing = (name, data) =>
  `globalThis.blockstepScripts={...globalThis.blockstepScripts,"${name}":${JSON.stringify(data)}}`;

/** Returns the same page as one file. */
async function writeMainPage() {
  const css = await classicScript("www/page/page.css");
  const main = await classicScript("www/page/main.ts", "page fetched");
  const onDemand = {
    "page-wasm": providing("page-wasm", packedWasm("page")),
    share: await classicScript("www/page/share/main.ts"),
    learn: await classicScript("www/page/learn/main.ts"),
    tools: await classicScript("www/page/tools/main.ts"),
  };
  write("assets/page.css", css);
  write("assets/page.js", main);
  for (const [name, script] of Object.entries(onDemand)) write(`assets/${name}.js`, script);
  write("index.html", page("index.html"));

  const everything = [...Object.values(onDemand), main].map(inlineScript).join("\n");
  let oneFile = replacePart(page("index.html"), /<html/, "<html data-one-file");
  oneFile = replacePart(oneFile, /<link rel="stylesheet".*?>/, `<style>${css}</style>`);
  return replacePart(oneFile, /<script src=.*?<\/script>/, everything);
}

export async function buildMainPage() {
  write("blockstep.js", await playerScript());
  write("blockstep-standalone.html", await withNotices("html", writeMainPage));
  write("assets/embed.js", await classicScript("www/player/embed.ts"));
  write("embed.html", withPreview(source("embed.html")));
  cpSync(join(root, "docs", "replay.ko.png"), join(dist, "assets", "preview.png"));
}

async function buildChecker() {
  write("assets/check.css", await classicScript("www/check/check.css"));
  write("assets/check.js", await classicScript("www/check/main.ts", "checker fetched"));
  write("assets/checker-wasm.js", providing("checker-wasm", packedWasm("checker")));
  write(
    "assets/worker.js",
    providing("worker", await classicScript("www/check/sandbox/worker.ts")),
  );
  write("assets/repair.js", await classicScript("www/check/repair/main.ts"));
  write("assets/post.js", await classicScript("www/check/post/main.ts"));
  write("assets/saved.js", providing("saved", await savedViewer()));
  write("check.html", page("check.html"));
  for (const [index, part] of pyodideParts().entries()) {
    const name = `python/part-${index + 1}`;
    write(`assets/${name}.js`, providing(name, part));
  }
}

async function buildCommand() {
  write("blockstep-cli.mjs", await withNotices("script", commandScript));
  chmodSync(join(dist, "blockstep-cli.mjs"), 0o755);
}

export async function buildTheRest() {
  // The main page and the npm package use no library that these do not.
  const { libraries } = await librariesIn(() => buildChecker().then(buildCommand));

  for (const name of ["post.html", "own-canvas.html"])
    write(`examples/${name}`, source(`examples/${name}`));
  cpSync(join(root, "www", "examples", "figures"), join(dist, "examples", "figures"), {
    recursive: true,
  });
  write("examples/own-canvas.js", await classicScript("www/examples/own-canvas.ts", "npm"));
  write("NOTICES.txt", noticesOf(libraries, PYODIDE_NOTICE));
}
