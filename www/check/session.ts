// One check of pasted code, from starting its sandbox to the verdict.
import type { Case, Puzzle } from "#engine";
import { PUZZLES } from "../puzzles/index.js";
import { firstBrokenLine } from "./editor.js";
import { fetchPython } from "./sandbox/python-files.js";
import { type Run, Sandbox } from "./sandbox/sandbox.js";
import { type Failure, runSearch } from "./search.js";

/** For one board. Far more than a right solution needs, so that a slow one is not accused. */
const SECONDS = { javascript: 3, python: 10 };
const SECONDS_TO_START = 90;

export type Problem = "syntax" | "load" | "missing" | "stuck" | "needsHttp" | "noRuntime";
export type Progress = {
  state: "loadingPython" | "trying" | "shrinking";
  tried: number;
  share?: number;
};
export type Verdict =
  | { state: "passed"; tried: number }
  | { state: "failed"; failure: Failure<Run> }
  | { state: "problem"; problem: Problem; detail?: string; line?: number };

export interface Check {
  code: string;
  puzzle: Puzzle;
  language: keyof typeof SECONDS;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/** Python takes seconds to start, so it is kept for the next check. */
let idlePython: Sandbox | undefined;

async function start(sandbox: Sandbox, { language, signal, onProgress }: Check): Promise<void> {
  const report = (share: number) =>
    onProgress({ state: "loadingPython", tried: 0, share: share * 0.9 });
  const python = language === "python" ? await fetchPython(signal, report) : undefined;
  const { kind, text } = await sandbox.ask({ type: "start", python }, SECONDS_TO_START);
  if (kind !== "value") throw new Error(text);
}

async function judge(
  sandbox: Sandbox,
  { code, puzzle, language, signal, onProgress }: Check,
): Promise<Verdict> {
  const run = (args?: unknown[]) => sandbox.ask({ type: "run", code, args }, SECONDS[language]);
  const { kind, text, trace } = await run();
  if (kind === "timeout" || kind === "flood") return { state: "problem", problem: "stuck" };
  if (kind !== "value") {
    const line = kind === "syntax" && language === "javascript" ? firstBrokenLine(code) : undefined;
    return {
      state: "problem",
      problem: kind === "syntax" || kind === "missing" ? kind : "load",
      detail: trace ?? text,
      line,
    };
  }
  const { tried, failure } = await runSearch(
    puzzle,
    (board: Case["board"]) => run(PUZZLES[puzzle].judgeArguments(board)),
    {
      signal,
      isFatal: () => !sandbox.isOpen,
      onProgress: (tried, planned, found) =>
        onProgress(
          found
            ? { state: "shrinking", tried }
            : { state: "trying", tried, share: tried / planned },
        ),
    },
  );
  return failure ? { state: "failed", failure } : { state: "passed", tried };
}

/** Once the signal has aborted, the verdict means nothing. */
export async function check(request: Check): Promise<Verdict> {
  const isPython = request.language === "python";
  if (isPython && location.protocol === "file:") return { state: "problem", problem: "needsHttp" };
  const warm = isPython && idlePython?.isOpen ? idlePython : undefined;
  const sandbox = warm ?? new Sandbox();
  const close = () => sandbox.close();
  request.signal.addEventListener("abort", close);
  try {
    if (!warm) await start(sandbox, request);
    if (isPython) idlePython = sandbox;
    return await judge(sandbox, request);
  } catch (error) {
    return { state: "problem", problem: "noRuntime", detail: `${error}` };
  } finally {
    request.signal.removeEventListener("abort", close);
    if (sandbox !== idlePython) close();
  }
}
