// The options of a figure that are folded away: its caption and background and, for a GIF, its speed and size.

import type { Lang } from "../../src/js/i18n/lang.js";
import { folded, h, inRow, select, stacked } from "../common/dom.js";
import { field } from "../common/fields.js";
import { FIGURE_TEXT } from "../i18n/figures.js";
import { speedsWith } from "../player/timetable.js";
import type { ExportOptions, Theme } from "./paper.js";

const LONGEST_CAPTION = 200;
const TYPING_PAUSE = 400;
/** A still is small enough to be made sharp always. */
export const STILL_SCALE = 2;

export class ExportForm {
  readonly element: HTMLElement;
  #theme: HTMLSelectElement;
  #words: HTMLSelectElement;
  #speed: HTMLSelectElement;
  #caption = h("input", { type: "text", maxlength: LONGEST_CAPTION });
  #double = h("input", { type: "checkbox" });
  #forGif: HTMLElement[];
  #isGif = false;

  /** With no speed to start from, none is offered. `others` are folded with these. */
  constructor(
    lang: Lang,
    start: { theme: Theme; speed?: number },
    onChange: () => void,
    ...others: HTMLElement[]
  ) {
    const text = FIGURE_TEXT[lang];
    const speeds = speedsWith(start.speed ?? 1);
    this.#theme = select(Object.entries(text.themes), start.theme);
    this.#words = select(Object.entries(text.captions), "automatic");
    this.#speed = select(
      speeds.map((speed) => [`${speed}`, `${speed}×`]),
      `${start.speed}`,
    );
    const own = field(text.ownCaption, this.#caption);
    own.hidden = true;
    this.#forGif = [
      field(text.speed, this.#speed),
      h("label", { class: "row options" }, this.#double, text.double),
    ];
    const choices = inRow(
      field(text.background, this.#theme),
      field(text.caption, this.#words),
      start.speed !== undefined && this.#forGif[0],
    );
    const fields = stacked(choices, own, this.#forGif[1]);
    this.element = folded(text.more, stacked(...others, fields));

    let typing: ReturnType<typeof setTimeout> | undefined;
    const apply = () => {
      clearTimeout(typing);
      typing = undefined;
      if (this.element.isConnected) onChange();
    };
    fields.oninput = ({ target }) => {
      own.hidden = this.#words.value !== "own";
      if (target === this.#words && !own.hidden) this.#caption.focus();
      if (target !== this.#caption) return apply();
      clearTimeout(typing);
      typing = setTimeout(apply, TYPING_PAUSE);
    };
    // Or a quick click on Download would get the caption as it was before the last keys.
    this.#caption.onchange = () => typing && apply();
  }

  /** With no kind, the format is no picture. */
  showFor(kind?: "still" | "gif"): void {
    this.#isGif = kind === "gif";
    this.element.hidden = !kind;
    for (const option of this.#forGif) option.hidden = !this.#isGif;
  }

  get speed(): number {
    return Number(this.#speed.value);
  }

  get options(): ExportOptions {
    const captions: Record<string, string> = { own: this.#caption.value, none: "" };
    const scale = this.#isGif ? 1 + Number(this.#double.checked) : STILL_SCALE;
    return { theme: this.#theme.value as Theme, scale, caption: captions[this.#words.value] };
  }
}
