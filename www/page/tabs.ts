// Which tab is open, and the cell that is selected in it.
import type { Cell } from "#engine";
import { readView } from "../../src/js/link.js";
import { errorLine, fill, find, markChosen } from "../common/dom.js";
import { narrow } from "../common/narrow.js";
import { load } from "../common/on-demand.js";
import { PAGE_TEXT } from "../i18n/page.js";
import type { PageContext, Tab } from "./context.js";
import { Inspection } from "./inspection.js";

const TABS: Tab[] = ["board", "explain", "predict", "edit"];

export const loadFailure = ({ settings }: PageContext) =>
  errorLine(PAGE_TEXT[settings.lang].loadFailed);

function cellIn(text = ""): Cell | undefined {
  const [, row, col] = /^(\d{1,3}),(\d{1,3})$/.exec(text) ?? [];
  return row && col ? [Number(row), Number(col)] : undefined;
}

export class Tabs {
  #open = new AbortController();
  #inspection: Inspection | undefined;

  /** The engine must have loaded. */
  constructor(private readonly page: PageContext) {
    find("#tabs").addEventListener(
      "click",
      ({ target }) => target instanceof HTMLButtonElement && this.choose(target.value as Tab),
    );
    find("#code").addEventListener("toggle", () => this.#showCode());
    page.settings.addEventListener("language", () => this.#show(page.tab));
    addEventListener("hashchange", () => this.#followLink());
    this.#followLink();
  }

  choose(tab: Tab): void {
    this.#show(tab);
    // On a phone the header makes way, so that the board and its tool fit together.
    if (tab !== "board" && narrow.matches) find(".workspace").scrollIntoView();
  }

  #followLink(): void {
    const { tab, cell, course } = readView(location.hash);
    this.#show(course === undefined ? (TABS.find((name) => name === tab) ?? "board") : "predict");
    if (course !== undefined && narrow.matches) find(".workspace").scrollIntoView();
    const inspection = this.#inspection;
    this.page.player.act(() => inspection === this.#inspection && inspection?.pin(cellIn(cell)));
  }

  async #show(tab: Tab): Promise<void> {
    const { page } = this;
    const pinned = this.#inspection?.pinned;
    this.#open.abort();
    this.#open = new AbortController();
    const { signal } = this.#open;
    const panel = find("#tool");
    page.tab = tab;
    markChosen(find("#tabs"), tab);
    find(".workspace").dataset.tab = tab;
    find("#board").hidden = tab !== "board";
    panel.hidden = tab === "board";
    this.#inspection =
      tab === "board" || tab === "explain"
        ? new Inspection(page, tab === "board", signal)
        : undefined;
    this.#inspection?.pin(pinned);
    fill(find("#fate"), this.#inspection?.card);
    fill(panel);
    if (tab === "board") return this.#showCode();
    try {
      if (tab === "predict") (await load("learn"))(page, panel, signal);
      else (await load("tools"))(page, tab, panel, signal);
    } catch {
      fill(panel, loadFailure(page));
    }
  }

  async #showCode(): Promise<void> {
    const panel = find("#code > div");
    const { signal } = this.#open;
    if (!find<HTMLDetailsElement>("#code").open || panel.hasChildNodes()) return;
    signal.addEventListener("abort", () => fill(panel));
    await load("tools").then(
      (mount) => mount(this.page, "code", panel, signal),
      () => fill(panel, loadFailure(this.page)),
    );
  }
}
