// The search's progress, and then a repair, whose change stays behind a click.
import { noRepairText, repairText } from "../../../checker/i18n/repair.js";
import type { Repair, RepairSearch } from "../../../checker/protocol/repair.js";
import { hunksBetween } from "../../../checker/repair/diff.js";
import type { Lang } from "../../../src/js/i18n/lang.js";
import { button, choices, fill, h, withCode } from "../../common/dom.js";
import { REPAIR_PANEL_TEXT } from "../../i18n/repair.js";
import type { Panel, PanelParts, Proposal } from "./contract.js";
import { diffView, sideOf } from "./diff-view.js";

export class RepairPanel implements Panel {
  #lang: Lang = "en";
  #search: RepairSearch = { repairs: [], tried: 0 };
  #state: "searching" | "stopped" | "over" = "searching";
  #isRevealed = false;
  #chosen = 0;
  #bar = h("progress", { value: 0, "aria-hidden": true });

  constructor(private readonly parts: PanelParts) {}

  show(lang: Lang): void {
    const { element, propose } = this.parts;
    const focused = document.activeElement;
    const hadFocus = element.contains(focused);
    this.#lang = lang;
    const repair = this.#search.repairs[this.#chosen];
    element.classList.toggle("found", repair !== undefined);
    fill(element, ...(repair ? this.#repairView(repair) : this.#searchView()));
    // A repair belongs to the code that was checked, which is on show only while this is.
    if (element.isConnected) propose(repair ? this.#proposal(repair) : {});
    const wasChoice = focused?.hasAttribute("aria-pressed");
    const next = element.querySelector<HTMLElement>(wasChoice ? "[aria-pressed=true]" : ".next");
    if (hadFocus) next?.focus({ preventScroll: true });
  }

  follow(search: RepairSearch, share?: number): void {
    const hasMore = search.repairs.length > this.#search.repairs.length;
    this.#search = search;
    if (share === undefined) this.#state = "over";
    else this.#bar.value = share;
    const isWaiting = search.repairs.length === 0;
    if (hasMore || (isWaiting && share === undefined)) this.show(this.#lang);
  }

  stop(): void {
    if (this.#state !== "searching") return;
    this.#state = "stopped";
    if (this.#search.repairs.length === 0) this.show(this.#lang);
  }

  #searchView(): HTMLElement[] {
    const lang = this.#lang;
    const text = REPAIR_PANEL_TEXT[lang];
    if (this.#state === "over") return [h("p", {}, noRepairText(this.#search, lang))];
    if (this.#state === "stopped") return [h("p", {}, text.stopped)];
    return [h("p", {}, text.seeking), button(text.stop, this.parts.onStop), this.#bar];
  }

  #repairView(repair: Repair): (HTMLElement | false)[] {
    const lang = this.#lang;
    const text = REPAIR_PANEL_TEXT[lang];
    const next = (label: string, act: () => void, style = "") =>
      button(label, act, { class: `next ${style}` });
    const reveal = () => {
      this.#isRevealed = true;
      this.show(lang);
    };
    if (!this.#isRevealed)
      return [h("p", {}, text.found(repair.steps.length)), next(text.showChange, reveal)];
    return [
      h("p", {}, ...withCode(repairText(repair, lang))),
      next(text.apply, () => this.parts.onApply(repair), "primary"),
      diffView(hunksBetween(this.parts.code, repair.code)),
      this.#search.repairs.length > 1 && this.#chooser(),
    ];
  }

  #chooser(): HTMLElement {
    const text = REPAIR_PANEL_TEXT[this.#lang];
    const options = this.#search.repairs.map((_, index): [string, string] => [
      `${index}`,
      text.way(index + 1),
    ]);
    return choices(text.ways, options, `${this.#chosen}`, (chosen) => {
      this.#chosen = Number(chosen);
      this.show(this.#lang);
    });
  }

  #proposal({ code }: Repair): Proposal {
    if (!this.#isRevealed) return {};
    const hunks = hunksBetween(this.parts.code, code);
    return {
      struck: hunks.flatMap(({ line, removed }) => removed.map((_, index) => line + index)),
      inserted: hunks.map((hunk) => ({
        after: hunk.line + hunk.removed.length - 1,
        element: h("div", {}, ...sideOf(hunk, "added")),
      })),
    };
  }
}
