// The page's own runners and recorders, in Node, and the solutions in tests/solutions.

import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";
import { generate, readPlain } from "#engine";
import { examine } from "../../checker/examine.ts";
import { LANGUAGES } from "../../checker/languages/index.ts";
import { pageModules } from "../../checker/languages/javascript/page-modules.ts";
import { javascriptRunner } from "../../checker/languages/javascript/runner.ts";
import { runnerIn } from "../../checker/languages/python/in-page.ts";
import { argumentsFor } from "../../checker/protocol/signatures.ts";
import { record } from "../../checker/record.ts";
import { loadEngine } from "../../src/js/engine.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";

// Node 20 may otherwise abort inside Pyodide, when it deoptimises a caller of its wasm.
setFlagsFromString("--no-turbo-inline-js-wasm-calls");
await loadEngine();
export const pyodide = await loadPyodide();

/** What the solutions have printed, for a test to read and to empty. */
export const output = [];
const print = (text, isShown) => isShown && output.length < 100 && output.push(text);
const runPython = runnerIn(pyodide, print);
const runInJavascript = javascriptRunner(print, pageModules(assert));

/** The runner takes over the globals that a solution sees, and here the test runner needs them back. */
async function runJavascript(job) {
  const { process } = globalThis;
  const methods = { ...console };
  try {
    // A worker is sent a copy, and a solution may change its board.
    const args = job.args?.map((given) => (Array.isArray(given) ? structuredClone(given) : given));
    return await runInJavascript({ ...job, args });
  } finally {
    Object.assign(globalThis, { process });
    Object.assign(console, methods);
  }
}

export const RUNNERS = { js: runJavascript, py: async (job) => runPython(job) };

const EVERY_SOLUTION = Object.keys(PUZZLES).flatMap((puzzle) =>
  readdirSync(`tests/solutions/${puzzle}`).map((file) => ({
    name: `${puzzle}/${file}`,
    puzzle,
    language: file.split(".")[1],
    code: readFileSync(`tests/solutions/${puzzle}/${file}`, "utf8"),
  })),
);

export const EVERY_STYLE = EVERY_SOLUTION.filter(({ language }) => language in RUNNERS);
/** Those that say how their board is read, for the witness. */
export const SOLUTIONS = EVERY_STYLE.filter(({ code }) => code.includes("upright:"));
export const JAVA_SOLUTIONS = EVERY_SOLUTION.filter(({ language }) => language === "java");

/** Seeded boards of several sizes, smallest first, and then the official examples. */
export function boardsOf(puzzle, count) {
  const generated = Array.from({ length: count }, (_, seed) => {
    const side = 4 + Math.floor((4 * seed) / count);
    const { hasPieces } = PUZZLES[puzzle];
    const [rows, cols] = hasPieces ? [side, side] : [side - (seed % 3), side - 1 + (seed % 2)];
    return generate(puzzle, rows, cols, hasPieces ? side : 2 + (seed % 2), seed % 4 === 3, seed);
  });
  const official = PUZZLES[puzzle].samples
    .filter(({ isOfficial }) => isOfficial)
    .map(({ board }) => board);
  return [...generated, ...official].map((board) => readPlain(board, puzzle));
}

/** `run` is a runner, or a language that has one. `known` is what a plain run gives. */
export async function replayOf(run, code, board, known) {
  const subject = typeof board === "string" ? readPlain(board) : board;
  const runner = RUNNERS[run] ?? run;
  const outcome =
    known ?? (await runner({ code, args: argumentsFor(subject.puzzle, subject.board) }));
  const { replay, facts, noReplay, printed } = await record(runner, code, subject, outcome);
  return {
    replay,
    subject,
    outcome,
    noReplay,
    printed,
    isCut: facts?.isCut,
    summary: replay?.summary(),
  };
}

const IDS = { py: "python", js: "javascript" };

export const verdictOn = (language, code, puzzle = "friends4", run = RUNNERS[language]) =>
  examine({ code, puzzle, run, language: LANGUAGES[IDS[language]], onProgress() {} });
