// What is said about the text in the box: beneath it, and over the player when that is behind.

import { isSolution } from "../../checker/detect.js";
import { errorText } from "../../src/js/i18n/errors.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { ALL_ERRORS, noteText } from "../../src/js/i18n/reader.js";
import { choices, errorLine, fill, find, h, markChosen, muted, stacked } from "../common/dom.js";
import { WorkStore } from "../common/work.js";
import { PAGE_TEXT } from "../i18n/page.js";
import type { Found } from "./workspace.js";
import { isReading, type Workspace } from "./workspace.js";

const MOST_CHOICES = 60;
const MOST_ERRORS = 3;

export function nameOf(found: Found, lang: Lang): string {
  const text = PAGE_TEXT[lang];
  if (!isReading(found)) return text.unreadable;
  return `${text[found.puzzle]}, ${text.size(found.board.length, found.board[0]?.length ?? 0)}`;
}

function verdict(found: Found | undefined, lang: Lang): HTMLElement[] {
  if (!found) return [];
  if (!isReading(found)) return [errorLine(errorText(found, lang, ALL_ERRORS))];
  const notes = found.notes.map((note) => muted(noteText(note, lang)));
  return [h("p", {}, nameOf(found, lang)), ...notes];
}

/** A typo in one of several boards is told whichever of them plays. */
function otherErrors(found: Found[], picked: number | undefined, lang: Lang): HTMLElement[] {
  const told = found.flatMap((each, index) =>
    isReading(each) || index === picked ? [] : `${index + 1}. ${errorText(each, lang, ALL_ERRORS)}`,
  );
  return told.slice(0, MOST_ERRORS).map((error) => errorLine(error));
}

function offerToCheck(code: string, lang: Lang): HTMLElement {
  const text = PAGE_TEXT[lang];
  // The checker opens on this tab's solution.
  const handOver = () => new WorkStore("solution").change({ text: code }, "paste");
  const link = h(
    "a",
    { class: "button primary", href: "check.html", onclick: handOver, onauxclick: handOver },
    text.checkIt,
  );
  return h("div", { class: "offer row" }, h("p", {}, text.isSolution), link);
}

export class Status {
  #picker = stacked();
  #outcome = stacked();
  /** The picker is rebuilt only when it has changed, so that the focus in it is not lost. */
  #listed: { found: Found[]; lang: Lang } | undefined;

  constructor(private readonly workspace: Workspace) {
    find("#status").append(this.#picker, this.#outcome);
  }

  show(lang: Lang): void {
    const { found, picked, chosen, store, isStale } = this.workspace;
    const text = PAGE_TEXT[lang];
    if (this.#listed?.found !== found || this.#listed.lang !== lang) this.#showPicker(found, lang);
    markChosen(this.#picker, `${picked}`);
    fill(
      this.#outcome,
      isSolution(this.workspace.text) && offerToCheck(this.workspace.text, lang),
      ...verdict(chosen, lang),
      ...otherErrors(found, picked, lang),
      !store.isSaved && muted(text.unsaved),
    );
    find(".screen").classList.toggle("stale", isStale);
    find("#stale").hidden = !isStale;
    find("#stale span").textContent =
      chosen instanceof Error ? errorText(chosen, lang, ALL_ERRORS) : "";
  }

  #showPicker(found: Found[], lang: Lang): void {
    this.#listed = { found, lang };
    const prompt = PAGE_TEXT[lang].pick(found.length);
    const options = found
      .slice(0, MOST_CHOICES)
      .map((board, index): [string, string] => [
        `${index}`,
        `${index + 1}. ${nameOf(board, lang)}`,
      ]);
    const buttons = choices(prompt, options, undefined, (index) =>
      this.workspace.pick(Number(index)),
    );
    fill(
      this.#picker,
      ...(found.length > 1 ? [h("p", {}, prompt), h("div", { class: "chips" }, buttons)] : []),
    );
  }
}
