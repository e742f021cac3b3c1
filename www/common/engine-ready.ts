// A page's engine arrives after the page does. Whatever needs it waits here, even through a failure.
import { loadEngine } from "../../src/js/engine.js";
import { pickLang } from "../i18n/pick-lang.js";
import { SITE_TEXT } from "../i18n/site.js";
import { button, find, h } from "./dom.js";

let ready: Promise<unknown> | undefined;

/** Resolves once the person asks to try again. */
function offerRetry(): Promise<void> {
  const text = SITE_TEXT[pickLang(document.documentElement.lang)];
  return new Promise((resolve) => {
    const retry = button(text.retry, () => resolve(notice.remove()));
    const notice = h("div", { class: "warning row unloaded", role: "alert" }, text.unloaded, retry);
    find("main").prepend(notice);
  });
}

export const keepTrying = <Loaded>(load: () => Promise<Loaded>): Promise<Loaded> =>
  load().catch(() => offerRetry().then(() => keepTrying(load)));

export function engineReady(): Promise<unknown> {
  ready ??= keepTrying(loadEngine);
  return ready;
}
