// A replay on screen: one sentence, the boards, the line and the controls, with the rest folded.
import type { Cell, Frame, Replay, Summary, Tone } from "#engine";
import { Cursor } from "../common/cursor.js";
import { fill, h } from "../common/dom.js";
import type { Lang } from "../i18n/lang.js";
import { REPLAY_TEXT, type ReplayText } from "../i18n/replay.js";
import { PUZZLES } from "../puzzles/index.js";
import { BoardView } from "./board-view.js";
import { replayControls } from "./controls.js";
import {
  cursorMarks,
  differingMarks,
  divergenceMarks,
  labelMarks,
  SetTones,
  stepMarks,
  TONES,
} from "./marks.js";
import { MomentList } from "./moments.js";
import { Playback } from "./playback.js";
import type { Subject } from "./record.js";

/** On a larger board, what the program wrote in a cell is too small to read, and slow to draw. */
const LONGEST_LABELLED_SIDE = 20;

export interface Showing {
  replay: Replay;
  subject: Subject;
  code: string;
  /** What to say of the divergence, if there is one. */
  sentence?: string;
  isCut: boolean;
}

export class ReplayViewer {
  readonly playback: Playback;
  readonly summary: Summary;
  readonly element: HTMLElement;
  #text: ReplayText;
  #lines: string[];
  #tones = new SetTones();
  #own: BoardView | undefined;
  #right: BoardView | undefined;
  #cursor: Cursor | undefined;
  #frame: Frame | undefined;
  #legend = h("p", { class: "legend muted" });
  #now = h("div", { class: "now", role: "status" });
  #variables = h("dl", { class: "variables" });
  #printed = h("pre", { class: "code", tabindex: 0 });
  #state: HTMLDetailsElement;
  #cellTitle = h("h3");
  #cellMoments: MomentList;
  #overruns: MomentList;

  /** It works until the signal aborts. */
  constructor(
    private readonly showing: Showing,
    lang: Lang,
    signal: AbortSignal,
  ) {
    const { replay, subject, code, sentence, isCut } = showing;
    const text = REPLAY_TEXT[lang];
    const summary = replay.summary();
    const { divergence } = summary;
    this.summary = summary;
    this.#text = text;
    this.#lines = code.split("\n");
    this.playback = new Playback(
      replay.lines(),
      { change: [...replay.changes()], round: summary.milestones },
      divergence?.step ?? 0,
    );
    this.#cellMoments = new MomentList(this.playback, text, (line) => this.#source(line));
    this.#overruns = new MomentList(this.playback, text, (line) => this.#source(line));
    this.#overruns.entries = summary.overruns.map((step) => ({ step, label: text.outside }));
    this.#state = h(
      "details",
      {},
      h("summary", {}, text.variables),
      h("div", { class: "stack tight" }, this.#variables, this.#printed),
    );

    const { hasPieces } = PUZZLES[subject.puzzle];
    const roundName = hasPieces ? text.units.piece : text.units.round;
    this.element = h(
      "div",
      { class: "replay stack tight" },
      h("p", { class: "sentence" }, sentence ?? text.noDivergence(summary.answer)),
      this.#boards(signal),
      this.#legend,
      this.#now,
      replayControls(this.playback, { text, roundName, divergenceStep: divergence?.step, signal }),
      isCut && h("p", { class: "muted" }, text.cut(this.playback.lines.length)),
      h("section", { hidden: true }, this.#cellTitle, this.#cellMoments.element),
      this.#state,
      summary.overruns.length > 1 &&
        h(
          "details",
          {},
          h("summary", {}, text.overruns(summary.overruns.length)),
          this.#overruns.element,
        ),
    );

    this.playback.addEventListener("move", () => this.#showStep(), { signal });
    // Someone who has started stepping wants the variables too.
    this.playback.addEventListener("move", () => this.#state.setAttribute("open", ""), {
      signal,
      once: true,
    });
    signal.addEventListener("abort", () => this.playback.pause());
    this.#showStep();
  }

  /** A step may span several lines, and a crash knows which of them it was. */
  get line(): number {
    const { lines, step } = this.playback;
    const { kind, line } = this.#divergenceHere ?? {};
    return ((kind === "threw" || kind === "bad_index") && line) || (lines[step] ?? 0);
  }

  #source(line: number): string {
    return this.#lines[line - 1]?.trim() ?? "";
  }

  #boards(signal: AbortSignal): HTMLElement {
    const { subject } = this.showing;
    const { boardName, isTransposed, divergence } = this.summary;
    const text = this.#text;
    if (boardName === null) return h("p", { class: "notice" }, text.noBoard);
    const indexed = `${boardName}[${(isTransposed ? text.axes.toReversed() : text.axes).join("][")}]`;
    const own = new BoardView(subject, [`${text.ownBoard} `, h("code", {}, indexed)], signal);
    const options = {
      label: text.cursor,
      stage: () => own.stage,
      onMove: () => this.#showBoards(),
      onPress: (cell: Cell) => this.#showMoments(cell),
    };
    this.#own = own;
    // A program that crashed or never ended was in mid-round, which no right board matches.
    const isComparable = divergence && !["threw", "bad_index", "endless"].includes(divergence.kind);
    const when = h("span", { class: "when", "aria-hidden": "true" }, " ▼");
    this.#right = isComparable
      ? new BoardView(subject, [text.rightBoard, when], signal)
      : undefined;
    this.#cursor = new Cursor(own.canvas, options, signal);
    const boards = h("div", { class: "boards" }, own.element, this.#right?.element);
    boards.style.setProperty("--rows", `${subject.board.length + (this.#hasBorder ? 2 : 0)}`);
    return boards;
  }

  get #hasBorder(): boolean {
    return this.summary.overruns.length > 0;
  }

  get #divergenceHere() {
    const { divergence } = this.summary;
    return divergence?.step === this.playback.step ? divergence : undefined;
  }

  #showStep(): void {
    const text = this.#text;
    const frame = this.showing.replay.frame(this.playback.step);
    // Where the boards differ, the difference is all there is to see.
    const isCompared = Boolean(this.#divergenceHere?.differing.length);
    this.#frame = isCompared ? { ...frame, reads: [], writes: [], sets: [] } : frame;
    this.#showBoards();
    this.#showLegend(this.#frame);
    this.#now.setAttribute("aria-live", this.playback.isPlaying ? "off" : "polite");
    // The sentence above already tells of the index that it crashed on.
    const [overrun] = this.#divergenceHere?.overrun ? [] : frame.overruns;
    const { line } = this;
    fill(
      this.#now,
      h("span", { class: "muted" }, text.line(line)),
      h("code", { class: overrun && "one-line" }, this.#source(line)),
      overrun && h("p", {}, text.overrun(overrun)),
    );
    const variables = frame.variables.map(({ name, text, changed }) =>
      h("div", { class: changed && "changed" }, h("dt", {}, name), h("dd", {}, text)),
    );
    fill(this.#variables, ...variables);
    this.#printed.textContent = frame.printed;
    this.#printed.hidden = !frame.printed;
    this.#printed.scrollTop = this.#printed.scrollHeight;
    this.#cellMoments.follow();
    this.#overruns.follow();
  }

  #showBoards(): void {
    const frame = this.#frame;
    const { rulers, right } = this.summary;
    if (!frame || !rulers) return;
    const here = this.#divergenceHere;
    const border = this.#hasBorder;
    const isLabelled = rulers.every(({ length }) => length <= LONGEST_LABELLED_SIDE);
    this.#own?.show({
      cells: frame.cells,
      marks: [
        ...(isLabelled ? labelMarks(frame) : []),
        ...stepMarks(frame, this.#tones),
        ...(here ? divergenceMarks(here) : []),
        ...cursorMarks(this.#cursor?.cell),
      ],
      rulers: { rows: rulers[0], cols: rulers[1] },
      lit: [...frame.reads, ...frame.writes],
      border,
    });
    // The right board belongs to the divergence, so it steps back while another step is shown.
    this.#right?.element.classList.toggle("elsewhere", !here);
    this.#right?.show({ cells: right, marks: here ? differingMarks(here) : [], border });
  }

  #showLegend({ reads, writes, sets }: Frame): void {
    const text = this.#text;
    const key = (tone: Tone, style: string, name: Node | string) =>
      h("span", {}, h("i", { class: `${style} ${tone}` }), name);
    fill(
      this.#legend,
      Boolean(this.#divergenceHere?.differing.length) && key(TONES.differs, "dashed", text.differs),
      reads.length > 0 && key(TONES.read, "outline", text.read),
      writes.length > 0 && key(TONES.write, "ghost", text.written),
      ...sets.map(({ id, name }) => key(this.#tones.of(id), "dot", h("code", {}, name))),
    );
  }

  #showMoments(cell: Cell): void {
    const text = this.#text;
    const moments = this.showing.replay.moments(...cell);
    this.#cellTitle.textContent = text.momentsOf(cell, moments.length);
    this.#cellTitle.parentElement?.removeAttribute("hidden");
    this.#cellMoments.entries = moments.map(({ step, writes }) => ({
      step,
      label: writes ? text.written : text.read,
      isStrong: writes,
    }));
  }
}
