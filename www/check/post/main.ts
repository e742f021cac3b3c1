// The dialog that makes all of a post's figures at once. It loads when it is asked for.

import { sizeText } from "../../../checker/protocol/signatures.js";
import type { Subject } from "../../../checker/record.js";
import { fill, h, inRow, muted, select, stacked } from "../../common/dom.js";
import { field } from "../../common/fields.js";
import { provide } from "../../common/on-demand.js";
import { FigureDialog } from "../../figures/dialog.js";
import type { Theme } from "../../figures/paper.js";
import { FIGURE_TEXT } from "../../i18n/figures.js";
import { POST_TEXT } from "../../i18n/post.js";
import type { PostRequest } from "./request.js";
import { itemsOf, makeZip } from "./zip.js";

const LONGEST_BOARD_NAME = 32;

/** These outlive the dialog, which opens afresh for another board. */
const unticked = new Set<string>();
let chosenTheme: Theme | undefined;

function nameOf({ board, link }: Subject): string {
  const size = sizeText(board);
  return link.length > LONGEST_BOARD_NAME ? size : `${size}  ${link}`;
}

function open(request: PostRequest): void {
  const { subject, lang, onBoard } = request;
  const text = POST_TEXT[lang];
  const dialog = new FigureDialog(text.title, lang);
  const items = itemsOf(request);

  const boards = new Map(request.boards.map((board) => [board.link, board]));
  const board = select(
    [...boards].map(([link, each]) => [link, nameOf(each)]),
    subject.link,
  );
  board.onchange = () => {
    dialog.element.close();
    onBoard(boards.get(board.value) ?? subject);
  };
  const background = select(Object.entries(FIGURE_TEXT[lang].themes), chosenTheme ?? request.theme);
  background.onchange = () => {
    chosenTheme = background.value as Theme;
    show();
  };
  const boxes = items.map(({ label, code }) => {
    const onchange = () => {
      if (!unticked.delete(label)) unticked.add(label);
      show();
    };
    const box = h("input", { type: "checkbox", checked: !unticked.has(label), onchange });
    return h("label", {}, box, h(code ? "code" : "span", {}, label));
  });

  function show(): void {
    const ticked = items.filter(({ label }) => !unticked.has(label));
    const options = { theme: background.value as Theme, scale: 1 };
    dialog.showFigure(text.title, (task) => makeZip(request, ticked, options, task));
  }

  fill(
    dialog.choices,
    stacked(
      muted(text.about),
      h("fieldset", { class: "ticks" }, h("legend", { class: "field" }, text.figures), ...boxes),
      inRow(field(text.board, board), field(FIGURE_TEXT[lang].background, background)),
    ),
  );
  show();
}

provide("post", (request) => {
  // The button may be pressed again while this script is on its way.
  if (!document.querySelector("dialog[open]")) open(request);
});
