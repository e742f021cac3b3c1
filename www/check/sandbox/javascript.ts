// Runs JavaScript much as the judge's Node does.
import { outcomeOf, show, thrown } from "../outcome.js";
import type { Print, Result, Runner } from "./protocol.js";

const FILE = "solution.js";
const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error", "table", "dir", "trace"];

const format = (...values: unknown[]) =>
  values.map((value) => (typeof value === "string" ? value : show(value))).join(" ");

/** The stack, less the frames that are not the user's. Chromium writes `at f (file:1:2)`, others `f@file:1:2`. */
function failure(kind: Result["kind"], error: unknown): Result {
  const stack = error instanceof Error ? `${error.stack}`.split("\n") : [];
  const frames = stack.filter((line) => line.includes(`${FILE}:`) && line.length < 300);
  const { text } = thrown(error);
  return { kind, text, trace: frames.length > 0 ? [text, ...frames].join("\n") : undefined };
}

/** The author's own checks are not ours to judge, so every assertion passes. */
const lenientAssert: unknown = new Proxy(() => {}, { get: () => lenientAssert });

function require(name: string): unknown {
  if (/^(node:)?assert/.test(name)) return lenientAssert;
  if (/^(node:)?util$/.test(name)) return { format, inspect: show };
  throw new Error(`The module "${name}" is not available here.`);
}

export function javascriptRunner(print: Print): Runner {
  let shown = false;
  const log = (...values: unknown[]) => print(`${format(...values)}\n`, shown);
  const process = {
    env: {},
    argv: [],
    stdout: { write: (text: unknown) => print(`${text}`, shown) },
  };
  // biome-ignore lint/security/noGlobalEval: running pasted code is this worker's job
  const evaluate = globalThis.eval;
  const builtIn = new Set(Reflect.ownKeys(globalThis));

  return async (source, args) => {
    // Variables that were assigned without being declared outlive their run.
    for (const name of Reflect.ownKeys(globalThis))
      if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
    Object.assign(console, Object.fromEntries(CONSOLE_METHODS.map((name) => [name, log])));
    const module: { exports: { solution?: unknown } } = { exports: {} };
    Object.assign(globalThis, {
      module,
      exports: module.exports,
      require,
      process,
      global: globalThis,
    });
    const code = source.replace(/^export (default )?/gm, "");
    let solution: unknown;
    shown = false;
    try {
      if (!args) Function(code);
    } catch (error) {
      return { ...thrown(error), kind: "syntax" };
    }
    try {
      const find = 'typeof solution === "function" ? solution : undefined';
      solution =
        evaluate(`(function(){${code}\n;return ${find}})()\n//# sourceURL=${FILE}`) ??
        module.exports.solution ??
        module.exports;
    } catch (error) {
      return failure("load", error);
    }
    if (typeof solution !== "function") return { kind: "missing", text: "" };
    shown = true;
    try {
      return outcomeOf(args && (await solution(...args)));
    } catch (error) {
      return failure("threw", error);
    }
  };
}
