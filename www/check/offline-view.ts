// For languages that cannot run in the page: the command, or a file to compile.

import type { Puzzle } from "#engine";
import { detect } from "../../checker/detect.js";
import { harnessSource } from "../../checker/harness.js";
import { LANGUAGES, type LanguageId } from "../../checker/languages/index.js";
import type { Harness } from "../../checker/protocol/harness.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { button, h, inRow, muted } from "../common/dom.js";
import { copyButton, download } from "../common/handover.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { plannedCases } from "./cases.js";
import { commandView } from "./command-view.js";

export interface Compiled {
  language: LanguageId;
  harness?: Harness;
  puzzle: Puzzle;
  code: string;
  /** To replay it on, in place of the search. */
  board?: string;
  /** The box for what the file prints. */
  reportBox: HTMLElement;
}

export function nodeView({ language, puzzle, code, board }: Compiled, lang: Lang): HTMLElement[] {
  const text = CHECK_TEXT[lang];
  if (language === "other")
    return commandView(text.programHow, `check --puzzle ${puzzle} -- ${text.yourCommand}`, lang);
  const own = LANGUAGES[language].saveAs(code);
  const isPuzzleTold = code.trim() === "" || detect(code).puzzle === puzzle;
  const flag = isPuzzleTold ? "" : ` --puzzle ${puzzle}`;
  const given = board ? `replay ${own} --board "${board}"` : `check ${own}${flag}`;
  return commandView(text.commandHow(own), given, lang);
}

export function harnessView(
  { language, harness, puzzle, code, reportBox }: Compiled,
  lang: Lang,
): HTMLElement[] {
  if (!harness) return [];
  const text = CHECK_TEXT[lang];
  const { file } = harness;
  const own = LANGUAGES[language].saveAs(code);
  const commands = harness.commands(own);
  const cases = plannedCases(puzzle);
  const source = () => harnessSource(harness, puzzle, cases, lang);
  const save = () => download(file, new Blob([source()], { type: "application/octet-stream" }));
  return [
    muted(text.harnessHow(own, file, cases.length)),
    h("pre", { class: "code commands" }, commands),
    inRow(
      button(text.download(file), save, { class: "primary" }),
      copyButton(lang, text.copySource, source),
      copyButton(lang, text.copyCommands, () => commands),
    ),
    reportBox,
  ];
}
