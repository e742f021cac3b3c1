// Makes the checker's page show its state. Nothing else repaints it.
import type { Puzzle } from "#engine";
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from "../../checker/languages/index.js";
import { PUZZLE_IDS } from "../../checker/protocol/signatures.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { choices, fill, find } from "../common/dom.js";
import type { RecentList } from "../common/recent-list.js";
import { rulesView } from "../common/rules-view.js";
import { translate } from "../common/settings.js";
import { CHECK_TEXT } from "../i18n/check.js";
import type { BoardForm } from "./board-form.js";
import type { Editor } from "./editor.js";
import { FIGURE_BOARDS, isForFigures } from "./purpose.js";
import type { ResultPanel } from "./result-panel.js";
import type { CheckerState } from "./state.js";

interface Parts {
  editor: Editor;
  recent: RecentList;
  boardForm: BoardForm;
  result: ResultPanel;
  onChoose(language: LanguageId, puzzle: Puzzle): void;
}

export class CheckerView {
  /** What the headings and the choices were last written for. A key changes neither. */
  #wording = "";

  constructor(
    private readonly state: CheckerState,
    private readonly parts: Parts,
  ) {}

  render(lang: Lang): void {
    const { code, language, puzzle, sample } = this.state;
    const { editor, boardForm, result } = this.parts;
    // Read first, as the button that has it may be about to go.
    const focused = document.activeElement;
    const wording = [language, puzzle, lang, isForFigures()].join();
    if (editor.code !== code) editor.code = code;
    if (wording !== this.#wording) this.#showWording(lang);
    this.#wording = wording;
    this.#showButtons(lang);
    const modelBoard = sample === "model" ? boardForm.linked?.link : undefined;
    result.show(isForFigures() ? FIGURE_BOARDS[puzzle] : modelBoard, focused);
    const choice = focused?.isConnected === false && focused.matches(".choices button");
    if (choice)
      document
        .querySelector<HTMLElement>(`#kinds [value="${focused.getAttribute("value")}"]`)
        ?.focus();
  }

  #showWording(lang: Lang): void {
    const { language, puzzle, runsHere } = this.state;
    const { editor, boardForm, onChoose } = this.parts;
    const text = CHECK_TEXT[lang];
    const isFigures = isForFigures();
    const languages = LANGUAGE_IDS.map((id): [LanguageId, string] => [
      id,
      LANGUAGES[id].name || text.other,
    ]);
    const puzzles = PUZZLE_IDS.map((id): [Puzzle, string] => [id, text[id]]);
    document.title = text.title;
    translate(text);
    find("h1").textContent = isFigures ? text.figuresHeading : text.heading;
    find(".intro p").textContent = runsHere ? text.intro : text.introElsewhere;
    find("#run").textContent = isFigures ? text.makeFigures : text.run;
    find("#sample").textContent = isFigures ? text.model : text.sample;
    fill(find("#rules > div"), ...rulesView(puzzle, lang));
    find(isFigures ? "#to-figures" : "#checker").setAttribute("aria-current", "page");
    find(isFigures ? "#checker" : "#to-figures").removeAttribute("aria-current");
    fill(
      find("#kinds"),
      choices(text.puzzle, puzzles, puzzle, (chosen) => onChoose(language, chosen)),
      choices(text.language, languages, language, (chosen) => onChoose(chosen, puzzle)),
    );
    boardForm.show(puzzle, runsHere, lang);
    editor.configure(language, text.editor, text.placeholder);
  }

  /** No button moves while a check starts, or a double click would land on its neighbour. */
  #showButtons(lang: Lang): void {
    const { code, language, running, runsHere, hiddenCode, store } = this.state;
    const { hasModels, starter } = LANGUAGES[language];
    for (const id of ["#run", "#run-all"]) {
      find(id).hidden = !runsHere;
      find(id).setAttribute("aria-disabled", `${running !== undefined}`);
    }
    find("#offers").hidden = code.trim() !== "";
    find("#start").hidden = !starter || isForFigures();
    for (const id of ["#sample", "#spoiler"]) find(id).hidden = !hasModels;
    find("#restore").hidden = !hiddenCode;
    find("#unsaved").hidden = store.isSaved;
    this.parts.recent.show(CHECK_TEXT[lang].recent, { text: code }, lang);
  }
}
