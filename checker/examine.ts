// One check of a solution, or one run on a chosen board, from loading it to the verdict. The page
// and the command differ only in how they run a job.

import { type Case, type Puzzle, type Reading, type Rows, readTests } from "#engine";
import { loadEngine } from "../src/js/engine.js";
import { explained, type Inquest } from "./explain.js";
import type { Language } from "./languages/index.js";
import { blemishIn } from "./pasted-code.js";
import type { Job, Run, RunJob } from "./protocol/job.js";
import { LONGEST_CODE, type Problem } from "./protocol/problem.js";
import { PARAMETERS, PUZZLE_IDS } from "./protocol/signatures.js";
import type { Subject } from "./record.js";
import { type Failure, runSearch } from "./search.js";
import type { RunLimits } from "./time-budget.js";
import { Timekeeper } from "./timekeeper.js";
import type { Hindrance, Played, Ran, Verdict } from "./verdict.js";

export type Progress = {
  state: "loadingPython" | "compiling" | "running" | "trying" | "shrinking" | "recording";
  tried?: number;
  share?: number;
};

export interface Examination {
  code: string;
  puzzle: Puzzle;
  /** The one board to run it on, in place of the search. */
  subject?: Subject;
  seed?: number;
  /** Boards to try before those of the code's own tests. */
  first?: Rows[];
  /** Whether a failure is wanted as it is found, with no shrinking and no replay. */
  isYesOrNo?: boolean;
  run: RunJob;
  language: Language;
  /** Whether to report a read of standard input with its board, as the command does. */
  showsInputBoard?: boolean;
  /** For code that may solve some other problem: whether it is worth a search. */
  seemsToPlay?(puzzle: Puzzle, keeper: Timekeeper): Promise<boolean>;
  signal?: AbortSignal;
  onProgress(progress: Progress): void;
  /** With what there is to show if the person stops it now. */
  onFailure?(soFar: Played): void;
}

const PROBLEM_LOADING: Record<Exclude<Run["kind"], "value">, Problem> = {
  syntax: "syntax",
  missing: "missing",
  ambiguous: "ambiguous",
  input: "input",
  library: "library",
  tests: "tests",
  stack: "stack",
  unsafe: "unsafe",
  memory: "load",
  timeout: "stuck",
  flood: "stuck",
  load: "load",
  threw: "load",
  exit: "load",
  crashed: "load",
};

/** The code has met a limit of the place where it runs, which is no fault of the board. */
class Stopped extends Error {
  constructor(readonly run: Run) {
    super(run.kind);
  }
}

function problemOf(run: Run, code: string, known?: Problem): Hindrance {
  const problem = known ?? PROBLEM_LOADING[run.kind === "value" ? "load" : run.kind];
  const blemish = problem === "syntax" ? blemishIn(code) : undefined;
  return { state: "problem", problem, run, blemish };
}

function misfit({ takes }: Run, puzzle: Puzzle): Hindrance | undefined {
  const fits = (id: Puzzle) =>
    !takes || (takes[0] <= PARAMETERS[id].length && PARAMETERS[id].length <= takes[1]);
  if (fits(puzzle)) return undefined;
  return { state: "problem", problem: PUZZLE_IDS.some(fits) ? "otherPuzzle" : "arguments" };
}

/** An examination that is under way. */
interface TimedExamination extends Examination {
  keeper: Timekeeper;
}

const inquestOf = ({ code, language, keeper, onProgress }: TimedExamination): Inquest => ({
  code,
  language,
  run: keeper.run,
  onRecording: () => onProgress({ state: "recording" }),
});

const boardsIn = (code: string) =>
  readTests(code).filter((found): found is Reading => !(found instanceof Error));

const unexplained = (failure: Failure<Run>, tried: number): Played => ({
  state: "played",
  subject: failure,
  outcome: failure.outcome,
  mistakes: [],
  tried,
  isUnshrunk: failure.isUnshrunk ?? true,
});

async function search(timed: TimedExamination): Promise<Verdict> {
  const { keeper, code, puzzle, seed, first = [], isYesOrNo, signal, onProgress } = timed;
  const attempt = (current: Case, { seconds, deadline }: RunLimits) =>
    seconds
      ? keeper.playBriefly(current, seconds, deadline)
      : keeper.play(current, { isQuiet: true, deadline });
  const { tried, failure } = await runSearch(puzzle, attempt, {
    seed,
    first: [...first, ...boardsIn(code)],
    isYesOrNo,
    signal,
    onProgress: (tried, planned, found) =>
      onProgress(
        found ? { state: "shrinking" } : { state: "trying", tried, share: tried / planned },
      ),
    onFailure: (failure, tried) => timed.onFailure?.(unexplained(failure, tried)),
  });
  if (failure) {
    const played = unexplained(failure, tried);
    timed.onFailure?.(played);
    return isYesOrNo ? played : explained(played, inquestOf(timed), failure);
  }
  const ownCall = isYesOrNo ? undefined : await keeper.failedOwnCall();
  return ownCall ? problemOf(ownCall, code, "ownCall") : { state: "passed", tried };
}

async function verdictOn(timed: TimedExamination): Promise<Verdict> {
  const { keeper, subject, puzzle, seemsToPlay } = timed;
  if (seemsToPlay && !(await seemsToPlay(puzzle, keeper)))
    return { state: "problem", problem: "unrelated" };
  if (!subject) return search(timed);
  const outcome = await keeper.play(subject, { isQuiet: false });
  return explained({ state: "played", subject, outcome, mistakes: [] }, inquestOf(timed));
}

/** Does `work` with code that has loaded, or says why it could not. */
async function onceLoaded<Found>(
  examination: Examination,
  work: (timed: TimedExamination) => Promise<Found>,
): Promise<(Found | Hindrance) & { version?: string }> {
  const { code, puzzle, language, showsInputBoard } = examination;
  if (code.length > LONGEST_CODE) return { state: "problem", problem: "tooLarge" };
  const limits = ["library", "tests", "stack", "unsafe", !showsInputBoard && "input"];
  const run = async (job: Job) => {
    const result = await examination.run(job);
    if (limits.includes(result.kind) && !job.record) throw new Stopped(result);
    return result;
  };
  await loadEngine();
  try {
    const keeper = new Timekeeper(run, code, language);
    const loaded = await keeper.load();
    const problem = loaded.kind === "value" ? misfit(loaded, puzzle) : problemOf(loaded, code);
    return { ...(problem ?? (await work({ ...examination, keeper }))), version: loaded.version };
  } catch (error) {
    if (error instanceof Stopped) return problemOf(error.run, code);
    throw error;
  }
}

export const examine = (examination: Examination): Promise<Verdict> =>
  onceLoaded(examination, verdictOn);

/** Plain runs, as the judge's editor makes of its test cases. */
export const runOnEach = (examination: Examination, subjects: Subject[]) =>
  onceLoaded(examination, async ({ keeper, onProgress }): Promise<Ran> => {
    const rows: Ran["rows"] = [];
    for (const subject of subjects) {
      onProgress({ state: "running", share: rows.length / subjects.length });
      rows.push({ subject, outcome: await keeper.play(subject, { isQuiet: false }) });
    }
    return { state: "ran", rows };
  });
