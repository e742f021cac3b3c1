// The Edit tab: brushes, size and undo. The drawing itself is done on the player's board.
import type { Cell, Mark, Puzzle } from "#engine";
import { asksForRound } from "../../../src/js/link.js";
import { Cursor } from "../../common/cursor.js";
import { button, h, inEvenRow, inRow, muted, stepButton } from "../../common/dom.js";
import { numberField } from "../../common/fields.js";
import type { Change } from "../../common/work.js";
import { FATE_TEXT } from "../../i18n/fates.js";
import { TOOLS_TEXT } from "../../i18n/tools.js";
import { PUZZLES } from "../../puzzles/index.js";
import type { PageContext } from "../context.js";
import { docked } from "../dock.js";
import { marker } from "../marker.js";
import { generatorForm } from "./generator.js";
import { History } from "./history.js";
import { ERASER, letterPalette, shapePalette } from "./palette.js";
import {
  cleared,
  painted,
  placing,
  resized,
  type Sketch,
  sketchOf,
  spell,
  unusedId,
  withoutPiece,
} from "./sketch.js";

const LARGEST_SIDE = 512;

/** They outlive the tab being closed. */
const histories: Partial<Record<Puzzle, History>> = {};

const outlined = (cell: Cell): Mark[] => [
  { kind: "cell", cells: [cell], tone: "plain", style: "outline" },
];

/** By the key's place if it gives no Latin letter, so that a Korean layout types tiles too. */
const letterOf = ({ key, code }: KeyboardEvent) =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];

export function editTool(page: PageContext, puzzle: Puzzle, signal: AbortSignal): HTMLElement[] {
  const { player, workspace } = page;
  const { hasPieces } = PUZZLES[puzzle];
  const text = TOOLS_TEXT[page.settings.lang];
  histories[puzzle] ??= new History(workspace, puzzle);
  const history = histories[puzzle];
  const shapes = hasPieces ? page.engine.shapes() : [];
  const mark = marker(player, signal);
  const answer = h("p", { class: "card answer", role: "status" });
  const hint = muted(text.howToEdit[puzzle]);
  const refusal = h("p", { class: "refusal", role: "alert", hidden: true }, text.noRoom);
  const where = h("p", { class: "visually-hidden", role: "status" });
  const rows = numberField(text.rows, 1, 1, LARGEST_SIDE);
  const cols = numberField(text.cols, 1, 1, LARGEST_SIDE);
  const undo = stepButton(text.undo, () => travel("undo"));
  const redo = stepButton(text.redo, () => travel("redo"));
  let brush = hasPieces ? "0" : "A";
  let sketch: Sketch = [];

  function commit(board: string, change: Change = "edit", isGenerated = false): void {
    if (board !== spell(sketch)) history.commit(board, change, isGenerated);
    showHistory();
  }

  function replace(board: string, isGenerated = false): void {
    history.startStroke();
    commit(board, "replace", isGenerated);
  }

  function resize(): void {
    history.startStroke();
    commit(spell(resized(sketch, ...size(), hasPieces)), "adjust", workspace.shown.isGenerated);
  }

  function travel(direction: "undo" | "redo"): void {
    history.travel(direction);
    showHistory();
  }

  function showHistory(): void {
    undo.setAttribute("aria-disabled", `${!history.can("undo")}`);
    redo.setAttribute("aria-disabled", `${!history.can("redo")}`);
  }

  function apply(tool: string, cell: Cell, dragging = false): void {
    const shape = shapes[Number(tool)];
    refusal.hidden = true;
    if (!dragging) history.startStroke();
    // Edits are made to the starting board, so that is what must be on screen.
    if (player.playhead.position > 0) player.jumpTo(0);
    else if (tool === ERASER)
      commit(spell(hasPieces ? withoutPiece(sketch, cell) : painted(sketch, [cell])));
    else if (!shape) commit(spell(painted(sketch, [cell], tool)));
    else if (!dragging) {
      const { cells, fits } = placing(sketch, shape, cell);
      if (fits) commit(spell(painted(sketch, cells, unusedId(sketch))));
      else refusal.hidden = false;
      if (fits) mark(outlined(cell));
    }
  }

  function onKey(event: KeyboardEvent, cell: Cell): boolean {
    const letter = hasPieces ? undefined : letterOf(event);
    const tool = ["Delete", "Backspace", "."].includes(event.key) ? ERASER : letter;
    if (!tool || event.ctrlKey || event.metaKey || event.altKey) return false;
    // A key names its cell, so unlike a click it need not wait for the starting board to be shown.
    player.jumpTo(0);
    apply(tool, cell);
    const isRowEnd = cell[1] + 1 === sketch[0]?.length && cell[0] + 1 < sketch.length;
    if (tool !== ERASER) cursor.step(isRowEnd ? [1, -cell[1]] : [0, 1]);
    return true;
  }

  /** Wherever the focus is, but in a field, which has an undo of its own. */
  function onShortcut(event: KeyboardEvent): void {
    const letter = (event.ctrlKey || event.metaKey) && letterOf(event);
    const isElsewhere =
      event.target instanceof Element && event.target.closest("input, textarea, dialog");
    if ((letter !== "Z" && letter !== "Y") || isElsewhere) return;
    event.preventDefault();
    travel(letter === "Y" || event.shiftKey ? "redo" : "undo");
  }

  function marksAt(cell: Cell): Mark[] {
    const shape = shapes[Number(brush)];
    if (!shape) return outlined(cell);
    const { cells, fits } = placing(sketch, shape, cell);
    return [{ kind: "cell", cells, tone: fits ? "plain" : "bad", style: "ghost" }];
  }

  function showCursor(): void {
    const { cell } = cursor;
    mark(cell ? marksAt(cell) : []);
    if (cell) where.textContent = `board[${cell[0]}][${cell[1]}] = ${sketch[cell[0]]?.[cell[1]]}`;
  }

  function follow(): void {
    if (workspace.reading?.puzzle !== puzzle) return;
    sketch = sketchOf(workspace.reading);
    rows.show(sketch.length);
    cols.show(sketch[0]?.length ?? 0);
    showHistory();
    player.act(({ rounds }) =>
      answer.replaceChildren(text.answer(player.scores.at(-1) ?? 0, rounds)),
    );
    showCursor();
  }

  const cursor = new Cursor(
    player.screen.canvas,
    {
      label: FATE_TEXT[page.settings.lang].cursor,
      stage: () => player.stage,
      takesDrags: true,
      onMove: showCursor,
      onPress: (cell, dragging) => apply(brush, cell, dragging),
      onKey,
    },
    signal,
  );
  const size = (): Cell => [rows.read(), cols.read()];
  for (const { input } of [rows, cols]) input.onchange = resize;
  const choose = (chosen: string) => {
    brush = chosen;
    showCursor();
  };
  const palette = hasPieces
    ? shapePalette(shapes, text, choose)
    : letterPalette(page.engine.tileColors(), text, choose);
  const clear = button(text.clear, () => replace(spell(cleared(sketch))));

  workspace.addEventListener("change", follow, { signal });
  addEventListener("keydown", onShortcut, { signal });
  if (!asksForRound(location.hash, "edit")) player.jumpTo(0);
  follow();
  const actions = inEvenRow(undo, redo, clear);
  const sides = inRow(rows.label, cols.label);
  return [
    h(
      "section",
      { class: "stack tight" },
      palette,
      docked(refusal, signal),
      answer,
      hint,
      actions,
      sides,
      where,
    ),
    generatorForm(page, puzzle, size, (board) => replace(board, true)),
  ];
}
