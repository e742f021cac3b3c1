// What each step of a replay shows, for the screen and for figures alike.

import type {
  Cell,
  Divergence,
  Frame,
  LineCause,
  Mark,
  Overlay,
  Overrun,
  Question,
  Replay,
  Summary,
  Tone,
} from "#engine";
import { type CellNamer, cellNamer } from "../../checker/i18n/divergence.js";
import type { ReplayText } from "../i18n/replay.js";
import {
  changedMarks,
  cursorMarks,
  differingMarks,
  divergenceMarks,
  labelMarks,
  questionMarks,
  SetTones,
  stepMarks,
  TONES,
} from "./marks.js";

/** On a larger board, what the program wrote in a cell is too small to read, and slow to draw. */
const LONGEST_LABELLED_SIDE = 20;
/** A program that crashed or never ended was in mid-round, which no right board matches. */
const INCOMPARABLE: Divergence["kind"][] = ["threw", "bad_index", "endless"];

/** An entry of the legend. */
export interface Key {
  tone: Tone;
  style: "dashed" | "outline" | "ghost" | "dot";
  name: string;
  isCode?: boolean;
}

/** What is lit besides the step's own cells. */
interface Attention {
  cursor?: Cell;
  /** The cells of the part of the line that is pointed at. */
  pointed?: Cell[];
  /** These stay lit where the step itself touches no cell. */
  lastReads?: Cell[];
  /** These steps are shown as one, with all that they read and changed. */
  span?: { from: number; to: number };
  /** Which collections of cells to mark. Otherwise all are. */
  isMarked?(name: string): boolean;
}

export interface Picture {
  step: number;
  line: number;
  frame: Frame;
  isDivergence: boolean;
  /** Both are absent if the program's board was not found. */
  own?: Overlay;
  right?: Overlay;
  keys: Key[];
  /** An index outside the board, unless the divergence already tells of it. */
  overrun?: Overrun;
}

export class Pictures {
  readonly summary: Summary;
  readonly lines: Uint32Array;
  /** A cell, as the rulers have it. */
  readonly nameOf: CellNamer;
  #tones = new SetTones();

  constructor(
    private readonly replay: Replay,
    private readonly text: ReplayText,
    public causes: LineCause[] = [],
  ) {
    this.summary = replay.summary();
    this.lines = replay.lines();
    this.nameOf = cellNamer(this.summary.board ?? undefined);
  }

  get hasBorder(): boolean {
    return this.summary.overruns.length > 0;
  }

  get hasRightBoard(): boolean {
    const { divergence, board } = this.summary;
    return board !== null && divergence !== null && !INCOMPARABLE.includes(divergence.kind);
  }

  /** Such as `grid[row][col]`. */
  get boardName(): string | undefined {
    const { board } = this.summary;
    if (!board) return undefined;
    const [first, second] = board.isTransposed ? this.text.axes.toReversed() : this.text.axes;
    const indices = {
      rows: `${first}][${second}`,
      flat: `${first} * … + ${second}`,
      keyed: `${first}, ${second}`,
    };
    return `${board.name}[${indices[board.storage.kind]}]`;
  }

  at(step: number, attention: Attention = {}): Picture {
    const { cursor, pointed = [], lastReads = [], span } = attention;
    const { divergence, question } = this.summary;
    const cause = this.causes.find((cause) => cause.step === step);
    const here = divergence?.step === step ? divergence : undefined;
    const whole = this.#frame(step, attention);
    const isIdle = whole.reads.length + whole.writes.length + whole.elsewhere.length === 0;
    // Where the boards differ, the difference is all there is to see.
    const frame = here?.differing.length
      ? { ...whole, reads: [], writes: [], elsewhere: [], sets: [] }
      : { ...whole, reads: isIdle ? lastReads : whole.reads };
    // A step may span several lines, and a crash knows which of them it was.
    const crashLine = here?.kind === "threw" || here?.kind === "bad_index" ? here.line : null;
    const asked = cause && !here ? question : null;
    // Whitened as one step's are, all the cells that a pass changed would hide its result.
    const changed = span ? this.replay.touched(span.from, span.to).writes : [];
    const extras = [
      ...changedMarks(changed),
      ...(here ? divergenceMarks(here) : []),
      ...(asked ? questionMarks(asked) : []),
      ...cursorMarks(cursor ? [cursor, ...pointed] : pointed),
    ];
    return {
      step,
      line: crashLine || (cause?.line ?? this.lines[step] ?? 0),
      frame,
      isDivergence: here !== undefined,
      ...this.#overlays(frame, extras, here),
      keys: [...this.#faultKeys(here, asked), ...this.#keys(frame, changed)],
      overrun: here?.overrun ? undefined : frame.overruns[0],
    };
  }

  #frame(step: number, { span, isMarked }: Attention): Frame {
    const frame = this.replay.frame(step);
    const marked = frame.sets.filter(({ name }) => isMarked?.(name) ?? true);
    // One collection may have several names.
    const sets = marked.filter(
      (set) => marked.find(({ cells }) => `${cells}` === `${set.cells}`) === set,
    );
    if (!span) return { ...frame, sets };
    const { cells, labels } = span.to === step ? frame : this.replay.frame(span.to);
    const { reads } = this.replay.touched(span.from, span.to);
    return { ...frame, sets, cells, labels, reads, writes: [] };
  }

  #overlays(frame: Frame, extras: Mark[], here?: Divergence): Pick<Picture, "own" | "right"> {
    const { board, right } = this.summary;
    if (!board) return {};
    const { rows, cols } = board;
    const border = this.hasBorder;
    const isLabelled = Math.max(rows.length, cols.length) <= LONGEST_LABELLED_SIDE;
    const marks = [
      ...(isLabelled ? labelMarks(frame) : []),
      ...stepMarks(frame, this.#tones),
      ...extras,
    ];
    return {
      own: {
        cells: frame.cells,
        marks,
        rulers: frame.isInput ? undefined : { rows, cols },
        lit: [...frame.reads, ...frame.writes],
        border,
      },
      right: {
        cells: right,
        rulers: { rows, cols },
        marks: here ? differingMarks(here) : [],
        border,
      },
    };
  }

  #faultKeys(here: Divergence | undefined, asked: Question | null): Key[] {
    const { text } = this;
    const dashed = (isShown: unknown, tone: Tone, name: string): Key[] =>
      isShown ? [{ tone, style: "dashed", name }] : [];
    return [
      ...dashed(here?.differing.length, TONES.differs, text.differs),
      ...dashed(asked, TONES.differs, text.wrongCell),
      ...dashed(asked?.gaps.length, TONES.gap, text.gap),
      ...dashed(asked?.obstacle, TONES.obstacle, asked?.gaps.length ? text.obstacle : text.unlike),
    ];
  }

  #keys({ reads, writes, elsewhere, sets }: Frame, changed: Cell[]): Key[] {
    const { text } = this;
    const keys: (Key | false)[] = [
      reads.length > 0 && { tone: TONES.read, style: "outline", name: text.read },
      writes.length > 0 && { tone: TONES.write, style: "ghost", name: text.written },
      changed.length > 0 && { tone: TONES.write, style: "dashed", name: text.changed },
      ...elsewhere.map(
        ({ name }): Key => ({
          tone: this.#tones.of(name),
          style: "dashed",
          name: `${name}[…]`,
          isCode: true,
        }),
      ),
      ...sets.map(
        ({ name }): Key => ({ tone: this.#tones.of(name), style: "dot", name, isCode: true }),
      ),
    ];
    return keys.filter((key) => key !== false);
  }
}
