// The Edit tab: brushes, size and undo. The drawing itself is done on the player's board.
import type { Cell, Mark, Puzzle } from "#engine";
import { Cursor } from "../common/cursor.js";
import { choices, h } from "../common/dom.js";
import type { Change } from "../common/work.js";
import { TOOLS_TEXT } from "../i18n/tools.js";
import type { Host } from "../page/on-demand.js";
import { PUZZLES } from "../puzzles/index.js";
import { button, numberField } from "./fields.js";
import { generatorForm } from "./generator.js";
import { History } from "./history.js";
import { marker } from "./marker.js";
import { shapeIcon } from "./shape-icon.js";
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

const ERASER = "eraser";
const LARGEST_SIDE = 512;

/** They outlive the tab being closed. */
const histories: Partial<Record<Puzzle, History>> = {};

const outlined = (cell: Cell): Mark[] => [
  { kind: "cell", cells: [cell], tone: "plain", style: "outline" },
];

export function editTool(host: Host, puzzle: Puzzle, signal: AbortSignal): HTMLElement[] {
  const { player, workspace } = host;
  const { hasPieces } = PUZZLES[puzzle];
  const text = TOOLS_TEXT[host.settings.lang];
  histories[puzzle] ??= new History(workspace, puzzle);
  const history = histories[puzzle];
  const shapes = hasPieces ? host.engine.shapes() : [];
  const mark = marker(player, signal);
  const answer = h("p", { class: "card answer", role: "status" });
  const hint = h("p", { class: "muted", role: "status" }, text.howToEdit[puzzle]);
  const where = h("p", { class: "visually-hidden", role: "status" });
  const rows = numberField(text.rows, 1, 1, LARGEST_SIDE);
  const cols = numberField(text.cols, 1, 1, LARGEST_SIDE);
  const undo = button(text.undo, () => travel("undo"));
  const redo = button(text.redo, () => travel("redo"));
  let brush = hasPieces ? "0" : "A";
  let sketch: Sketch = [];

  function commit(board: string, change: Change = "edit"): void {
    if (board !== spell(sketch)) history.commit(board, change);
    showHistory();
  }

  function replace(board: string): void {
    history.startStroke();
    commit(board, "replace");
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
    hint.textContent = text.howToEdit[puzzle];
    if (!dragging) history.startStroke();
    // Edits are made to the starting board, so that is what must be on screen.
    if (player.playhead.position > 0) player.jumpTo(0);
    else if (tool === ERASER)
      commit(spell(hasPieces ? withoutPiece(sketch, cell) : painted(sketch, [cell])));
    else if (!shape) commit(spell(painted(sketch, [cell], tool)));
    else if (!dragging) {
      const { cells, fits } = placing(sketch, shape, cell);
      if (fits) commit(spell(painted(sketch, cells, unusedId(sketch))));
      else hint.textContent = text.noRoom;
      if (fits) mark(outlined(cell));
    }
  }

  function onKey(
    { key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent,
    cell: Cell,
  ): boolean {
    // By the key's place if it gives no Latin letter, so that a Korean layout types tiles too.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
    if (ctrlKey || metaKey) {
      if (letter !== "Z" && letter !== "Y") return false;
      travel(letter === "Y" || shiftKey ? "redo" : "undo");
    } else if (key === "Delete" || key === "Backspace" || key === ".") apply(ERASER, cell);
    else if (letter && !hasPieces && !altKey) {
      apply(letter, cell);
      cursor.step([0, 1]);
    } else return false;
    return true;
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
    rows.input.valueAsNumber = sketch.length;
    cols.input.valueAsNumber = sketch[0]?.length ?? 0;
    showHistory();
    player.act(({ rounds }) =>
      answer.replaceChildren(text.answer(player.scores.at(-1) ?? 0, rounds)),
    );
    showCursor();
  }

  const cursor = new Cursor(
    player.screen.canvas,
    {
      label: text.cursor,
      stage: () => player.stage,
      takesDrags: true,
      onMove: showCursor,
      onPress: (cell, dragging) => apply(brush, cell, dragging),
      onKey,
    },
    signal,
  );
  const size = (): Cell => [rows.read(), cols.read()];
  for (const { input } of [rows, cols])
    input.onchange = () => replace(spell(resized(sketch, ...size(), hasPieces)));
  const brushes: [string, Node | string, string?][] = hasPieces
    ? shapes.map((shape, index) => [
        `${index}`,
        shapeIcon(shape),
        text.shape(index + 1, shape.canGo),
      ])
    : [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [letter, letter]);
  const palette = choices(text.brush, [...brushes, [ERASER, text.erase]], brush, (chosen) => {
    brush = chosen;
    showCursor();
  });
  palette.className = hasPieces ? "palette shapes" : "palette";
  const clear = button(text.clear, () => replace(spell(cleared(sketch))));

  workspace.addEventListener("change", follow, { signal });
  player.jumpTo(0);
  follow();
  const actions = h("div", { class: "row even" }, undo, redo, clear);
  const sides = h("div", { class: "row" }, rows.label, cols.label);
  return [
    h("section", { class: "stack tight" }, answer, palette, hint, actions, sides, where),
    generatorForm(host, puzzle, size, replace),
  ];
}
