// Runs a solution under its recorder, and hands the facts to the engine.
import {
  type Case,
  type Ending,
  type Linked,
  probeBoard,
  type Recorded,
  Replay,
  readPlain,
} from "#engine";
import type { Job, Result } from "../check/sandbox/protocol.js";
import { PUZZLES } from "../puzzles/index.js";
import type { Limits } from "./record/recording.js";

/** The seconds are for lines that are slow by themselves. */
const LIMITS: Limits = { lines: 1_000_000, seconds: 20 };
/** Enough to see a board set up, or a loop go round. */
const GLIMPSE: Limits = { lines: 50_000, seconds: 3 };

export type Subject = Linked & Pick<Case, "board">;

export interface Recordings<Outcome extends Result> {
  /** Absent if the code could not be recorded. */
  replay?: Replay;
  /** What came of the run, which recording never changes. */
  outcome: Outcome;
  isCut: boolean;
}

function endingOf({ kind, number, line }: Result): Ending {
  if (kind === "value") return { kind: "returned", number };
  return kind === "timeout" || kind === "flood" ? { kind: "endless" } : { kind: "threw", line };
}

/** `known` is what an earlier run on this board gave, if there was one. */
export async function record<Outcome extends Result>(
  run: (job: Job) => Promise<Outcome>,
  code: string,
  subject: Subject,
  known?: Outcome,
): Promise<Recordings<Outcome>> {
  const { puzzle } = subject;
  const runOn = (board: Case["board"], limits?: Limits) =>
    run({ code, args: PUZZLES[puzzle].judgeArguments(structuredClone(board)), record: limits });
  const recorded = ({ recording }: Result, outcome: Result): Recorded | undefined =>
    recording && { recording, ending: endingOf(outcome) };

  const onProbe = await runOn(readPlain(probeBoard(puzzle), puzzle).board, GLIMPSE);
  const isEndless = known !== undefined && endingOf(known).kind === "endless";
  const onBoard = onProbe.recording && (await runOn(subject.board, isEndless ? GLIMPSE : LIMITS));
  const isCut = onBoard?.recording?.isCut ?? false;
  const outcome = onBoard?.recording && !isCut ? onBoard : (known ?? (await runOn(subject.board)));
  const probeFacts = recorded(onProbe, onProbe);
  const facts = onBoard && recorded(onBoard, outcome);
  return { replay: probeFacts && facts && new Replay(subject, probeFacts, facts), outcome, isCut };
}
