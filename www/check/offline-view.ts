// For languages that cannot run in the page: the command, or a file to compile.

import type { Puzzle } from "#engine";
import { detect } from "../../checker/detect.js";
import { harnessSource } from "../../checker/harness.js";
import { LANGUAGES, type LanguageId } from "../../checker/languages/index.js";
import type { Harness } from "../../checker/protocol/harness.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { button, h } from "../common/dom.js";
import { copyButton, download } from "../common/handover.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { casesOf } from "./cases.js";
import { commandView } from "./command-view.js";

export interface Compiled {
  language: LanguageId;
  harness: Harness;
  puzzle: Puzzle;
  code: string;
  /** To replay it on, in place of the search. */
  board?: string;
  /** The box for what the file prints. */
  reportBox: HTMLElement;
}

export function harnessView(
  { language, harness, puzzle, code, board, reportBox }: Compiled,
  lang: Lang,
): HTMLElement[] {
  const text = CHECK_TEXT[lang];
  const { name, saveAs } = LANGUAGES[language];
  const { file } = harness;
  const own = saveAs(code);
  const commands = harness.commands(own);
  const cases = casesOf(puzzle);
  const source = () => harnessSource(harness, puzzle, cases, lang);
  const save = () => download(file, new Blob([source()], { type: "application/octet-stream" }));
  const isPuzzleTold = code.trim() === "" || detect(code).puzzle === puzzle;
  const flag = isPuzzleTold ? "" : ` --puzzle ${puzzle}`;
  return [
    h("h2", {}, text.onYourComputer(name)),
    ...commandView(
      text.commandHow(own),
      board ? `replay ${own} --board "${board}"` : `check ${own}${flag}`,
      lang,
    ),
    h("h3", {}, text.withoutNode),
    h("p", { class: "muted" }, text.harnessHow(own, file, cases.length)),
    h("pre", { class: "code commands" }, commands),
    h(
      "div",
      { class: "row" },
      button(text.download(file), save),
      copyButton(lang, text.copySource, source),
      copyButton(lang, text.copyCommands, () => commands),
    ),
    reportBox,
  ];
}

export function programView(puzzle: Puzzle, lang: Lang): HTMLElement[] {
  const text = CHECK_TEXT[lang];
  return [
    h("h2", {}, text.anyLanguage),
    ...commandView(text.programHow, `check --puzzle ${puzzle} -- ${text.yourCommand}`, lang),
  ];
}
