// A list of steps to jump to: those that touched one cell, or those with an index outside the board.
import type { Cell, Replay, Term } from "#engine";
import { bareButton, fill, h, markChosen, muted, stacked } from "../common/dom.js";
import type { ReplayText } from "../i18n/replay.js";
import type { Playback } from "./playback.js";
import { termText, turnText } from "./worked.js";

/** On each side of the step that is shown. */
const MOST_LISTED = 20;

export interface Entry {
  step: number;
  /** What happened then, and to which cell. */
  label: string;
  cell?: Cell;
  isStrong?: boolean;
}

export class MomentList {
  #list = h("div", { class: "moments scroll-list" });
  #extent = muted();
  readonly element = stacked(this.#list, this.#extent);
  #entries: Entry[] = [];
  #listed: Entry[] = [];

  constructor(
    private readonly replay: Replay,
    private readonly playback: Playback,
    private readonly text: ReplayText,
  ) {}

  set entries(entries: Entry[]) {
    this.#entries = entries;
    this.#listAround(this.#nearest);
    this.follow();
  }

  /** Keeps the entries round the current step in the list. */
  follow(): void {
    const list = this.#list;
    const nearest = this.#nearest;
    const around = this.#entries.slice(Math.max(nearest - 1, 0), nearest + 2);
    if (!around.every((entry) => this.#listed.includes(entry))) this.#listAround(nearest);
    markChosen(list, `${this.playback.step}`);
    const button = list.children[this.#listed.indexOf(this.#entries[nearest] as Entry)];
    if (button instanceof HTMLElement && !list.matches(":hover"))
      list.scrollTop = button.offsetTop - list.clientHeight / 2;
  }

  get #nearest(): number {
    const lastPast = this.#entries.findLastIndex(({ step }) => step <= this.playback.step);
    return Math.max(lastPast, 0);
  }

  #listAround(middle: number): void {
    const list = this.#list;
    const hadFocus = list.contains(document.activeElement);
    const first = Math.max(middle - MOST_LISTED, 0);
    this.#listed = this.#entries.slice(first, first + 2 * MOST_LISTED);
    fill(list, ...this.#listed.map((entry) => this.#button(entry)));
    this.#extent.hidden = this.#listed.length === this.#entries.length;
    this.#extent.textContent = this.text.listed(
      first + 1,
      first + this.#listed.length,
      this.#entries.length,
    );
    if (hadFocus) list.querySelector<HTMLElement>(`[value="${this.playback.step}"]`)?.focus();
  }

  #button({ step, label, cell, isStrong }: Entry): HTMLElement {
    const { text } = this;
    const { number, terms, loops } = this.replay.line(step);
    const testsTheCell = ({ pieces, outcome }: Term) =>
      outcome && pieces.some(({ cells }) => cells.some((other) => `${other}` === `${cell}`));
    const test = terms.findLast(testsTheCell);
    const worked = (test ? [test] : terms).map((term) => termText(term, text)).join("");
    const turns = loops.map((turn) =>
      turn.counter ? `${turn.counter.name} = ${turn.counter.now}` : turnText(turn, text),
    );
    const place = [text.line(number), ...turns, text.stepNumber(step + 1)].join(" · ");
    return bareButton(
      { value: step, onclick: () => this.playback.seek(step) },
      h(isStrong ? "b" : "span", {}, label),
      h("code", {}, worked),
      h("span", { class: "muted" }, place),
    );
  }
}
