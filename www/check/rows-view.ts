// What "Run" shows: a row for each board, with both answers and what the code printed.
import { answerOn } from "#engine";
import { sizeText } from "../../checker/protocol/signatures.js";
import { gotText, type Ran } from "../../checker/verdict.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { bareButton, button, firstClickOnly, h, inRow, muted } from "../common/dom.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { PAGE_TEXT } from "../i18n/page.js";
import type { Listed } from "./own-boards.js";
import type { CheckerState } from "./state.js";

type Row = Ran["rows"][number];

/** A longer board is known by its size. */
const LONGEST_SPELT = 30;

const isRight = ({ subject, outcome }: Row) => outcome.number === answerOn(subject);

function nameOf({ origin, reading }: Listed, lang: Lang): string {
  if (origin !== "added" && origin !== "found") return PAGE_TEXT[lang].sampleNames[origin];
  const { board, link } = reading;
  const spelt = link.length > LONGEST_SPELT || link.includes(":") ? sizeText(board) : link;
  return `${CHECK_TEXT[lang].origins[origin]} ${spelt}`;
}

function rowView(row: Row, listed: Listed, state: CheckerState, lang: Lang): HTMLElement {
  const text = CHECK_TEXT[lang];
  const { subject, outcome } = row;
  const tone = isRight(row) ? "good" : "bad";
  const name = nameOf(listed, lang);
  const isOwn = listed.origin === "added" || listed.origin === "found";
  const answer = (label: string, value: string, style?: string) =>
    h("span", {}, h("span", { class: "muted" }, label), " ", h("b", { class: style }, value));
  const remove = {
    class: "quiet",
    "aria-label": text.removeBoard(name),
    onclick: firstClickOnly(() => state.removeBoard(listed)),
  };
  const said = [outcome.printed, outcome.trace].filter(Boolean).join("\n").trimEnd();
  return h(
    "li",
    { class: "card run-row" },
    h("h3", {}, h("span", { class: tone }, isRight(row) ? "✓ " : "✗ "), name),
    h(
      "p",
      {},
      answer(text.expected, `${answerOn(subject)}`),
      answer(text.got, gotText(outcome, lang), tone),
    ),
    inRow(
      isOwn && bareButton(remove, "✕"),
      button(text.replayRow, () => state.run(subject), {
        "aria-label": `${text.replayRow}: ${name}`,
      }),
    ),
    said && h("pre", { class: "code", tabindex: 0, "aria-label": text.printed }, said),
  );
}

/** Once the code has changed they stay, as the person is reading what it printed, but say that they are old. */
export function rowsView(
  { rows }: Ran,
  state: CheckerState,
  isOld: boolean,
  lang: Lang,
): HTMLElement[] {
  const text = CHECK_TEXT[lang];
  const boards = state.boards.list(state.puzzle);
  const right = rows.filter(isRight).length;
  const items = rows.flatMap((row) => {
    const listed = boards.find(({ reading }) => reading.link === row.subject.link);
    return listed ? rowView(row, listed, state, lang) : [];
  });
  const isPassed = right === rows.length;
  const heading = isOld
    ? h("h2", { class: "muted" }, text.oldRows)
    : h("h2", { class: isPassed ? "good" : "bad" }, text.rowsRight(right, rows.length));
  const next = isPassed && !isOld ? [muted(text.nowSearch)] : [];
  return [heading, ...next, h("ol", { class: `cases ${isOld ? "old" : ""}` }, ...items)];
}
