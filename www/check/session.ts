// One check of pasted code, or one run on a chosen board, from loading it to the verdict.
import type { Case, Puzzle } from "#engine";
import { loadEngine } from "../common/engine.js";
import { PUZZLES } from "../puzzles/index.js";
import { type Recordings, record, type Subject } from "../replay/record.js";
import { firstBrokenLine } from "./editor.js";
import { type RunnableLanguage, Runtime } from "./runtime.js";
import type { Run } from "./sandbox/sandbox.js";
import { type Failure, runSearch } from "./search.js";

export type Problem = "syntax" | "load" | "missing" | "stuck" | "needsHttp" | "noRuntime";
export type Progress = {
  state: "loadingPython" | "trying" | "shrinking" | "recording";
  tried?: number;
  share?: number;
};
export type Verdict =
  | { state: "passed"; tried: number }
  | { state: "failed"; subject: Failure<Run>; recordings: Recordings<Run> }
  | { state: "ran"; subject: Subject; recordings: Recordings<Run> }
  | { state: "problem"; problem: Problem; detail?: string; line?: number };

export interface Check {
  code: string;
  puzzle: Puzzle;
  language: RunnableLanguage;
  /** The one board to run it on, in place of the search. */
  subject?: Subject;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

async function problemLoading(
  { run }: Runtime,
  { code, language }: Check,
): Promise<Verdict | undefined> {
  const { kind, text, trace, line } = await run({ code });
  if (kind === "value") return undefined;
  if (kind === "timeout" || kind === "flood") return { state: "problem", problem: "stuck" };
  return {
    state: "problem",
    problem: kind === "syntax" || kind === "missing" ? kind : "load",
    detail: trace ?? text,
    line: kind === "syntax" && language === "javascript" ? firstBrokenLine(code) : line,
  };
}

async function search(
  runtime: Runtime,
  { code, puzzle, signal, onProgress }: Check,
): Promise<Verdict> {
  const attempt = (board: Case["board"]) =>
    runtime.run({ code, args: PUZZLES[puzzle].judgeArguments(board) });
  const { tried, failure } = await runSearch(puzzle, attempt, {
    signal,
    isFatal: () => !runtime.isOpen,
    onProgress: (tried, planned, found) =>
      onProgress(
        found ? { state: "shrinking" } : { state: "trying", tried, share: tried / planned },
      ),
  });
  if (!failure) return { state: "passed", tried };
  onProgress({ state: "recording" });
  return {
    state: "failed",
    subject: failure,
    recordings: await record(runtime.run, code, failure, failure.outcome),
  };
}

async function runOn(
  subject: Subject,
  runtime: Runtime,
  { code, onProgress }: Check,
): Promise<Verdict> {
  onProgress({ state: "recording" });
  await loadEngine();
  return { state: "ran", subject, recordings: await record(runtime.run, code, subject) };
}

/** Once the signal has aborted, the verdict means nothing. */
export async function check(request: Check): Promise<Verdict> {
  const { language, subject, signal, onProgress } = request;
  if (language === "python" && location.protocol === "file:")
    return { state: "problem", problem: "needsHttp" };
  const runtime = new Runtime(language, signal, (share) =>
    onProgress({ state: "loadingPython", share: share * 0.9 }),
  );
  try {
    const problem = await problemLoading(runtime, request);
    return (
      problem ?? (await (subject ? runOn(subject, runtime, request) : search(runtime, request)))
    );
  } catch (error) {
    return { state: "problem", problem: "noRuntime", detail: `${error}` };
  } finally {
    runtime.release();
  }
}
