// The folded list from which earlier work is brought back.

import type { Lang } from "../../src/js/i18n/lang.js";
import { RECENT_TEXT } from "../i18n/recent.js";
import { bareButton, fill, firstClickOnly, h } from "./dom.js";
import { isSameWork, type SavedWork, type Work, type WorkStore } from "./work.js";

const LONGEST_PREVIEW = 160;
/** A phone shows about 35 characters, so a difference must come within the first few. */
const LEAD_IN = 14;

/** A text is told apart from so many on each side of it in the list. */
const RIVALS_A_SIDE = 10;

const textOf = ({ text }: Work) => (text ?? "").trim();

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** Its start or, if another starts alike, the place where it first differs from the likest. */
export function preview(work: Work, others: Work[]): string {
  const text = textOf(work);
  const at = Math.max(0, ...others.map((other) => sharedLength(text, textOf(other))));
  const flat = (part: string) => part.replace(/\s+/g, " ");
  const before = flat(text.slice(0, at));
  const leadIn = before.length > 2 * LEAD_IN ? `…${before.slice(-LEAD_IN)}` : before;
  return flat(leadIn + text.slice(at, at + LONGEST_PREVIEW));
}

function when(time: number, lang: Lang): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  const format: Intl.DateTimeFormatOptions = isToday
    ? { timeStyle: "short" }
    : { month: "short", day: "numeric" };
  return new Date(time).toLocaleString(lang, format);
}

interface Handlers {
  onChoose(saved: SavedWork): void;
  onForget(): void;
  /** For work that is a board: its picture, and what to call it if it has no text. */
  portray?(saved: SavedWork, lang: Lang): { picture: Node; name: string } | undefined;
}

export class RecentList {
  #summary = h("summary");
  #items = h("ul", { class: "scroll-list" });
  #redraw = () => {};

  constructor(
    private readonly element: HTMLDetailsElement,
    private readonly store: WorkStore,
    private readonly handlers: Handlers,
  ) {
    fill(element, this.#summary, this.#items);
    addEventListener("storage", () => this.#redraw());
    element.addEventListener("toggle", () => this.#redraw());
  }

  /** `shown` is what is on screen, and so is left out. */
  show(title: string, shown: Work, lang: Lang): void {
    this.#redraw = () => this.show(title, shown, lang);
    const others = this.store.recent().filter((saved) => !isSameWork(saved, shown));
    this.element.hidden = others.length === 0;
    this.#summary.textContent = `${title} (${others.length})`;
    const rivalsOf = (index: number) => [
      shown,
      ...others.slice(Math.max(index - RIVALS_A_SIDE, 0), index),
      ...others.slice(index + 1, index + 1 + RIVALS_A_SIDE),
    ];
    // The list may be long, and this runs at every key.
    const listed = this.element.open ? others : [];
    fill(this.#items, ...listed.map((saved, index) => this.#item(saved, rivalsOf(index), lang)));
  }

  #item(saved: SavedWork, rivals: Work[], lang: Lang): HTMLElement {
    const text = RECENT_TEXT[lang];
    // The next item slides under the pointer, and a double click would take it too.
    const forget = firstClickOnly(() => {
      this.store.forget(saved);
      this.handlers.onForget();
      this.#summary.focus();
    });
    const choose = firstClickOnly(() => this.handlers.onChoose(saved));
    const origin = saved.isGenerated ? text.generated : text.drawn;
    const about = [saved.text === undefined && origin, when(saved.time, lang)].filter(Boolean);
    const { picture, name } = this.handlers.portray?.(saved, lang) ?? {};
    return h(
      "li",
      {},
      bareButton(
        { onclick: choose },
        picture,
        saved.text === undefined ? h("span", {}, name) : h("code", {}, preview(saved, rivals)),
        h("small", {}, about.join(" · ")),
      ),
      bareButton(
        {
          class: "quiet",
          "aria-label": text.forget,
          title: text.forget,
          onclick: forget,
        },
        "×",
      ),
    );
  }
}
