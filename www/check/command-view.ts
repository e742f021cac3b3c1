// Offers the `blockstep` command, for what the page cannot run.

import type { LanguageId } from "../../checker/languages/index.js";
import { LANGUAGES } from "../../checker/languages/index.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { h, inRow, muted } from "../common/dom.js";
import { copyButton } from "../common/handover.js";
import { CHECK_TEXT } from "../i18n/check.js";

const COMMAND_FILE = "blockstep-cli.mjs";

export function commandView(how: string, given: string, lang: Lang): HTMLElement[] {
  const text = CHECK_TEXT[lang];
  const command = `node ${COMMAND_FILE} ${given}`;
  const link = { class: "button primary", href: COMMAND_FILE, download: COMMAND_FILE };
  return [
    muted(how),
    h("pre", { class: "code command" }, command),
    inRow(
      h("a", link, text.download(COMMAND_FILE)),
      copyButton(lang, text.copyCommand, () => command),
    ),
    muted(text.noSandbox),
  ];
}

export function ownMachineView(language: LanguageId, lang: Lang): HTMLElement[] {
  const own = LANGUAGES[language].saveAs("");
  return commandView(CHECK_TEXT[lang].commandHow(own), `check ${own}`, lang);
}
