// The puzzle's side of the search for a repair: the boards, and the checks that a repair must pass.
import { answerOn, casesOf } from "#engine";
import { type Examination, examine } from "./examine.js";
import type { Language } from "./languages/index.js";
import { type Confirmation, type Oracle, outsideIn, type Probe } from "./protocol/repair.js";
import { argumentsFor, cellsOn } from "./protocol/signatures.js";
import type { Subject } from "./record.js";
import { DEFAULT_SEED } from "./search.js";
import type { Played } from "./verdict.js";

const MOST_CELLS = 150;
const SEEDS = 2 ** 32;

interface OracleOptions {
  language: Language;
  seed?: number;
  /** Makes ready to run this code as a submitted file. */
  open(code: string): Promise<Examination["run"]>;
}

const probeOf = ({ puzzle, board }: Subject, answer: number): Probe => ({
  args: argumentsFor(puzzle, board),
  answer,
  cells: cellsOn(board),
});

function suspectsIn({ replay, outcome, causes = [] }: Played): number[] {
  const lines = [
    ...causes.map(({ line }) => line),
    outcome.line,
    replay?.summary().divergence?.line,
  ];
  return lines.filter((line): line is number => Boolean(line));
}

export function oracleOf(
  played: Played,
  { language, seed = DEFAULT_SEED, open }: OracleOptions,
): Oracle {
  const { subject } = played;
  const { puzzle } = subject;
  const small = casesOf(puzzle, seed).filter(({ board }) => cellsOn(board) <= MOST_CELLS);

  async function confirm(code: string): Promise<Confirmation> {
    const run = await open(code);
    const common = { code, puzzle, language, run, isYesOrNo: true, onProgress() {} };
    const onOthers = await examine({ ...common, seed: (seed + 1) % SEEDS, first: [subject] });
    const verdict = onOthers.state === "passed" ? await examine({ ...common, seed }) : onOthers;
    if (verdict.state === "passed") return { boards: verdict.tried };
    if (verdict.state === "problem") return { outside: outsideIn(verdict.run) };
    if (verdict.outcome.kind === "flood") return { isFlood: true };
    return { failure: probeOf(verdict.subject, answerOn(verdict.subject)) };
  }

  const probes = small.map((each) => probeOf(each, each.answer));
  return {
    probes: [probeOf(subject, answerOn(subject)), ...probes],
    suspects: suspectsIn(played),
    blamesOwnCalls: played.insight?.code === "stale_state",
    confirm,
  };
}
