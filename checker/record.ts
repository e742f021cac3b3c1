// Runs a solution under its recorder, and hands the facts to the engine.

import {
  type Case,
  type Ending,
  isStuck,
  type Linked,
  probeBoard,
  type Reading,
  type Recorded,
  Replay,
  type Rows,
  readPlain,
  type Span,
} from "#engine";
import type { Job, Result } from "./protocol/job.js";
import type { NoReplay } from "./protocol/problem.js";
import type { Plan } from "./protocol/recording.js";
import { argumentsFor, cellsOn } from "./protocol/signatures.js";

const WHOLE: Plan = { steps: 1_000_000, seconds: 20, isDetailed: false };
/** Values take several times the room and the time of the steps that they are in. */
const DETAILED: Plan = { steps: 200_000, seconds: 3, isDetailed: true };
const MOST_CELLS_IN_DETAIL = 400;
/** Enough to see a board set up and, but for the heaviest solutions, played out. */
const PROBING: Plan = { steps: 150_000, seconds: 3, isDetailed: false };
/** Enough to see a loop go round. */
export const GLIMPSE: Plan = { steps: 30_000, seconds: 3, isDetailed: true };
const TIMED: Plan = { steps: 1, seconds: 2, isDetailed: false, isTimed: true };

export type Subject = Linked & Rows & Partial<Pick<Reading, "notes">>;

/** All that a replay is made from, besides its board. */
export interface Facts {
  onProbe: Recorded;
  onBoard: Recorded;
  /** Whether a limit stopped the recording. */
  isCut: boolean;
}

export interface Recordings {
  /** Both are there, or else why not. */
  replay?: Replay;
  facts?: Facts;
  noReplay?: NoReplay;
  /** By the recorded run, which may have been cut short. */
  printed?: string;
}

const isStopped = ({ kind }: Result) => kind === "timeout" || kind === "flood";

function endingOf(result: Result, costliest?: Span): Ending {
  const { kind, number, line } = result;
  if (kind === "value") return { kind: "returned", number };
  return isStopped(result) ? { kind: "stopped", costliest } : { kind: "threw", line };
}

/** A throw's text may name the recorder, and a recursion gets less deep under it. */
function agrees(recorded: Result, plain: Result): boolean {
  if (recorded.recording?.isCut) return true;
  return recorded.kind === plain.kind && (plain.kind !== "value" || recorded.text === plain.text);
}

/** `outcome` is what came of a plain run on this board, which is what the person is told. */
export async function record(
  run: (job: Job) => Promise<Result & { printed?: string }>,
  code: string,
  subject: Subject,
  outcome: Result,
): Promise<Recordings> {
  const { puzzle, board } = subject;
  const runOn = (board: Case["board"], record?: Plan) =>
    run({ code, args: argumentsFor(puzzle, board), record });
  const recordOnBoard = async () => {
    if (isStopped(outcome)) return runOn(board, GLIMPSE);
    const inDetail =
      cellsOn(board) <= MOST_CELLS_IN_DETAIL ? await runOn(board, DETAILED) : undefined;
    return inDetail && !inDetail.recording?.isCut ? inDetail : runOn(board, WHOLE);
  };

  const probe = readPlain(probeBoard(puzzle), puzzle).board;
  const onProbe = await runOn(
    probe,
    isStopped(outcome) ? { ...GLIMPSE, isDetailed: false } : PROBING,
  );
  if (!onProbe.recording) return { noReplay: "not_recorded" };
  const onBoard = await recordOnBoard();
  const { recording, printed } = onBoard;
  if (!recording) return { noReplay: "not_recorded", printed };
  const agreesOnProbe = onProbe.recording.isCut || agrees(onProbe, await runOn(probe));
  if (!agreesOnProbe || !agrees(onBoard, outcome)) return { noReplay: "differs", printed };

  try {
    const isSlow =
      outcome.kind === "timeout" &&
      !isStuck(subject, code, { recording, ending: endingOf(outcome) });
    const timed = isSlow ? await runOn(board, TIMED) : undefined;
    const costliest = timed?.recording?.sites[timed.costliest ?? -1]?.span;
    const facts = {
      onProbe: { recording: onProbe.recording, ending: endingOf(onProbe) },
      onBoard: { recording, ending: endingOf(outcome, costliest) },
      isCut: recording.isCut,
    };
    return { replay: new Replay(subject, code, facts.onProbe, facts.onBoard), facts, printed };
  } catch {
    return { noReplay: "not_read", printed };
  }
}
