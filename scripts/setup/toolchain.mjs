// Installs what is missing, says so, and does nothing the next time.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  cache,
  forThisSystem,
  output,
  readText,
  root,
  run,
  say,
  stop,
  succeeds,
  which,
} from "./system.mjs";

const WASM = "wasm32-unknown-unknown";
/** conda-forge has the wasm target for only some versions. */
const CONDA_RUST = "1.96.0";
const toolsTarget = join(cache, "tools");
const condaPrefix = join(cache, "rust");

/** @param {string} path */
const readJson = (path) => JSON.parse(readText(path));

function ensureNodePackages() {
  const locked = readJson("package-lock.json").packages;
  const installed = Object.keys(locked[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return (
      existsSync(join(root, manifest)) && readJson(manifest).version === locked[folder].version
    );
  });
  if (installed) return;
  say("installing the npm packages");
  const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];
  // Without --ignore-scripts, npm would run `postprepare`, and so this, again.
  run(...npm, "ci", "--ignore-scripts", "--include=dev");
}

function hasWasmTarget() {
  return existsSync(output("rustc", "--print", "target-libdir", "--target", WASM) ?? "");
}

function ensureWasmTarget() {
  if (hasWasmTarget()) return;
  const micromamba = which("micromamba");
  if (which("rustup")) {
    say(`installing the ${WASM} target with rustup`);
    // Behind some proxies rustup hangs instead of failing.
    const timeout = micromamba ? 45_000 : 600_000;
    succeeds(["rustup", "target", "add", WASM], { timeout, killSignal: "SIGKILL" });
    if (hasWasmTarget()) return;
  }
  if (micromamba) {
    say(`installing Rust ${CONDA_RUST} with its wasm target by micromamba, in ${condaPrefix}`);
    rmSync(condaPrefix, { recursive: true, force: true });
    const packages = [
      `rust=${CONDA_RUST}`,
      `rust-std-${WASM}=${CONDA_RUST}`,
      "wasm-pack",
      "geckodriver",
    ];
    run(micromamba, "create", "-y", "-q", "-p", condaPrefix, "-c", "conda-forge", ...packages);
    if (hasWasmTarget()) return;
  }
  stop(
    `Rust's wasm target is missing. Install rustup (https://rustup.rs), then run: rustup target add ${WASM}`,
  );
}

function checkLinker() {
  const folder = join(root, "target", "linker-check");
  if (existsSync(join(folder, "passed"))) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "main.rs"), "fn main() {}");
  if (output("rustc", join(folder, "main.rs"), "--out-dir", folder) === undefined) {
    const install = forThisSystem({
      linux: "sudo apt-get install build-essential",
      darwin: "xcode-select --install",
      win32:
        'winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"',
    });
    stop(`Rust needs a linker, and none works here. Run: ${install}`);
  }
  writeFileSync(join(folder, "passed"), "");
}

/** From the versions in scripts/tools/Cargo.lock. Cargo does nothing the next time. @param {string[]} packages */
function buildTools(...packages) {
  const where = ["--manifest-path", "scripts/tools/Cargo.toml", "--target-dir", toolsTarget];
  const chosen = packages.flatMap((name) => ["--package", name]);
  run("cargo", "build", "--quiet", "--locked", "--bins", ...where, ...chosen);
}

/** The program that writes the wasm's glue. */
export function bindgen() {
  buildTools("bindgen");
  return join(toolsTarget, "debug", "bindgen");
}

/** Afterwards this process's PATH has cargo with the wasm target. */
export function ensureBuildTools() {
  const folders = [
    join(toolsTarget, "debug"),
    join(condaPrefix, "bin"),
    join(condaPrefix, "Library", "bin"),
  ];
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
  ensureNodePackages();
  ensureWasmTarget();
  checkLinker();
}

export function ensureWasmPack() {
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readText("Cargo.lock"))?.[1];
  // wasm-pack runs the tests with wasm-bindgen's program, which must match the crate exactly.
  const hasRunner = output("wasm-bindgen", "--version")?.split(" ")[1] === version;
  if (hasRunner && which("wasm-pack")) return;
  say(`building the wasm tests' tools in ${toolsTarget}; this takes a few minutes, once`);
  if (!hasRunner) buildTools("wasm-bindgen-cli");
  if (!which("wasm-pack")) buildTools("wasm-pack");
}

export function ensureRustLinters() {
  if (output("cargo", "fmt", "--version") && output("cargo", "clippy", "--version")) return;
  say("installing rustfmt and clippy");
  run("rustup", "component", "add", "rustfmt", "clippy");
}

/** Installs the linters that come from PyPI. Returns where each is. @returns {(name: string) => string} */
export function ensurePythonTools() {
  const requirements = "scripts/lint/requirements.txt";
  const folder = join(cache, "linters");
  const isWindows = process.platform === "win32";
  const tool = /** @param {string} name */ (name) =>
    join(folder, isWindows ? "Scripts" : "bin", name);
  const stamp = join(folder, "installed.txt");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === readText(requirements)) return tool;
  say(`installing ruff, mypy and clang-format in ${folder}`);
  run(isWindows ? "py" : "python3", "-m", "venv", "--clear", folder);
  run(tool("python"), "-m", "pip", "install", "--quiet", "--requirement", requirements);
  writeFileSync(stamp, readText(requirements));
  return tool;
}
