// The script of a saved replay.
import { Replay } from "#engine";
import { readSaved } from "../../../checker/saved-replay.js";
import { findingsOf } from "../../../checker/verdict.js";
import { loadEngine } from "../../../src/js/engine.js";
import { fill, find } from "../../common/dom.js";
import { Settings, translate } from "../../common/settings.js";
import { CHECK_TEXT } from "../../i18n/check.js";
import { definePlayer } from "../../player/element.js";
import { verdictView } from "../verdict-view.js";
import { Listing } from "./listing.js";

async function show(): Promise<void> {
  await loadEngine();
  const saved = await readSaved(find("#saved").textContent ?? "");
  const { title, code, language, lang, played } = saved;
  const { subject, facts } = played;
  const replay = facts && new Replay(subject, code, facts.onProbe, facts.onBoard);
  const settings = new Settings(lang);
  const codeView = new Listing(code, language);
  document.title = `${title} · blockstep`;
  find("#title").textContent = title;
  document.body.classList.toggle(
    "right",
    !!replay && !findingsOf({ ...played, replay }, lang).hasFault,
  );
  fill(find("#listing"), code && codeView.element);

  let shown = new AbortController();
  settings.withLanguage((chosen) => {
    shown.abort();
    shown = new AbortController();
    translate(CHECK_TEXT[chosen]);
    const context = { codeView, language, hasMainPage: false, settings, signal: shown.signal };
    fill(find("#result"), ...verdictView({ ...played, replay }, context));
  });
}

definePlayer();
show();
