// One check of a solution, or one run on a chosen board, from loading it to the verdict. The page
// and the command differ only in how they run a job.
import type { Case, Puzzle } from "#engine";
import { loadEngine } from "../common/engine.js";
import { PUZZLES } from "../puzzles/index.js";
import { type Recordings, record, type Subject } from "../replay/record.js";
import type { Job, Run } from "./sandbox/protocol.js";
import { runSearch } from "./search.js";
import type { Problem, Verdict } from "./verdict.js";

export type Progress = {
  state: "loadingPython" | "compiling" | "trying" | "shrinking" | "recording";
  tried?: number;
  share?: number;
};

export interface Examination {
  code: string;
  puzzle: Puzzle;
  /** The one board to run it on, in place of the search. */
  subject?: Subject;
  seed?: number;
  run(job: Job): Promise<Run>;
  hasRecorder: boolean;
  signal?: AbortSignal;
  onProgress(progress: Progress): void;
}

const PROBLEM_LOADING: Record<Exclude<Run["kind"], "value">, Problem> = {
  syntax: "syntax",
  missing: "missing",
  ambiguous: "ambiguous",
  input: "input",
  timeout: "stuck",
  flood: "stuck",
  load: "load",
  threw: "load",
  exit: "load",
  crashed: "load",
};

async function problemLoading({ run, code }: Examination): Promise<Verdict | undefined> {
  const { kind, text, trace, line } = await run({ code });
  if (kind === "value") return undefined;
  const problem = PROBLEM_LOADING[kind];
  return { state: "problem", problem, detail: problem === "stuck" ? "" : (trace ?? text), line };
}

async function replayOn(
  subject: Subject,
  { run, code, puzzle, hasRecorder, onProgress }: Examination,
  known?: Run,
): Promise<Recordings<Run>> {
  onProgress({ state: "recording" });
  if (hasRecorder) return record(run, code, subject, known);
  return { outcome: known ?? (await run({ code, args: argumentsOf(puzzle, subject.board) })) };
}

const argumentsOf = (puzzle: Puzzle, board: Case["board"]) => PUZZLES[puzzle].judgeArguments(board);

async function search(examination: Examination): Promise<Verdict> {
  const { run, code, puzzle, seed, signal, onProgress } = examination;
  const attempt = (board: Case["board"], seconds?: number) =>
    run({ code, args: argumentsOf(puzzle, board), seconds });
  const { tried, failure } = await runSearch(puzzle, attempt, {
    seed,
    signal,
    onProgress: (tried, planned, found) =>
      onProgress(
        found ? { state: "shrinking" } : { state: "trying", tried, share: tried / planned },
      ),
  });
  if (!failure) return { state: "passed", tried };
  const { outcome, mistakes } = failure;
  const recordings = await replayOn(failure, examination, outcome);
  return { state: "played", subject: failure, tried, mistakes, ...recordings, outcome };
}

export async function examine(examination: Examination): Promise<Verdict> {
  const { subject } = examination;
  await loadEngine();
  const problem = await problemLoading(examination);
  if (problem) return problem;
  if (!subject) return search(examination);
  return { state: "played", subject, mistakes: [], ...(await replayOn(subject, examination)) };
}
