// What it takes to build a C++ solution, or its mutants, and to call it.

import { compileOnce } from "../../processes/compiled.js";
import type { RunnerSetup } from "../../processes/local-runner.js";
import { findTool, runTool } from "../../processes/tools.js";
import type { Job } from "../../protocol/job.js";
import { LANGUAGES } from "../index.js";
import adapter from "./adapter.cpp?text";
import driver from "./driver.cpp?text";

export const FILE = LANGUAGES.cpp.file;
export const INCLUDES = /^[ \t]*#\s*include\s*(<.*>|".*")/gm;
/** An older compiler lacks the first, and older code may use a name that it has taken. */
export const STANDARDS = ["-std=c++20", "-std=c++17"];
/** Hidden, a global named `time` does not replace the function that the libraries call. */
export const ALWAYS = ["-w", "-fvisibility=hidden"];
export const ASSERTIONS = [
  "-D_GLIBCXX_ASSERTIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/** For compilers that lack GCC's header of everything. */
const COMMON_HEADERS =
  "algorithm array bitset cassert climits cmath cstdio cstdlib cstring deque functional iostream " +
  "list map numeric queue set sstream stack string tuple unordered_map unordered_set utility vector";

export const findCompiler = () => findTool("cpp", ["g++", "clang++", "c++"]);

export const includeFlags = ({ sourceFolder = "." }: RunnerSetup) => [
  "-iquote",
  sourceFolder,
  "-idirafter",
  "fallback",
];

/** A refusal is not kept, as the question may only have been cut short. */
const compilersThatPoison = new Set<string>();

/** So that a variable with no value is not 0 by luck. Before GCC 12, it finds what the driver left on the stack. */
export async function poisonFlag(compiler: string, { folder }: RunnerSetup): Promise<string> {
  const flag = "-ftrivial-auto-var-init=pattern";
  if (compilersThatPoison.has(compiler)) return flag;
  const { isDone } = await runTool(compiler, [flag, "-fsyntax-only", "-x", "c++", "-"], folder);
  if (isDone) compilersThatPoison.add(compiler);
  return isDone ? flag : "-O0";
}

export const programNamed = (name: string) => (process.platform === "win32" ? `${name}.exe` : name);

/** A list is its length and then its items. */
const spelt = (value: unknown): string =>
  Array.isArray(value) ? [value.length, ...value.map(spelt)].join(" ") : `${value}`;
export const requestOf = ({ args = [] }: Job) => args.map((value) => `${spelt(value)} ;`).join(" ");

export function adapterFor({ sampleArguments }: RunnerSetup): string {
  const given = sampleArguments.map((_, position) => `blockstep::Argument{${position}}`);
  return adapter.replace("BLOCKSTEP_ARGUMENTS", given.join(", "));
}

export function writeSources(setup: RunnerSetup): void {
  const { folder, code } = setup;
  const headers = COMMON_HEADERS.split(" ").map((name) => `#include <${name}>\n`);
  folder.write(FILE, `${code}\n`);
  const own = [...code.matchAll(INCLUDES)].map(
    // It may be one that the code includes only on another machine.
    ([line, name]) => `#if __has_include(${name})\n${line}\n#endif\n`,
  );
  folder.write("blockstep_headers.h", own.join(""));
  folder.write("fallback/bits/stdc++.h", headers.join(""));
  folder.write("adapter.cpp", adapterFor(setup));
}

export const compileDriver = (compiler: string, standard: string, { folder }: RunnerSetup) =>
  compileOnce(folder, {
    compiler,
    args: [standard, ...ALWAYS, "-c", "driver.cpp"],
    sources: { "driver.cpp": driver },
    made: () => ["driver.o"],
  });
