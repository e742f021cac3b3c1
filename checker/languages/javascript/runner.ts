// Runs JavaScript much as the judge's Node does.

import { format } from "node-inspect-extracted";
import { type Job, OUTPUT, type Print, type Result, type Runner } from "../../protocol/job.js";
import { outcomeOf, thrown } from "../../protocol/outcome.js";
import { LANGUAGES } from "../index.js";
import { rememberBuiltIns } from "./built-ins.js";
import { Forbidden, forbid, type Modules, processWith, requireFrom } from "./node-like.js";
import { type Instrumented, instrument } from "./recorder/instrument.js";
import { RECORDER } from "./recorder/listing.js";
import { Recorder } from "./recorder/recorder.js";
import { asScript, GUARD, Guard, guarded, syntaxErrorIn } from "./script.js";

const FILE = LANGUAGES.javascript.file;
const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error", "table", "dir", "trace"];

const TEST_GLOBALS = /^ReferenceError: (?:Can't find variable: )?(describe|it|test|expect)\b/;

/** For output that is only counted: about as long, with nothing formatted. */
const roughly = (values: unknown[]) =>
  values.map((value) => (typeof value === "string" ? value : " ")).join(" ");

function causeOf(otherwise: Result["kind"], error: unknown): Result {
  if (error instanceof Forbidden) return { kind: error.kind, text: error.message };
  const { code, permission } = Object(error);
  if (code === "ERR_ACCESS_DENIED")
    return { kind: "unsafe", text: permission === "FileSystemWrite" ? "fs" : `${permission}` };
  const { text } = thrown(error);
  return { kind: otherwise === "load" && TEST_GLOBALS.test(text) ? "tests" : otherwise, text };
}

/** The stack, less the frames that are not the user's. Chromium writes `at f (file:1:2)`, others `f@file:1:2`. */
function failure(otherwise: Result["kind"], error: unknown, code: string): Result {
  const stack = error instanceof Error ? `${error.stack}`.split("\n") : [];
  const lineIn = (frame = "") => Number(frame.split(`${FILE}:`)[1]?.split(":")[0]) || undefined;
  // The line after the file's last is ours.
  const lastLine = code.split("\n").length;
  const frames = stack.filter(
    (frame) => frame.length < 300 && (lineIn(frame) ?? Number.NaN) <= lastLine,
  );
  const { kind, text } = causeOf(otherwise, error);
  return {
    kind,
    text,
    line: lineIn(frames[0]),
    trace: frames.length > 0 ? [text, ...frames].join("\n") : undefined,
  };
}

/** `length` stops at a default or a rest, and `arguments` takes any number. Only a plain list is exact. */
function parametersOf(solution: { length: number }): Result["takes"] {
  const source = Function.prototype.toString.call(solution);
  const isPlain = /^[^(]*\([\w\s,$]+\)/.test(source) && !source.includes("arguments");
  // It may have one more than it is given, to use as a variable.
  return isPlain ? [Math.max(solution.length - 1, 1), solution.length] : undefined;
}

interface Program {
  /** Evaluates to a function of the recorder and the guard, which runs the file and returns `solution`. */
  text: string;
  recorded?: Instrumented;
}

let latest: { key: string; program: Program } | undefined;

/** Throws a syntax error. The same code is run on board after board, so the latest is kept. */
function programFor({ code: source, record, turns, skipsOwnCalls = false }: Job): Program {
  const key = JSON.stringify([source, record?.isDetailed, Boolean(turns), skipsOwnCalls]);
  if (latest?.key === key) return latest.program;
  const { code, requires } = asScript(source);
  const recorded = record && instrument(code, record.isDetailed);
  const body = guarded(recorded?.code ?? code, Boolean(turns), skipsOwnCalls);
  Function(body);
  const file = `function(){${body}\n;return typeof solution === "function" ? solution : undefined}`;
  const text = `(function(${RECORDER},${GUARD}){${requires}return(${file})()})\n//# sourceURL=${FILE}`;
  latest = { key, program: { text, recorded } };
  return latest.program;
}

export function javascriptRunner(print: Print, modules: Modules): Runner {
  let shown = false;
  let recorder: Recorder | undefined;
  let recorded = 0;
  let written = 0;
  const write = (text: unknown) => {
    written += `${text}`.length;
    // The runner would be killed for printing more, and its recording lost.
    if (written > OUTPUT.flood) throw new Error("Too much output.");

    print(`${text}`, shown);
    if (recorded < OUTPUT.kept) recorder?.print(`${text}`.slice(0, OUTPUT.kept));
    recorded += shown ? `${text}`.length : 0;
  };
  const log = (...values: unknown[]) => write(`${shown ? format(...values) : roughly(values)}\n`);
  const process = processWith(write);
  // biome-ignore lint/security/noGlobalEval: running pasted code is this worker's job
  const evaluate = globalThis.eval;
  const restoreBuiltIns = rememberBuiltIns();

  return async (job) => {
    const { code: source, args, record, turns, isQuiet, mutant } = job;
    restoreBuiltIns();
    Object.assign(console, Object.fromEntries(CONSOLE_METHODS.map((name) => [name, log])));
    const module: { exports: { solution?: unknown } } = { exports: {} };
    Object.assign(globalThis, {
      module,
      exports: module.exports,
      require: (id: string) => requireFrom(modules, id),
      prompt: forbid("input", "prompt"),
      process,
      global: globalThis,
      __filename: FILE,
      __dirname: ".",
    });
    shown = false;
    recorded = 0;
    written = 0;
    let program: Program;
    try {
      program = programFor(job);
    } catch (error) {
      return { ...thrown(error), kind: "syntax", ...(!mutant && syntaxErrorIn(source)) };
    }
    recorder = record && program.recorded && new Recorder(program.recorded, record);
    const guard = new Guard();
    if (mutant) {
      guard.turns = mutant.turns;
      guard.deadline = performance.now() + 1000 * mutant.seconds;
    }
    const overrun = (): Result | false =>
      written > OUTPUT.flood
        ? { kind: "flood", text: "" }
        : guard.turns < 0 && { kind: "timeout", text: "", turns };

    let solution: unknown;
    try {
      if (!args && turns) guard.turns = turns;
      solution =
        evaluate(program.text)(recorder, guard) ?? module.exports.solution ?? module.exports;
    } catch (error) {
      return overrun() || failure("load", error, source);
    }
    if (typeof solution !== "function") return { kind: "missing", text: "" };
    if (!args) return overrun() || { kind: "value", text: "", takes: parametersOf(solution) };

    shown = !isQuiet;
    guard.loaded();
    if (turns) guard.turns = turns;
    recorder?.start();
    const recordings = (error?: unknown) => ({
      costliest: record?.isTimed ? recorder?.stopwatch.costliest() : undefined,
      recording: recorder?.finish(error),
    });
    try {
      const outcome = outcomeOf(await solution(...args));
      return { ...(overrun() || outcome), ...recordings() };
    } catch (error) {
      return { ...(overrun() || failure("threw", error, source)), ...recordings(error) };
    }
  };
}
