// The Predict tab: guess what goes next, on any board or through a course.
import type { Puzzle } from "#engine";
import { PUZZLE_IDS } from "../../../checker/protocol/signatures.js";
import { asksForRound, readView } from "../../../src/js/link.js";
import { addStyles, fill, h, stacked } from "../../common/dom.js";
import { provide } from "../../common/on-demand.js";
import { LEARN_TEXT } from "../../i18n/learn.js";
import type { PageContext } from "../context.js";
import { docked } from "../dock.js";
import { Course } from "./course.js";
import { invitation, linkButton, progress, scoreCard } from "./course-view.js";
import { Guessing } from "./guessing.js";
import { type Ending, GuessingView } from "./guessing-view.js";
import css from "./learn.css?text";

/** The player's own words and controls would give the answer away. */
const SPOILERS =
  ".frame :is(.tally, .caption, .said, .controls, .gain) { display: none } div.frame { padding-top: 10px }";

class Predicting {
  #text: (typeof LEARN_TEXT)["en"];
  #view: GuessingView;
  #heading = h("div", { class: "course" });
  #score = h("div", { class: "score-card stack tight" });
  #beneath = stacked();
  #course: Course | undefined;
  #game = new AbortController();
  /** The board of the game that is on, and whether it is being changed for the course's next. */
  #board: string | undefined;
  #isVisiting = false;
  /** Only the first game starts where the link says. */
  #isAtLinkedRound = asksForRound(location.hash, "predict");

  constructor(
    private readonly page: PageContext,
    panel: HTMLElement,
    private readonly signal: AbortSignal,
  ) {
    const { workspace, settings, player } = page;
    this.#text = LEARN_TEXT[settings.lang];
    this.#view = new GuessingView(settings.lang, player.screen.canvas);
    const hiding = h("style", {}, SPOILERS);
    player.element.shadowRoot?.append(hiding);
    signal.addEventListener("abort", () => {
      this.#game.abort();
      hiding.remove();
    });
    workspace.addEventListener("change", () => this.#followBoard(), { signal });
    fill(
      panel,
      docked(stacked(this.#heading, this.#view.element, this.#score), signal),
      this.#beneath,
    );
    const linked = PUZZLE_IDS.find((puzzle) => puzzle === readView(location.hash).course);
    if (linked) this.#takeCourse(new Course(linked));
    else this.#takeBoard();
  }

  #followBoard(): void {
    if (this.#isVisiting || this.page.workspace.reading?.link === this.#board) return;
    this.#takeBoard();
  }

  /** Any other board sets the course aside, and coming back to the course's own takes it up again. */
  #takeBoard(): void {
    const { reading } = this.page.workspace;
    const course = reading && new Course(reading.puzzle);
    this.#course = undefined;
    if (course?.isBegun && course.lesson?.board === reading?.link) this.#takeCourse(course);
    else this.#start();
  }

  #takeCourse(course: Course): void {
    const { puzzle, lesson, lessons } = course;
    this.#course = course;
    course.save();
    this.#isVisiting = true;
    this.page.workspace.visit(
      { puzzle, link: (lesson ?? lessons.at(-1))?.board ?? "" },
      `#course=${puzzle}`,
    );
    this.#isVisiting = false;
    this.#start();
  }

  #start(): void {
    const { workspace, player } = this.page;
    const { reading } = workspace;
    const course = this.#course;
    this.#game.abort();
    this.#game = new AbortController();
    const { signal } = this.#game;
    this.#board = reading?.link;
    this.#view.element.hidden = !reading || (course !== undefined && !course.lesson);
    if (!reading || this.signal.aborted) return;
    this.#showAround(reading.puzzle);
    if (this.#view.element.hidden) return;
    player.act(() => {
      if (signal.aborted) return;
      let game: Guessing | undefined;
      let ending: Ending | undefined;
      const show = () => {
        if (game?.state === "missed" && course) {
          course.miss();
          fill(this.#heading, ...progress(course, this.page.settings.lang));
        }
        if (game?.state === "over") ending ??= this.#finish(game.results);
        if (game) this.#view.show(game, ending);
      };
      const firstRound = this.#isAtLinkedRound ? Math.floor(player.playhead.position) : 0;
      this.#isAtLinkedRound = false;
      game = new Guessing(
        this.page,
        reading,
        { onChange: show, onTab: this.#view.focus },
        signal,
        firstRound,
      );
      show();
    });
  }

  #finish(results: boolean[]): Ending {
    const text = this.#text;
    const course = this.#course;
    const right = results.filter(Boolean).length;
    if (!course?.lesson)
      return {
        words: text.summary(right, results.length, this.page.player.score),
        isRight: right === results.length,
        action: text.again,
        act: () => this.#start(),
      };
    const words = text.traps[course.lesson.trap].lesson;
    const isRight = !course.hasMissed;
    course.finishBoard();
    return {
      words,
      isRight,
      action: course.lesson ? text.nextBoard : text.seeScore,
      act: () => this.#takeCourse(course),
    };
  }

  #showAround(puzzle: Puzzle): void {
    const course = this.#course;
    const { lang } = this.page.settings;
    const begin = () => {
      const fresh = new Course(puzzle);
      if (!fresh.lesson) fresh.restart();
      this.#takeCourse(fresh);
    };
    fill(this.#heading, ...(course ? progress(course, lang) : []));
    if (!course) fill(this.#beneath, invitation(new Course(puzzle), lang, begin));
    else fill(this.#beneath, course.lesson && linkButton(course, lang));
    fill(this.#score, ...(course && !course.lesson ? scoreCard(course, lang, begin) : []));
  }
}

addStyles(css);
provide("learn", (page, panel, signal) => {
  if (!signal.aborted) new Predicting(page, panel, signal);
});
