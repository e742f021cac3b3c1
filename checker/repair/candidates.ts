// The changed programs to try, the likeliest first.
import { breather } from "../../src/js/event-loop.js";
import type { Repair } from "../protocol/repair.js";
import { type Edit, type Splice, spliced } from "./edits/edit.js";
import { EDITS } from "./edits/index.js";
import { Program } from "./syntax/program.js";

/** Taken off the cost of an edit on the line of the first cause, the second, and any other. */
const BONUSES = [0.9, 0.6, 0.5];
/** Of two edits that cost the same, the one that leaves the shorter code comes first. */
const COST_OF_CHARACTER = 0.001;
/** And before that, the one that touches fewer lines. */
const COST_OF_FURTHER_LINE = 0.1;
const MOST_LINES_COUNTED = 8;
/** Of two lines that read the same, the later is the copy that was left unchanged. */
const COST_OF_LINE = -0.000_001;
/** Far more than any search has time for. A very long file has millions. */
const MOST_KEPT = 30_000;

export interface Candidate extends Pick<Repair, "steps" | "lines" | "code"> {
  cost: number;
  /** Of its last edit, and what that was made to. */
  splices: Splice[];
  first?: Candidate;
}

const cheapest = (candidates: Candidate[]) =>
  candidates.sort((one, other) => one.cost - other.cost).slice(0, MOST_KEPT);
const inOrder = (lines: number[]) => [...new Set(lines)].sort((one, other) => one - other);

/** Where a place was before the splices. One within new text is taken to be where that was put. */
function placeBefore(place: number, splices: Splice[]): number {
  let growth = 0;
  for (const { from, to, text } of splices.toSorted((one, other) => one.from - other.from)) {
    if (place < from + growth) break;
    if (place < from + growth + text.length) return Math.min(place - growth, to);
    growth += text.length - (to - from);
  }
  return place - growth;
}

/** Those that are moved or wrapped. A name or a mark that changes throughout is one change. */
const linesTouchedBy = ({ change, splices }: Edit) =>
  /^(move|shift|guard)$/.test(change.kind)
    ? Math.max(...splices.map(({ text }) => text.trim().split("\n").length))
    : 1;

export class Candidates {
  #seen: Set<string>;
  #lineAt: number[];

  /** `suspects` are lines, the likeliest first. */
  constructor(
    private readonly program: Program,
    private readonly suspects: number[],
    private readonly breathe = breather(),
  ) {
    this.#seen = new Set([program.code]);
    this.#lineAt = program.code
      .split("\n")
      .flatMap((line, index) => Array(line.length + 1).fill(index + 1));
  }

  /** Whether its text has not been asked about before. Only then is that text spelt out in memory. */
  isNew({ code }: Candidate): boolean {
    return !this.#seen.has(code) && Boolean(this.#seen.add(code));
  }

  /** Each one edit away from the solution, or from `first`. */
  async after(first?: Candidate, kinds = EDITS): Promise<Candidate[]> {
    const { parser, dialect } = this.program;
    const base = first ? new Program(first.code, parser, dialect) : this.program;
    let all: Candidate[] = [];
    for (const editsOf of kinds) {
      for (const edit of editsOf(base)) {
        const code = spliced(base.code, edit.splices);
        if (code !== undefined) all.push(this.#candidate(code, edit, first));
        if (all.length > 2 * MOST_KEPT) all = cheapest(all);
        await this.breathe();
      }
      await this.breathe();
    }
    return cheapest(all);
  }

  #candidate(code: string, edit: Edit, first?: Candidate): Candidate {
    const { places, change, cost, splices } = edit;
    const original = this.program.code;
    const lines = inOrder(
      places.map((place) => this.#lineAt[placeBefore(place, first?.splices ?? [])] ?? 0),
    );
    const rank = this.suspects.findIndex((line) => lines.includes(line));
    const bonus = rank < 0 ? 0 : (BONUSES[rank] ?? BONUSES.at(-1) ?? 0);
    const spread = COST_OF_FURTHER_LINE * Math.min(linesTouchedBy(edit) - 1, MOST_LINES_COUNTED);
    const growth = COST_OF_CHARACTER * (code.length - original.length);
    return {
      code,
      splices,
      first,
      steps: [...(first?.steps ?? []), { change, lines }],
      lines: inOrder([...(first?.lines ?? []), ...lines]),
      cost: (first?.cost ?? 0) + cost - bonus + spread + growth + COST_OF_LINE * (lines[0] ?? 0),
    };
  }
}
