// The player behind the element: it loads the board, runs the clock, and keeps the view true.
import { Stage } from "#engine";
import { errorText } from "../../src/js/i18n/errors.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import type { BlockstepError } from "../../src/web/contract.js";
import { pickLang } from "../i18n/pick-lang.js";
import { captionAt, roundCaption } from "./captions.js";
import { Clock } from "./clock.js";
import { wireControls } from "./controls.js";
import { Motion } from "./motion.js";
import { Playhead } from "./playhead.js";
import { Screen } from "./screen.js";
import { boardOf, langOf, parsedEnough } from "./source.js";
import { PHASES, phasesBegun, roundsScored, stillOf, TIMING } from "./timetable.js";
import { View } from "./view.js";

/** Past this many cells, the board as text would be of no use to a screen reader, and slow. */
const LARGEST_TWIN = 10_000;

const noWasm = (): BlockstepError =>
  Object.assign(new Error("This page cannot run WebAssembly, so the board is shown as text."), {
    code: "no_wasm",
    details: { cause: "NoWasm" },
  });

export class Player {
  readonly view: View;
  readonly screen: Screen;
  readonly playhead = new Playhead((event) => this.#announce(event));
  /** Called after each change of the picture, for the page's tools. */
  readonly watchers = new Set<() => void>();
  ready: Promise<void> = Promise.resolve();
  error: BlockstepError | null = null;
  scores: Uint32Array = Uint32Array.of(0);
  /** Exists only while the element is in a document. */
  stage: Stage | undefined;
  /** Playing that nobody asked for: it runs only in view, and its captions are not read out. */
  autoplaying = false;

  #source: [board: string, puzzle: string | undefined] | undefined;
  /** What was asked for while a board was loading. */
  #waiting: (() => void)[] | undefined;
  #assignedRound: number | undefined;
  #motion: Motion;
  #inView = false;
  #clock = new Clock((elapsed) => {
    this.playhead.advance(elapsed);
    this.render();
  });
  #wordsKey = "";
  #calm = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(
    readonly element: HTMLElement,
    private readonly loadEngine: () => Promise<void>,
  ) {
    this.view = new View(element.attachShadow({ mode: "open", delegatesFocus: true }));
    this.screen = new Screen(this.view.canvas, () => this.refit());
    this.#motion = new Motion(this.view);
    wireControls(this);
  }

  get score(): number {
    return this.scores[this.playhead.round] ?? 0;
  }

  /** Reads the board again, once for all the attributes that change together. */
  reload(): void {
    if (this.#waiting) return;
    this.#waiting = [];
    const engine = this.loadEngine().then(() => undefined, noWasm);
    this.ready = engine.then(async (error) => {
      await parsedEnough(this.element);
      const waiting = this.#waiting ?? [];
      this.#waiting = undefined;
      this.#load(error);
      for (const action of waiting) action();
    });
  }

  /** Changes the playhead now or, if a board is loading, as soon as it has. */
  act(change: (playhead: Playhead) => void): void {
    if (this.#waiting) this.#waiting.push(() => this.act(change));
    if (this.#waiting || this.error) return;
    change(this.playhead);
    if (this.#calm.matches && !this.playhead.playing) this.playhead.arrive();
    this.render();
  }

  /** Like `act`, for a person or a script taking the controls. */
  command(change: (playhead: Playhead) => void): void {
    this.act((playhead) => {
      this.autoplaying = false;
      change(playhead);
    });
  }

  jumpTo(round: number): void {
    this.command((playhead) => {
      playhead.pause();
      playhead.seek(round);
    });
  }

  /** Goes to a round, or to the phase of it that the element names. */
  showRound(round?: number): void {
    this.act((playhead) => playhead.seek(round ?? playhead.round, this.#withinRound));
  }

  /** It holds for a board that is assigned along with it, or for the first good one, in either order. */
  assignRound(round: number): void {
    this.#assignedRound = round;
    this.showRound(round);
    queueMicrotask(() => {
      if (!this.#waiting && !this.error) this.#assignedRound = undefined;
    });
  }

  #withinRound = (round: number): number =>
    this.stage
      ? stillOf(this.stage, this.scores, round, this.element.getAttribute("phase"))
      : round;

  followAutoplay(): void {
    const wanted = this.element.hasAttribute("autoplay") && !this.#calm.matches;
    if (wanted && !this.playhead.playing) {
      this.autoplaying = true;
      this.playhead.play(2 * TIMING.hold);
    } else if (!wanted && this.autoplaying) {
      this.playhead.pause();
    }
  }

  setInView(inView: boolean): void {
    this.#inView = inView;
    this.refit();
  }

  /** Makes the stage or frees it, as the element has come into a document or left. */
  followConnection(): void {
    if (!this.element.isConnected) this.#release();
    else if (this.#source && !this.error) this.stage ??= new Stage(...this.#source);
    this.refit();
  }

  refit(): void {
    if (this.stage) this.screen.fit(this.stage);
    if (this.stage && this.#inView) this.screen.prepareSprites(this.stage, this.playhead.rounds);
    this.render();
  }

  /** Shows the attributes that change only words. */
  reword(): void {
    this.#wordsKey = "";
    const board = this.error?.code === "no_wasm" ? this.#source?.[0].replaceAll("/", "\n") : "";
    this.view.frame.lang = this.#lang;
    this.view.showProblem(this.error ? errorText(this.error, this.#lang) : undefined, board);
    if (this.stage) this.view.showShape(this.stage.rows(), this.stage.cols(), this.#lang);
    this.render();
  }

  render(): void {
    const isRunning = this.stage && this.playhead.isBusy && (this.#inView || !this.autoplaying);
    this.#clock.run(!isRunning ? undefined : this.#inView ? "frames" : "timer");
    const { stage, playhead, view } = this;
    if (!stage) return;
    const lang = this.#lang;
    const calm = this.#calm.matches;
    this.#showWords(stage, lang);
    // With reduced motion, each phase is one still picture.
    const position =
      calm && playhead.isBusy ? phasesBegun(playhead.position) / PHASES : playhead.position;
    this.screen.paint(stage, position);
    view.showControls(playhead, lang);
    this.#showGain(stage, Math.max(position, 0), playhead.isBusy && !calm);
    for (const watcher of this.watchers) watcher();
  }

  /** The caption follows the picture. What is read out follows the round, as phases pass too quickly. */
  #showWords(stage: Stage, lang: Lang): void {
    const { position, round, isBusy } = this.playhead;
    const key = `${[phasesBegun(position), position === round, round, isBusy, lang]}`;
    if (key === this.#wordsKey) return;
    this.#wordsKey = key;
    const caption = captionAt(stage, this.scores, position, lang);
    const said =
      isBusy && position % 1
        ? roundCaption(stage, this.scores, Math.ceil(position), undefined, lang)
        : caption;
    const board = stage.rows() * stage.cols() > LARGEST_TWIN ? "" : stage.text(round);
    this.view.showWords(caption, said, board, this.autoplaying);
  }

  /** In motion, the score waits for the round's gain to fly to it. */
  #showGain(stage: Stage, position: number, inMotion: boolean): void {
    const round = Math.floor(position);
    const [before = 0, after = before] = [this.scores[round], this.scores[round + 1]];
    const flight = () => ({
      ...this.screen.geometry(),
      gain: after - before,
      from: round + stage.scoringMoment(),
    });
    this.view.showScore(inMotion ? before : (this.scores[roundsScored(stage, position)] ?? before));
    this.#motion.follow(this.playhead, position, inMotion ? flight : undefined);
  }

  get #lang() {
    return pickLang(langOf(this.element));
  }

  #load(engineError?: BlockstepError): void {
    this.stage?.free();
    this.stage = undefined;
    this.#motion.stop();
    this.#source = [boardOf(this.element), this.element.getAttribute("puzzle") || undefined];
    this.error = engineError ?? null;
    try {
      if (!this.error) this.stage = new Stage(...this.#source);
    } catch (error) {
      this.error = error as BlockstepError;
    }
    if (!this.stage) this.screen.release();
    this.scores = this.stage?.scores() ?? Uint32Array.of(0);
    this.playhead.reset(
      this.scores.length - 1,
      this.#assignedRound ?? Number(this.element.getAttribute("round")),
      this.#withinRound,
    );
    if (this.stage) {
      this.#assignedRound = undefined;
      this.followAutoplay();
    }
    this.reword();
    this.followConnection();
  }

  #release(): void {
    this.#motion.stop();
    this.stage?.free();
    this.stage = undefined;
    this.screen.release();
  }

  #announce(event: "step" | "end"): void {
    const detail = { round: this.playhead.round, score: this.score };
    this.element.dispatchEvent(new CustomEvent(event, { detail, bubbles: true }));
  }
}
