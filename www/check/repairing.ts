// The search for a repair of one counterexample. All that it shows comes from a script of its own.
import { withRepair } from "../../checker/explain.js";
import type { LanguageId } from "../../checker/languages/index.js";
import type { Repair, RepairSearch } from "../../checker/protocol/repair.js";
import type { Played } from "../../checker/verdict.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { fill, h } from "../common/dom.js";
import { load } from "../common/on-demand.js";
import { CHECK_TEXT } from "../i18n/check.js";
import type { Editor } from "./editor.js";
import type { Panel } from "./repair/contract.js";
import { withSandbox } from "./session.js";

export class Repairing {
  #onMended: ((played: Played) => void) | undefined;
  readonly element = h("div", { class: "repair", role: "group", "aria-live": "polite" });
  /** The verdict again, once a repair has found its line. */
  readonly mended = new Promise<Played>((resolve) => {
    this.#onMended = resolve;
  });
  /** The same, as it stands now. */
  played: Played;
  #stopper = new AbortController();
  #panel: Panel | undefined;
  #hasFailed = false;
  #lang: Lang = "en";

  constructor(
    played: Played,
    language: LanguageId,
    private readonly editor: Editor,
    private readonly onApply: (repair: Repair) => void,
  ) {
    this.played = played;
    this.#search(played, language).catch(() => {
      this.#hasFailed = !this.#stopper.signal.aborted;
      this.show(this.#lang);
    });
  }

  show(lang: Lang): void {
    const text = CHECK_TEXT[lang];
    this.#lang = lang;
    this.element.setAttribute("aria-label", text.repair);
    if (this.#hasFailed) fill(this.element, h("p", {}, text.noRepairSearch));
    else this.#panel?.show(lang);
  }

  stop = (): void => {
    this.#stopper.abort();
    this.#panel?.stop();
  };

  async #search(played: Played, language: LanguageId): Promise<void> {
    const { editor, element, onApply } = this;
    const { code, parser } = editor;
    const { signal } = this.#stopper;
    const script = await load("repair");
    const propose = editor.propose.bind(editor);
    const panel = script.panel({ element, code, propose, onStop: this.stop, onApply });
    this.#panel = panel;
    if (signal.aborted) panel.stop();
    this.show(this.#lang);
    const onProgress = (search: RepairSearch, share?: number) => {
      const [best] = search.repairs;
      if (best && this.played === played && !signal.aborted) {
        this.played = withRepair(played, best);
        this.#onMended?.(this.played);
      }
      panel.follow(search, share);
    };
    const search = await withSandbox(played, language, signal, (parts) =>
      script.find(language, { ...parts, code, parser, onProgress }),
    );
    onProgress(search);
  }
}
