// Runs JavaScript much as the judge's Node does.

import { instrument, RECORDER, syntaxErrorLine } from "../../replay/record/instrument.js";
import { Recorder } from "../../replay/record/recorder.js";
import { outcomeOf, show, thrown } from "../outcome.js";
import { OUTPUT, type Print, type Result, type Runner } from "./protocol.js";

export const FILE = "solution.js";
const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error", "table", "dir", "trace"];

const format = (...values: unknown[]) =>
  values.map((value) => (typeof value === "string" ? value : show(value))).join(" ");

/** Thrown in place of what a solution may not do here. */
class Forbidden extends Error {
  constructor(
    readonly kind: "input" | "exit",
    call: string,
  ) {
    super(call);
  }
}

/** The stack, less the frames that are not the user's. Chromium writes `at f (file:1:2)`, others `f@file:1:2`. */
function failure(otherwise: Result["kind"], error: unknown): Result {
  const stack = error instanceof Error ? `${error.stack}`.split("\n") : [];
  const frames = stack.filter((line) => line.includes(`${FILE}:`) && line.length < 300);
  const { kind, text } =
    error instanceof Forbidden
      ? { kind: error.kind, text: error.message }
      : { kind: otherwise, text: thrown(error).text };
  const line = Number(frames[0]?.split(`${FILE}:`)[1]?.split(":")[0]) || undefined;
  return { kind, text, line, trace: frames.length > 0 ? [text, ...frames].join("\n") : undefined };
}

/** The author's own checks are not ours to judge, so every assertion passes. */
const lenientAssert: unknown = new Proxy(() => {}, { get: () => lenientAssert });

const forbid = (kind: Forbidden["kind"], call: string) => () => {
  throw new Forbidden(kind, call);
};

/** Node's own modules, where there are any. */
type Modules = (name: string) => object;

function withoutInput(fs: { readFileSync?(...given: unknown[]): unknown } = {}): object {
  const readFileSync = (file: unknown, options: unknown) =>
    file === 0 || file === "/dev/stdin" || !fs.readFileSync
      ? forbid("input", "fs.readFileSync")()
      : fs.readFileSync(file, options);
  return { ...fs, readFileSync };
}

function requireFrom(modules: Modules | undefined, id: string): unknown {
  const name = id.replace(/^node:/, "");
  if (name.startsWith("assert")) return lenientAssert;
  if (name === "readline") return { createInterface: forbid("input", "readline") };
  if (name === "fs") return withoutInput(modules?.(id));
  if (modules) return modules(id);
  if (name === "util") return { format, inspect: show };
  throw new Error(`The module "${id}" is not available here.`);
}

export function javascriptRunner(print: Print, modules?: Modules): Runner {
  let shown = false;
  let recorder: Recorder | undefined;
  let recorded = 0;
  const write = (text: unknown) => {
    print(`${text}`, shown);
    if (recorded < OUTPUT.kept) recorder?.print(`${text}`.slice(0, OUTPUT.kept));
    recorded += shown ? `${text}`.length : 0;
  };
  const log = (...values: unknown[]) => write(`${format(...values)}\n`);
  const process = {
    env: {},
    argv: [],
    stdout: { write },
    stdin: { fd: 0, on: forbid("input", "process.stdin"), read: forbid("input", "process.stdin") },
    exit: forbid("exit", "process.exit"),
  };
  // biome-ignore lint/security/noGlobalEval: running pasted code is this worker's job
  const evaluate = globalThis.eval;
  const builtIn = new Set(Reflect.ownKeys(globalThis));

  return async ({ code: source, args, record }) => {
    // Variables that were assigned without being declared outlive their run.
    for (const name of Reflect.ownKeys(globalThis))
      if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
    Object.assign(console, Object.fromEntries(CONSOLE_METHODS.map((name) => [name, log])));
    const module: { exports: { solution?: unknown } } = { exports: {} };
    Object.assign(globalThis, {
      module,
      exports: module.exports,
      require: (id: string) => requireFrom(modules, id),
      prompt: forbid("input", "prompt"),
      process,
      global: globalThis,
    });
    let code = source.replace(/^export (default )?/gm, "");
    let solution: unknown;
    shown = false;
    try {
      const program = record && instrument(code);
      recorder = program && new Recorder(program, record);
      recorded = 0;
      code = program?.code ?? code;
      if (!args || record) Function(code);
    } catch (error) {
      return { ...thrown(error), kind: "syntax", line: syntaxErrorLine(code) };
    }
    try {
      const find = 'typeof solution === "function" ? solution : undefined';
      solution =
        evaluate(
          `(function(${record ? RECORDER : ""}){${code}\n;return ${find}})\n//# sourceURL=${FILE}`,
        )(recorder) ??
        module.exports.solution ??
        module.exports;
    } catch (error) {
      return failure("load", error);
    }
    if (typeof solution !== "function") return { kind: "missing", text: "" };
    shown = true;
    recorder?.start();
    try {
      return { ...outcomeOf(args && (await solution(...args))), recording: recorder?.finish() };
    } catch (error) {
      return { ...failure("threw", error), recording: recorder?.finish(error) };
    }
  };
}
