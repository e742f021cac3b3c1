// A check's result. Whatever came from the pasted code is shown as text.
import { type Case, sources } from "#engine";
import { h } from "../common/dom.js";
import { copyButton } from "../common/handover.js";
import { applyAttributes, writeFragment } from "../common/link.js";
import type { Settings } from "../common/settings.js";
import { testCaseForm } from "../common/test-case.js";
import { CHECK_TEXT, mistakeText } from "../i18n/check.js";
import type { Verdict } from "./session.js";

const output = (text: string) => h("pre", { class: "code", tabindex: 0 }, text);
const titled = (title: string, text?: string) =>
  text && h("div", {}, h("h3", {}, title), output(text));

function playerOf({ link, puzzle }: Case, { lang, theme }: Settings): HTMLElement {
  const player = h("blockstep-player");
  applyAttributes(player, { board: link, puzzle, lang, theme, autoplay: "", loop: "" });
  return player;
}

export function verdictView(
  verdict: Verdict,
  { language, isSample }: { language: "python" | "javascript"; isSample: boolean },
  settings: Settings,
) {
  const { lang } = settings;
  const text = CHECK_TEXT[lang];
  if (verdict.state === "passed") {
    return [
      h("h2", { class: "good" }, text.passed(verdict.tried)),
      h("p", { class: "muted" }, text.noProof),
    ];
  }
  if (verdict.state === "problem") {
    const { problem, detail, line } = verdict;
    return [
      h("h2", { class: "bad" }, text.problems[problem]),
      detail && output(line ? `${text.line(line)}: ${detail}` : detail),
    ];
  }
  const { failure } = verdict;
  const { kind, text: returned, printed, trace } = failure.outcome;
  const got =
    kind === "timeout"
      ? text.noAnswer.timeout(Number(returned))
      : kind === "flood"
        ? text.noAnswer.flood
        : returned;
  const heading = kind === "syntax" || kind === "load" || kind === "missing" ? "threw" : kind;
  const answer = (name: string, value: string, style = "") =>
    h(
      "div",
      { class: value.length > 12 ? "card long" : "card" },
      h("dt", { class: "muted" }, name),
      h("dd", { class: style }, value),
    );
  const board = failure.link;
  const source = sources(failure);
  return [
    h("h2", { class: "bad" }, text.failures[heading]),
    h(
      "dl",
      { class: "answers" },
      answer(text.expected, `${failure.answer}`),
      answer(isSample ? text.gotBySample : text.got, got, "bad"),
    ),
    ...failure.mistakes.map((mistake) =>
      h("p", { class: "notice" }, h("b", {}, `${text.likely}: `), mistakeText(mistake, lang)),
    ),
    playerOf(failure, settings),
    titled(text.traceback, trace),
    titled(text.printed, printed),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button", href: `index.html${writeFragment({ board })}`, target: "_blank" },
        text.open,
      ),
      copyButton(lang, text.copyCall, () => source[language]),
    ),
    h("details", {}, h("summary", {}, text.asFields), testCaseForm(source.programmers, lang)),
  ];
}
