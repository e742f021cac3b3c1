// The product's Python, Java and C++: their formatters, and their checkers' warnings as errors.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readText, root, run } from "../setup/system.mjs";
import { ensurePythonTools } from "../setup/toolchain.mjs";

const scratch = join(root, "target", "lint");

/** @type {(folder: string, ending: string) => string[]} */
const filesIn = (folder, ending) =>
  readdirSync(join(root, "checker/languages", folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => `checker/languages/${folder}/${name}`);

/** A harness compiles only once the page has filled it in. @param {string} file */
function filledIn(file) {
  const filled = join(scratch, basename(file));
  const source = readText(file).replace("/* is it Friends 4 Block? */", "true");
  writeFileSync(filled, source.replace("/* the cases */", '"4 AA/AA"'));
  return filled;
}

/** @param {boolean} fixes Whether to format the files, and not only to check them. */
export function lintLanguages(fixes) {
  const tool = ensurePythonTools();
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });

  const python = "checker/languages/python";
  run(tool("ruff"), "format", "--no-cache", ...(fixes ? [] : ["--check"]), python);
  run(tool("ruff"), "check", "--no-cache", ...(fixes ? ["--fix"] : []), python);
  const cache = join(root, "target", "mypy");
  run(tool("mypy"), "--strict", "--cache-dir", cache, `${python}/blockstep_runner`);

  const java = ["host", "recorder", "rewriter"].flatMap((part) => filesIn(`java/${part}`, ".java"));
  const cpp = ["adapter", "driver", "turns"].map((name) => `checker/languages/cpp/${name}.cpp`);
  run(tool("clang-format"), ...(fixes ? ["-i"] : ["--dry-run", "--Werror"]), ...java, ...cpp);

  const javac = ["javac", "-Xlint:all", "-Werror", "-encoding", "UTF-8", "-d", scratch];
  run(...javac, ...java, filledIn("checker/languages/java/BlockstepCheck.java"));
  for (const model of filesIn("java/models", ".java")) run(...javac, model);

  // The adapter and the harness each include a solution.
  const solution =
    "#include <string>\n#include <vector>\nint solution(int, int, std::vector<std::string>) { return 0; }\n";
  for (const name of ["solution.cpp", "blockstep_solution.cpp"])
    writeFileSync(join(scratch, name), solution);
  writeFileSync(join(scratch, "blockstep_headers.h"), "");
  const given = [0, 1, 2].map((position) => `blockstep::Argument{${position}}`);
  const warnings = ["-std=c++17", "-fsyntax-only", "-Wall", "-Wextra", "-Werror"];
  const harness = filledIn("checker/languages/cpp/blockstep_check.cpp");
  run("g++", ...warnings, "-I", scratch, `-DBLOCKSTEP_ARGUMENTS=${given}`, ...cpp, harness);
}
