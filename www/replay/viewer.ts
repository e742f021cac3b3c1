// A replay on screen: the boards, the controls and the line, with the rest folded.
import type { Cell } from "#engine";
import type { ToldDivergence } from "../../checker/verdict.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { Cursor } from "../common/cursor.js";
import { fill, folded, h, muted, stacked } from "../common/dom.js";
import { REPLAY_TEXT, type ReplayText } from "../i18n/replay.js";
import { PUZZLES } from "../puzzles/index.js";
import { BoardView } from "./board-view.js";
import { replayControls } from "./controls.js";
import { Explanation } from "./explanation.js";
import { LineView } from "./line-view.js";
import { MomentList } from "./moments.js";
import { type Key, type Picture, Pictures } from "./pictures.js";
import { Playback } from "./playback.js";
import type { Showing } from "./showing.js";

const keyOf = ({ tone, style, name, isCode }: Key) =>
  h("span", {}, h("i", { class: `${style} ${tone}` }), isCode ? h("code", {}, name) : name);

export class ReplayViewer {
  readonly playback: Playback;
  readonly pictures: Pictures;
  /** The line that is lit. Where no cause is known, none is until the person moves. */
  line: number | undefined;
  /** Whether the person has gone to a step of their own choosing. */
  isMoved: boolean;
  /** What went wrong and why, to stand above `element`. */
  readonly explanation: Explanation | undefined;
  readonly element: HTMLElement;
  #text: ReplayText;
  #own: BoardView | undefined;
  #right: BoardView | undefined;
  #cursor: Cursor | undefined;
  #caption = h("span");
  #legend = h("p", { class: "legend muted" });
  #now: LineView;
  #variables = h("dl", { class: "variables" });
  #printed = h("pre", { class: "code", tabindex: 0 });
  #state = h("details");
  #isRetelling = false;
  #cellTitle = h("h3");
  #cellMoments: MomentList;
  #overruns: MomentList;

  /** It works until the signal aborts. */
  constructor(
    readonly showing: Showing,
    lang: Lang,
    signal: AbortSignal,
  ) {
    const { replay, subject, divergence, hint, isCut } = showing;
    const text = REPLAY_TEXT[lang];
    this.isMoved = showing.step !== undefined;
    this.pictures = new Pictures(replay, text, divergence?.causes);
    const { summary, lines } = this.pictures;
    const playback = new Playback(
      lines,
      { change: [...replay.changes()], round: summary.milestones },
      showing.step ?? divergence?.causes[0]?.step ?? divergence?.step ?? 0,
    );
    this.playback = playback;
    this.#text = text;
    this.#now = new LineView(text, (cells) => this.#showBoards(cells));
    this.#cellMoments = new MomentList(replay, playback, text);
    this.#overruns = new MomentList(replay, playback, text);
    this.#overruns.entries = summary.overruns.map((step) => ({ step, label: text.outside }));
    playback.addEventListener("move", () => this.#noteMove(), { signal });
    this.explanation = divergence && new Explanation(divergence, hint, playback, text, signal);

    const controls = replayControls(playback, {
      text,
      roundName: PUZZLES[subject.puzzle].hasPieces ? text.units.piece : text.units.round,
      divergenceStep: divergence?.step,
      stepOver: () => playback.seek(replay.stepOver(playback.step)),
      signal,
    });
    fill(this.#state, h("summary", {}, text.variables), stacked(this.#variables, this.#printed));
    this.element = h(
      "div",
      { class: "replay stack tight" },
      this.#boards(signal),
      controls,
      this.#now.element,
      isCut && muted(text.cut(lines.length)),
      h("section", { hidden: true }, this.#cellTitle, this.#cellMoments.element),
      this.#state,
      summary.overruns.length > 1 &&
        folded(text.overruns(summary.overruns.length), this.#overruns.element),
    );

    playback.addEventListener("move", () => this.#showStep(), { signal });
    signal.addEventListener("abort", () => playback.pause());
    this.#showStep();
  }

  get cursor(): Cell | undefined {
    return this.#cursor?.cell;
  }

  /** A repair has found the line. The replay goes there, unless the person has moved it. */
  retell({ causes }: ToldDivergence): void {
    const { divergence } = this.showing;
    if (divergence) divergence.causes = causes;
    this.pictures.causes = causes;
    this.explanation?.tell(causes);
    if (this.isMoved || !causes[0]) return;
    this.#isRetelling = true;
    this.playback.seek(causes[0].step);
    this.#isRetelling = false;
  }

  /** Goes to the line's next run or, if it never ran, to the condition that kept it out. */
  visit(line: number): void {
    const { playback } = this;
    const { hasRun = true, step = null } = this.showing.replay.visit(line, playback.step) ?? {};
    if (step !== null) playback.seek(step);
    if (!hasRun) this.#showStep(this.#text.neverRan(line, step !== null));
  }

  #noteMove(): void {
    if (this.#isRetelling) return;
    // Someone who has started stepping wants the variables too.
    if (!this.isMoved) this.#state.setAttribute("open", "");
    this.isMoved = true;
  }

  #boards(signal: AbortSignal): HTMLElement {
    const { subject } = this.showing;
    const { boardName, hasRightBoard, hasBorder } = this.pictures;
    const text = this.#text;
    if (boardName === undefined) return muted(text.noBoard);
    fill(this.#caption, `${text.ownBoard} ${boardName}`);
    const own = new BoardView(subject, this.#caption, signal);
    const options = {
      label: text.cursor,
      stage: () => own.stage,
      pins: true,
      onMove: () => this.#showBoards(),
      onPress: (cell: Cell) => this.#showMoments(cell),
    };
    this.#own = own;
    this.#right = hasRightBoard ? new BoardView(subject, text.rightBoard, signal) : undefined;
    this.#cursor = new Cursor(own.canvas, options, signal);
    const boards = h("div", { class: "boards" }, own.element, this.#right?.element);
    boards.style.setProperty("--rows", `${subject.board.length + (hasBorder ? 2 : 0)}`);
    return h("div", {}, boards, this.#legend);
  }

  #showBoards(pointed: Cell[] = []): Picture {
    const text = this.#text;
    const picture = this.pictures.at(this.playback.step, { cursor: this.cursor, pointed });
    const { frame, own, right, keys, isDivergence } = picture;
    const name = h("code", {}, this.pictures.boardName);
    fill(this.#caption, ...(frame.isInput ? [text.input] : [`${text.ownBoard} `, name]));
    // The right board belongs to the divergence.
    this.#right?.element.toggleAttribute("hidden", !isDivergence);
    if (own) this.#own?.show(own);
    if (right && isDivergence) this.#right?.show(right);
    fill(this.#legend, ...keys.map(keyOf));
    return picture;
  }

  #showStep(note?: string): void {
    const { line, frame, overrun } = this.#showBoards();
    const outside = overrun && this.#text.overrun(overrun, this.pictures.nameOf);
    const isUnexplained = this.explanation && !this.isMoved && this.explanation.line === undefined;
    this.line = isUnexplained ? undefined : (this.explanation?.line ?? line);
    this.#now.element.hidden = Boolean(isUnexplained && !this.showing.divergence?.line);
    this.#now.element.setAttribute("aria-live", this.playback.isPlaying ? "off" : "polite");
    this.#now.show(frame.line, note ?? outside);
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

  #showMoments(cell: Cell): void {
    const text = this.#text;
    const { replay, isCut } = this.showing;
    const moments = replay.moments(...cell);
    this.#cellTitle.textContent = text.momentsOf(this.pictures.nameOf(cell), moments.length, isCut);
    this.#cellTitle.parentElement?.removeAttribute("hidden");
    this.#cellMoments.entries = moments.map(({ step, writes, elsewhere }) => ({
      step,
      cell,
      label: `${writes ? text.written : text.read}${elsewhere ? ` (${elsewhere})` : ""}`,
      isStrong: writes && !elsewhere,
    }));
  }
}
