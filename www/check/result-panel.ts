// Beside the code: the progress of a check, its verdict, or how to check a language that cannot run here.

import { harnessOf } from "../../checker/harness.js";
import { LANGUAGES } from "../../checker/languages/index.js";
import type { Repair } from "../../checker/protocol/repair.js";
import { writeSaved } from "../../checker/saved-replay.js";
import type { Ran, Verdict } from "../../checker/verdict.js";
import { button, fill, find, h, inRow } from "../common/dom.js";
import { engineReady } from "../common/engine-ready.js";
import { narrow } from "../common/narrow.js";
import { load } from "../common/on-demand.js";
import type { Settings } from "../common/settings.js";
import { CHECK_TEXT } from "../i18n/check.js";
import type { Reel } from "../replay/figures/film.js";
import type { Editor } from "./editor.js";
import { isForFigures } from "./purpose.js";
import { Repairing } from "./repairing.js";
import type { ReportBox } from "./report-box.js";
import { routesView } from "./routes-view.js";
import { rowsView } from "./rows-view.js";
import type { Checked, CheckerState } from "./state.js";
import { verdictView } from "./verdict-view.js";

declare module "../common/on-demand.js" {
  interface Scripts {
    /** A saved replay's HTML, but for its data. */
    saved: string;
  }
}

interface Parts {
  editor: Editor;
  settings: Settings;
  reportBox: ReportBox;
  makeFigures(): void;
  makePost(reel: Reel): void;
}

export class ResultPanel {
  #element = find("#result");
  #bar = h("progress", { "aria-labelledby": "doing" });
  #doing = h("p", { id: "doing", class: "muted", "aria-live": "off" });
  /** The verdict that was last shown, and the search for its repair. */
  #checked: Checked | undefined;
  #repairing: Repairing | undefined;
  /** Aborts when what is shown is replaced. */
  #shown = new AbortController();

  constructor(
    private readonly state: CheckerState,
    private readonly parts: Parts,
  ) {}

  /**
   * `replayBoard` is a board that the code is to be replayed on, in place of the search. `focused`
   * tells whether the person is waiting for a verdict, or has gone on to something else.
   */
  show(replayBoard: string | undefined, focused: Element | null): void {
    const { running, runsHere, checked, isRepaired } = this.state;
    const { editor } = this.parts;
    const isNew = checked !== this.#checked;
    this.#shown.abort();
    this.#shown = new AbortController();
    if (isNew) this.#take(checked);
    const verdict = this.#verdictOnCode;
    editor.markLines({});
    editor.propose({});
    if (running || verdict === "changed") this.#repairing?.stop();
    const last = checked?.verdict;
    if (running) this.#showWaiting();
    else if (typeof last === "object" && last.state === "ran") this.#showRows(last);
    else if (typeof verdict === "object" && verdict.state !== "ran") this.#showVerdict(verdict);
    else if (verdict === "otherLanguage") this.#showIdle(verdict);
    else if (runsHere && typeof verdict === "string") this.#showIdle(verdict);
    else this.#showCommands(replayBoard);
    if (isRepaired) this.#element.prepend(this.#appliedView());
    if (isNew && checked) this.#announce(focused);
  }

  showProgress(): void {
    if (!this.state.running) return;
    const { state, tried = 0, share } = this.state.running.progress;
    this.#doing.textContent = state === "trying" ? this.#text.trying(tried) : this.#text[state];
    if (share !== undefined) this.#bar.value = share;
  }

  get #text() {
    return CHECK_TEXT[this.parts.settings.lang];
  }

  get #verdictOnCode(): Checked["verdict"] | "waiting" | "changed" {
    const { checked, code } = this.state;
    if (!checked) return "waiting";
    return checked.code === code ? checked.verdict : "changed";
  }

  /** A replay may hold a hundred megabytes, so the last one is freed at once. */
  #take(checked: Checked | undefined): void {
    const { state } = this;
    const last = this.#checked?.verdict;
    this.#repairing?.stop();
    if (typeof last === "object" && last.state === "played") last.replay?.free();
    this.#checked = checked;
    const apply = ({ code }: Repair) => this.#checkAgain(() => state.applyRepair(code));
    this.#repairing =
      checked?.toRepair &&
      new Repairing(checked.toRepair, state.language, this.parts.editor, apply);
  }

  /** The button that was pressed goes with the verdict. */
  #checkAgain(change: () => void): void {
    find("#run").focus({ preventScroll: true });
    change();
  }

  /** A screen reader is told the headlines alone. */
  #announce(focused: Element | null): void {
    const headlines = [...this.#element.querySelectorAll("h2, .sentence, .waiting")];
    find("#announcement").textContent = headlines.map(({ textContent }) => textContent).join(". ");
    if (focused?.matches("#stop")) find("#run").focus({ preventScroll: true });
    // A phone's buttons take no focus, so only typing shows that the person has gone on. A report
    // comes from their own paste.
    const isTyping = this.state.runsHere && focused?.matches(".cm-content, textarea");
    if (isTyping && narrow.matches) return;
    this.#element.firstElementChild?.scrollIntoView({
      block: narrow.matches ? "start" : "nearest",
    });
  }

  /** On a phone it is held at the foot of the screen. */
  #showWaiting(): void {
    const stop = button(this.#text.stop, () => this.state.stop(), { id: "stop" });
    fill(this.#element, h("div", { class: "waiting running" }, this.#doing, stop, this.#bar));
    this.showProgress();
  }

  #showRows(ran: Ran): void {
    const isOld = this.#verdictOnCode === "changed";
    const crash = ran.rows.find(({ outcome }) => outcome.line)?.outcome.line;
    if (!isOld) this.parts.editor.markLines({ crashed: crash });
    fill(this.#element, ...rowsView(ran, this.state, isOld, this.parts.settings.lang));
  }

  #showIdle(why: "waiting" | "changed" | "stopped" | "otherLanguage"): void {
    const text = this.#text;
    const isFigures = why === "waiting" && isForFigures();
    const toBoard = h("a", { class: "button", href: "index.html#figures" }, text.boardFigures);
    fill(
      this.#element,
      h("p", { class: "waiting muted" }, text[isFigures ? "figuresWaiting" : why]),
      isFigures && inRow(toBoard),
    );
  }

  #showVerdict(verdict: Verdict): void {
    const { editor, settings, makeFigures, makePost } = this.parts;
    const { code, language, puzzle, sample, runsHere, checked } = this.state;
    const repairing = this.#repairing;
    const saved = { title: this.#text[puzzle], code, language, lang: settings.lang };
    const savedHtml =
      verdict.state === "played"
        ? async () =>
            writeSaved({ ...saved, played: repairing?.played ?? verdict }, await load("saved"))
        : undefined;
    const context = {
      codeView: editor,
      language,
      isSample: sample !== undefined,
      cleanups: checked?.cleanups,
      repairs: repairing?.element,
      mended: repairing?.mended,
      makeFigures: runsHere ? makeFigures : undefined,
      makePost,
      hasMainPage: true,
      savedHtml,
      settings,
      signal: this.#shown.signal,
    };
    const way = runsHere ? this.#text.backToRows : this.#text.backToCommands;
    const back = button(way, () => this.state.dismiss(), { class: "back" });
    fill(this.#element, (!runsHere || checked?.rows) && back, ...verdictView(verdict, context));
    repairing?.show(settings.lang);
  }

  #appliedView(): HTMLElement {
    const text = this.#text;
    const undo = () => this.#checkAgain(() => this.state.undoRepair());
    return h(
      "div",
      { class: "row notice applied" },
      text.applied,
      button(text.undo, undo, { id: "undo" }),
    );
  }

  async #showCommands(board?: string): Promise<void> {
    const { code, language, puzzle } = this.state;
    const { settings, reportBox } = this.parts;
    const { signal } = this.#shown;
    await engineReady();
    const harness = LANGUAGES[language].hasHarness ? await harnessOf(language) : undefined;
    if (signal.aborted) return;
    const own = {
      language,
      harness,
      puzzle,
      board,
      code,
      reportBox: reportBox.element(settings.lang),
    };
    const show = () => fill(this.#element, ...routesView(own, settings, show));
    show();
  }
}
