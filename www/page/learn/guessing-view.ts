// The words and the buttons of a game of guessing.

import type { Reason } from "#engine";
import type { Lang } from "../../../src/js/i18n/lang.js";
import { button, fill, firstClickOnly, h, inEvenRow } from "../../common/dom.js";
import { FATE_TEXT } from "../../i18n/fates.js";
import { LEARN_TEXT } from "../../i18n/learn.js";
import { PUZZLES } from "../../puzzles/index.js";
import type { Guessing, State } from "./guessing.js";

/** What is said and offered once the game is over. */
export interface Ending {
  words: string;
  /** Whether every guess was. */
  isRight: boolean;
  action: string;
  act(): void;
}

export class GuessingView {
  readonly element: HTMLElement;
  #words = h("div", { class: "words", role: "status" });
  #pointed = h("p", { class: "visually-hidden", role: "status" });
  // The same two buttons throughout, so that the focus is kept.
  #main = button("", undefined, { class: "primary" });
  #over = button("");
  #said = "";
  #state: State | undefined;

  constructor(
    private readonly lang: Lang,
    private readonly board: HTMLElement,
  ) {
    this.#over.textContent = LEARN_TEXT[lang].isOver;
    this.element = h(
      "div",
      { class: "guessing stack tight" },
      this.#words,
      inEvenRow(this.#over, this.#main),
      this.#pointed,
    );
  }

  /** The button that is likeliest to be wanted. */
  focus = (): void => (this.#main.onclick ? this.#main : this.#over).focus();

  show(game: Guessing, end?: Ending): void {
    const text = LEARN_TEXT[this.lang];
    const { state, chosen, pointed, results } = game;
    const isByKeyboard = this.element.querySelector(":focus-visible") !== null;
    if (state === "choosing" && this.#state !== state && isByKeyboard) this.board.focus();
    this.#state = state;
    const offers: Record<typeof state, [label: string | undefined, act: (() => void) | undefined]> =
      {
        choosing: [text.check, chosen.length > 0 ? () => game.guess(chosen) : undefined],
        missed: [text.goOn, () => game.goOn()],
        playing: [text.check, undefined],
        over: [end?.action, end?.act],
      };
    const [label = "", act] = offers[state];
    this.#offer(this.#main, act);
    this.#offer(this.#over, state === "choosing" ? () => game.guess([]) : undefined);
    this.#main.textContent = label;
    this.#pointed.textContent = pointed
      ? `${pointed.name}${pointed.isChosen ? `, ${text.chosen}` : ""}`
      : "";

    const isRight = end?.isRight ?? results.at(-1);
    const hasVerdict = end || (game.grade && (isRight || state === "missed"));
    const question = text.ask[game.reading.puzzle];
    const sentences = {
      choosing: () => [question],
      missed: () => game.grade?.reasons.map((reason) => this.#tell(game, reason)) ?? [],
      playing: () => [],
      over: () => [end?.words],
    };
    const verdict = hasVerdict ? (isRight ? text.right : end ? text.hadMiss : text.wrong) : "";
    const words = sentences[state]().join(" ");
    if (this.#said === verdict + words) return;
    this.#said = verdict + words;
    fill(
      this.#words,
      h("p", {}, verdict && h("b", { class: isRight ? "good" : "bad" }, `${verdict} `), words),
    );
  }

  #offer(button: HTMLButtonElement, act?: () => void): void {
    button.onclick = act ? firstClickOnly(act) : null;
    button.setAttribute("aria-disabled", `${!act}`);
  }

  #tell({ inspector, round, reading }: Guessing, { code, cell }: Reason): string {
    const descriptor = PUZZLES[reading.puzzle];
    const fate = inspector.fate(round, ...cell);
    if (!fate) return "";
    const obstacle = descriptor.obstacle(fate, FATE_TEXT[this.lang]);
    return LEARN_TEXT[this.lang].reasons[code]({ cell, id: descriptor.literal(fate), obstacle });
  }
}
