// Where the output of the Java and C++ files is pasted back.

import type { BlockstepError, Puzzle } from "#engine";
import { type Report, readReport } from "../../checker/harness-report.js";
import { PUZZLE_IDS } from "../../checker/protocol/signatures.js";
import { errorText } from "../../src/js/i18n/errors.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { ALL_ERRORS } from "../../src/js/i18n/reader.js";
import { errorLine, fill, h, stacked } from "../common/dom.js";
import { engineReady } from "../common/engine-ready.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { plannedCases } from "./cases.js";

export class ReportBox {
  #box = h("textarea", { class: "code", rows: 3, spellcheck: "false", autocapitalize: "off" });
  #answer = h("div");
  #lang: Lang = "en";

  /** `puzzleOfCode` is what the code in the editor is for, if it shows. */
  constructor(
    private readonly onReport: (report: Report) => void,
    private readonly puzzleOfCode: () => Puzzle | undefined,
  ) {
    this.#box.addEventListener("input", () => this.read(this.#box.value));
  }

  /** What it said was about other code. */
  clear(): void {
    this.#refuse("");
  }

  element(lang: Lang): HTMLElement {
    this.#lang = lang;
    const { report } = CHECK_TEXT[lang];
    this.#box.placeholder = report;
    this.#box.setAttribute("aria-label", report);
    return stacked(this.#box, this.#answer);
  }

  async read(pasted: string): Promise<void> {
    const text = CHECK_TEXT[this.#lang];
    this.#box.value = pasted;
    await engineReady();
    try {
      const report = readReport(pasted);
      const objection = report ? this.#objectionTo(report) : pasted.trim() && text.badReport;
      this.#refuse(objection);
      if (!report || objection) return;
      this.#box.value = "";
      this.onReport(report);
    } catch (error) {
      this.#refuse(errorText(error as BlockstepError, this.#lang, ALL_ERRORS));
    }
  }

  /** A pass names no puzzle, but each has its own number of boards. */
  #objectionTo(report: Report): string {
    const text = CHECK_TEXT[this.#lang];
    const own = this.puzzleOfCode();
    const other =
      report.state === "played"
        ? report.subject.puzzle
        : PUZZLE_IDS.find((id) => plannedCases(id).length === report.tried);
    return own && other && own !== other ? text.otherReport(text[other], text[own]) : "";
  }

  #refuse(message: string): void {
    fill(this.#answer, message && errorLine(message));
  }
}
