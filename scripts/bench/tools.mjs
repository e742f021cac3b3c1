// What the benchmarks share.
import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { bundle } from "../build/bundle.mjs";
import { serve } from "../serve.mjs";
import { launchOptions } from "../setup/browser.mjs";
import { root } from "../setup/system.mjs";

/** @type {(values: number[], share?: number) => number} */
export function percentile(values, share = 0.5) {
  return (
    values.toSorted((a, b) => a - b)[
      Math.min(Math.floor(values.length * share), values.length - 1)
    ] ?? Number.NaN
  );
}

/** @type {(value: number) => number} */
export const rounded = (value) => Number(value.toPrecision(3));

/** In milliseconds. @param {() => unknown} work */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** What one of the engine's ignored tests prints, in lines of `row` and tabs. @param {string} test */
export function rowsOfRustTest(test) {
  const args = [
    "test",
    "--release",
    "-p",
    "blockstep-checker",
    test,
    "--",
    "--ignored",
    "--nocapture",
  ];
  const printed = execFileSync("cargo", args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  return [...printed.matchAll(/row\t(.*)/g)].map(([, row = ""]) => row.split("\t"));
}

/** A module that uses the checker's own parts, as the unit tests do. @param {string} entry */
export async function inProcess(entry) {
  const outfile = join(root, "target", "bench", basename(entry));
  await bundle(
    {
      entryPoints: [entry],
      outfile,
      format: "esm",
      platform: "node",
      target: "node20",
      packages: "external",
    },
    "checker",
  );
  return import(pathToFileURL(outfile).href);
}

/** Notes the memory of the next wasm instance in `wasmMemory`, which the package does not export. */
export function spyOnMemory() {
  const { instantiate } = WebAssembly;
  /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<unknown>} */
  const spy = async (bytes, imports) => {
    const made = await instantiate(bytes, imports);
    // Node compiles wasm of its own too, from a module and not from bytes.
    if (made.instance) Object.assign(globalThis, { wasmMemory: made.instance.exports.memory });
    return made;
  };
  Object.assign(WebAssembly, { instantiate: spy });
}

export const wasmMebibytes = () =>
  Reflect.get(globalThis, "wasmMemory").buffer.byteLength / 2 ** 20;

/** The built package, as a user imports it. @returns {Promise<typeof import("blockstep")>} */
export async function builtPackage() {
  spyOnMemory();
  const blockstep = await import(pathToFileURL(join(root, "lib", "index.js")).href);
  await blockstep.default();
  return blockstep;
}

/**
 * Runs `work` in a new browser, at an address within `dist`.
 * @template Result
 * @param {string} path
 * @param {(page: import("@playwright/test").Page) => Promise<Result>} work
 */
export async function onPage(path, work) {
  const server = await serve(join(root, "dist"));
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 960 }, locale: "en-US" });
    await page.addInitScript(spyOnMemory);
    await page.goto(`${server.url}${path}`);
    return await work(page);
  } finally {
    await browser.close();
    server.close();
  }
}

/**
 * Runs `work` in a new page that has loaded the embedded player's script, or the full page.
 * @template Result
 * @param {"embed.html" | "index.html"} file
 * @param {(page: import("@playwright/test").Page) => Promise<Result>} work
 */
export function inBrowser(file, work) {
  return onPage(`${file}#board=AB/CD`, async (page) => {
    await page.evaluate(async () => {
      const player = document.querySelector("blockstep-player");
      await player?.ready;
      // This makes the canvas 700 px square.
      player?.setAttribute("style", "width: 722px; height: 854px");
    });
    return work(page);
  });
}
