// For languages that cannot run in the page: a file to compile, or boards to type into the judge.
import { type Case, type Puzzle, readPlain, Search, sources } from "#engine";
import { h } from "../common/dom.js";
import { copyButton, download } from "../common/handover.js";
import { writeFragment } from "../common/link.js";
import { testCaseForm } from "../common/test-case.js";
import { CHECK_TEXT } from "../i18n/check.js";
import type { Lang } from "../i18n/lang.js";
import { HARNESSES, harnessSource } from "./harness/harness.js";
import { DEFAULT_SEED } from "./search.js";

function casesOf(puzzle: Puzzle, which: "allCases" | "coveringCases"): Case[] {
  const search = new Search(puzzle, DEFAULT_SEED);
  const cases = search[which]();
  search.free();
  return cases;
}

export function harnessView(
  language: keyof typeof HARNESSES,
  puzzle: Puzzle,
  lang: Lang,
): HTMLElement[] {
  const text = CHECK_TEXT[lang];
  const { name, own, file, commands } = HARNESSES[language];
  const cases = casesOf(puzzle, "allCases");
  const source = harnessSource(language, puzzle, cases);
  const save = () => download(file, new Blob([source], { type: "application/octet-stream" }));
  return [
    h("h2", {}, text.harness(name)),
    h("p", { class: "muted" }, text.harnessHow(own, file, cases.length)),
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", class: "button primary", onclick: save }, text.download(file)),
      copyButton(lang, text.copySource, () => source),
    ),
    h("pre", { class: "code" }, commands),
    h(
      "div",
      { class: "row" },
      copyButton(lang, text.copyCommands, () => commands),
    ),
  ];
}

export function casesView(puzzle: Puzzle, lang: Lang): HTMLElement[] {
  const text = CHECK_TEXT[lang];
  const items = casesOf(puzzle, "coveringCases").map((item) => {
    const { link: board, plain } = readPlain(item.link, item.puzzle);
    const watch = h(
      "a",
      { href: `index.html${writeFragment({ board })}`, target: "_blank" },
      text.watch,
    );
    return h(
      "li",
      { class: "card" },
      h("div", {}, h("pre", {}, plain), watch),
      testCaseForm(sources(item).programmers, lang),
    );
  });
  return [
    h("h2", {}, text.cases),
    h("p", { class: "muted" }, text.casesHow),
    h("ol", { class: "cases" }, ...items),
  ];
}
