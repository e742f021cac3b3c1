// The type checker needs the engine's types, which the build writes.
import "./build.mjs";
import { allImports, wrongWay } from "./lint/imports.mjs";
import { lintLanguages } from "./lint/languages.mjs";
import { run, runPackage, stop } from "./setup/system.mjs";
import { ensureRustLinters } from "./setup/toolchain.mjs";

const fixes = process.argv.includes("--fix");
ensureRustLinters();
run("cargo", "fmt", "--all", ...(fixes ? [] : ["--check"]));
const wasm = ["--target", "wasm32-unknown-unknown"];
const only = /** @param {string} features */ (features) => [
  "--no-default-features",
  "--features",
  features,
];
for (const build of [
  ["--workspace", "--all-targets"],
  ["--workspace", "--all-targets", ...wasm],
  only(""),
  [...wasm, ...only("js-stage,talc")],
  [...wasm, ...only("js-simulators")],
]) {
  run("cargo", "clippy", ...build, "--", "-D", "warnings");
}
lintLanguages(fixes);
const biome = fixes ? ["check", "--write"] : ["ci"];
runPackage("@biomejs/biome/bin/biome", ...biome, "--error-on-warnings");
runPackage("typescript/bin/tsc");
// Again without the DOM, which the checker must not need.
runPackage("typescript/bin/tsc", "--project", "checker");

const wrong = wrongWay(allImports()).map((paths) => paths.join(" → "));
if (wrong.length > 0) stop(`imports must run one way:\n${wrong.join("\n")}`);
