// One check of a solution, or one run on a chosen board, from loading it to the verdict. The page
// and the command differ only in how they run a job.

import {
  type Case,
  type Hint,
  type Puzzle,
  type Reading,
  type Replay,
  type Rows,
  readTests,
} from "#engine";
import { loadEngine } from "../src/js/engine.js";
import type { Language } from "./languages/index.js";
import { blemishIn } from "./pasted-code.js";
import type { Job, Run, RunJob, Uninitialised } from "./protocol/job.js";
import { LONGEST_CODE, type Problem } from "./protocol/problem.js";
import { argumentsFor, PARAMETERS, PUZZLE_IDS } from "./protocol/signatures.js";
import { type Recordings, record, type Subject } from "./record.js";
import { type Failure, runSearch } from "./search.js";
import type { RunLimits } from "./time-budget.js";
import { Timekeeper } from "./timekeeper.js";
import type { Played, Verdict } from "./verdict.js";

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

/** Sorted, sorted backwards, and the usual order backwards. */
const SET_ORDERS = [0, 1, 2];

/** The code has met a limit of the place where it runs, which is no fault of the board. */
class Stopped extends Error {
  constructor(readonly run: Run) {
    super(run.kind);
  }
}

function problemOf(run: Run, code: string, known?: Problem): Verdict {
  const problem = known ?? PROBLEM_LOADING[run.kind === "value" ? "load" : run.kind];
  const blemish = problem === "syntax" ? blemishIn(code) : undefined;
  return { state: "problem", problem, run, blemish };
}

function misfit({ takes }: Run, puzzle: Puzzle): Verdict | undefined {
  const fits = (id: Puzzle) =>
    !takes || (takes[0] <= PARAMETERS[id].length && PARAMETERS[id].length <= takes[1]);
  if (fits(puzzle)) return undefined;
  return { state: "problem", problem: PUZZLE_IDS.some(fits) ? "otherPuzzle" : "arguments" };
}

/** An examination that is under way. */
interface TimedExamination extends Examination {
  keeper: Timekeeper;
}

async function replayOn(
  subject: Subject,
  outcome: Run,
  timed: TimedExamination,
): Promise<Recordings & { outcome: Run }> {
  const { keeper, code, language, onProgress } = timed;
  if (!language.hasRecorder) return { outcome };
  // A recording needs more memory still.
  if (outcome.kind === "memory") return { outcome, noReplay: "not_recorded" };
  onProgress({ state: "recording" });
  const { printed = "", ...recordings } = await record(keeper.run, code, subject, outcome);
  return { ...recordings, outcome: { ...outcome, printed: outcome.printed || printed } };
}

/** A hint must agree with the board. One that the numbers leave in doubt needs the board to bear it out. */
function hintsFor({ mistakes, suspects = [] }: Failure<Run>, replay?: Replay): Hint[] {
  const symptom = replay?.summary().symptom;
  const agreeing = symptom
    ? [...mistakes, ...suspects].filter(({ symptoms }) => symptoms.includes(symptom))
    : mistakes;
  return agreeing.length === 1 ? agreeing : [];
}

/** Python walks a set in an order that differs from one build of it to another. */
async function dependsOnSetOrder(
  { keeper, code, puzzle }: TimedExamination,
  { board, outcome }: Failure<Run>,
): Promise<boolean> {
  if (outcome.kind !== "value" && outcome.kind !== "threw") return false;
  const results = new Set<string>();
  for (const setOrder of SET_ORDERS) {
    const { kind, number } = await keeper.run({
      code,
      args: argumentsFor(puzzle, board),
      setOrder,
      isQuiet: true,
    });
    results.add(`${kind} ${number}`);
  }
  return results.size > 1;
}

async function uninitialisedIn(
  { keeper, code, puzzle, language }: TimedExamination,
  { board }: Subject,
  { kind }: Run,
): Promise<Uninitialised | undefined> {
  if (!language.hasUninitialised || (kind !== "value" && kind !== "crashed")) return undefined;
  const args = argumentsFor(puzzle, board);
  return (await keeper.run({ code, args, findsUninitialised: true })).uninitialised;
}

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

async function explained(
  failure: Failure<Run>,
  tried: number,
  timed: TimedExamination,
): Promise<Played> {
  const played = unexplained(failure, tried);
  timed.onFailure?.(played);
  const { outcome } = failure;
  const hangsOnOrder = timed.language.hasUnorderedSets && (await dependsOnSetOrder(timed, failure));
  const uninitialised = await uninitialisedIn(timed, failure, outcome);
  const replayed = await replayOn(failure, outcome, timed);
  const mistakes = hangsOnOrder || uninitialised ? [] : hintsFor(failure, replayed.replay);
  return { ...played, mistakes, hangsOnOrder, uninitialised, ...replayed };
}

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
  if (failure) return isYesOrNo ? unexplained(failure, tried) : explained(failure, tried, timed);
  const ownCall = isYesOrNo ? undefined : await keeper.failedOwnCall();
  return ownCall ? problemOf(ownCall, code, "ownCall") : { state: "passed", tried };
}

async function verdictOn(timed: TimedExamination, loaded: Run): Promise<Verdict> {
  const { keeper, subject, puzzle, seemsToPlay } = timed;
  const problem = loaded.kind === "value" ? misfit(loaded, puzzle) : problemOf(loaded, timed.code);
  if (problem) return problem;
  if (seemsToPlay && !(await seemsToPlay(puzzle, keeper)))
    return { state: "problem", problem: "unrelated" };
  if (!subject) return search(timed);
  const outcome = await keeper.play(subject, { isQuiet: false });
  const uninitialised = await uninitialisedIn(timed, subject, outcome);
  const replayed = await replayOn(subject, outcome, timed);
  return { state: "played", subject, mistakes: [], uninitialised, ...replayed };
}

export async function examine(examination: Examination): Promise<Verdict> {
  const { code, language, showsInputBoard } = examination;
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
    return { ...(await verdictOn({ ...examination, keeper }, loaded)), version: loaded.version };
  } catch (error) {
    if (error instanceof Stopped) return problemOf(error.run, code);
    throw error;
  }
}
