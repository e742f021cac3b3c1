// The route that needs nothing installed: a few boards, to add as the judge's own test cases.
import { type JudgeCase, judgeCases, type Puzzle, readPlain, sources } from "#engine";
import { button, folded, h, muted } from "../common/dom.js";
import type { Settings } from "../common/settings.js";
import { testCaseForm } from "../common/test-case.js";
import { CASES_TEXT } from "../i18n/cases.js";
import { playerOf } from "./verdict-view.js";

/** These catch the commonest mistakes. The rest are folded. */
const FIRST_SHOWN = 4;

function cardOf(
  { case: board, tests }: JudgeCase,
  number: number,
  settings: Settings,
): HTMLElement {
  const { lang } = settings;
  const text = CASES_TEXT[lang];
  const play = button(text.play, () => {
    const player = playerOf(board, settings);
    player.setAttribute("autoplay", "");
    play.replaceWith(player);
    player.scrollIntoView({ block: "nearest" });
  });
  return h(
    "li",
    { class: "card" },
    h("p", {}, h("b", {}, `${number}. `), text.tests(text.topics[tests])),
    h("pre", {}, readPlain(board.link, board.puzzle).plain),
    testCaseForm(sources(board).programmers, lang),
    play,
  );
}

export function casesView(puzzle: Puzzle, settings: Settings): HTMLElement[] {
  const text = CASES_TEXT[settings.lang];
  const cards = judgeCases(puzzle).map((item, index) => cardOf(item, index + 1, settings));
  const [first, rest] = [cards.slice(0, FIRST_SHOWN), cards.slice(FIRST_SHOWN)];
  return [
    muted(text.how),
    h("ol", { class: "cases" }, ...first),
    folded(text.more(rest.length), h("ol", { class: "cases" }, ...rest)),
  ];
}
