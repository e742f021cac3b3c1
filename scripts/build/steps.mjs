// The build, in the order in which a person needs its parts.
import { join } from "node:path";
import { root, say } from "../setup/system.mjs";
import { ensureBuildTools } from "../setup/toolchain.mjs";
import { stampOf } from "./stamp.mjs";
import { buildEngines } from "./wasm.mjs";

/** These need npm packages that the set-up may only just have installed. */
const site = () => import("./site.mjs");
const npmPackage = () => import("./package.mjs");

const SHARED = [
  "src/js",
  "src/web",
  "www",
  "checker",
  "scripts/build",
  "package.json",
  "package-lock.json",
];

/** @typedef {[what: string, make: () => unknown]} Step */

/**
 * Bundles, unless `made` is as its scripts and its engines would make it.
 * @type {(made: string, engines: import("./wasm.mjs").Build[], make: () => Promise<void>) => Step[1]}
 */
const bundling = (made, engines, make) => async () => {
  const paths = [...SHARED, "docs/replay.ko.png", ...engines.map((name) => `target/wasm/${name}`)];
  const inputs = { paths, except: /^checker\/engine\/|\.rs$/ };
  const stamp = stampOf(join(root, made), inputs, process.env.BLOCKSTEP_URL);
  if (stamp.isFresh) return;
  await make();
  stamp.write();
};

/** @type {Step} */
const TOOLS = ["Rust's wasm target and the npm packages", ensureBuildTools];
/** @type {Step} */
const MAIN_PAGE = [
  "the main page",
  bundling("dist/index.html", ["player", "page"], async () => (await site()).buildMainPage()),
];

/** @type {Step[]} */
export const FIRST_PAGE = [
  TOOLS,
  ["the engines of the player and the main page", () => buildEngines("player", "page")],
  MAIN_PAGE,
];

/** @type {Step[]} */
export const EVERYTHING = [
  TOOLS,
  ["the four engines", () => buildEngines("player", "page", "checker", "npm")],
  MAIN_PAGE,
  [
    "the checker's page, the command and the examples",
    bundling("dist/NOTICES.txt", ["checker", "npm"], async () => (await site()).buildTheRest()),
  ],
  [
    "the npm package",
    bundling("lib/index.js", ["player", "checker", "npm"], async () =>
      (await npmPackage()).buildPackage(),
    ),
  ],
];

/** @param {Step[]} steps */
export async function take(steps) {
  for (const [index, [what, make]] of steps.entries()) {
    say(`[${index + 1}/${steps.length}] ${what}`);
    await make();
  }
}
