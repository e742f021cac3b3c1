// The Edit tab: brushes, size and undo. The drawing itself is done on the player's board.
import type { Cell, Puzzle } from "#engine";
import { choices, h } from "../common/dom.js";
import type { Change } from "../common/work.js";
import { TOOLS_TEXT } from "../i18n/tools.js";
import type { Host } from "../page/on-demand.js";
import { Cursor, type Mark } from "./cursor.js";
import { button, numberField } from "./fields.js";
import { generatorForm } from "./generator.js";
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

interface History {
  undo: string[];
  redo: string[];
  /** The board that the last edit left. Once another has been pasted, there is nothing to undo. */
  latest?: string;
}

/** They outlive the tab being closed. */
const histories: Record<Puzzle, History> = {
  friends4: { undo: [], redo: [] },
  blockgame: { undo: [], redo: [] },
};

export function editTool(host: Host, puzzle: Puzzle, signal: AbortSignal): HTMLElement[] {
  const { player, workspace } = host;
  const [text, history, inPieces] = [
    TOOLS_TEXT[host.settings.lang],
    histories[puzzle],
    puzzle === "blockgame",
  ];
  const shapes = inPieces ? host.engine.shapes() : [];
  const answer = h("p", { class: "card answer", role: "status" });
  const hint = h("p", { class: "muted", role: "status" }, text.howToEdit[puzzle]);
  const where = h("p", { class: "visually-hidden", role: "status" });
  const [rows, cols] = [
    numberField(text.rows, 1, 1, LARGEST_SIDE),
    numberField(text.cols, 1, 1, LARGEST_SIDE),
  ];
  let [brush, sketch, strokeChanged]: [string, Sketch, boolean] = [inPieces ? "0" : "A", [], false];

  let isChanging = false;

  function change(board: string, kind: Change): void {
    isChanging = true;
    workspace.draw(board, puzzle, kind);
    isChanging = false;
    history.latest = workspace.reading?.link;
  }

  /** A drag is undone as one change. */
  function commit(board: string, dragging = false, kind: Change = "edit"): void {
    const before = workspace.reading?.link ?? "";
    if (board !== spell(sketch)) change(board, kind);
    strokeChanged &&= dragging;
    if (workspace.reading?.link === before) return;
    if (!strokeChanged) history.undo.push(before);
    [strokeChanged, history.redo] = [true, []];
    showHistory();
  }

  const replace = (board: string) => commit(board, false, "replace");

  function showHistory(): void {
    undo.ariaDisabled = `${history.undo.length === 0}`;
    redo.ariaDisabled = `${history.redo.length === 0}`;
  }

  function travel(from: "undo" | "redo"): void {
    const board = history[from].pop();
    if (board === undefined) return;
    history[from === "undo" ? "redo" : "undo"].push(workspace.reading?.link ?? "");
    change(board, "edit");
  }

  function apply(tool: string, cell: Cell, dragging = false): void {
    const shape = shapes[Number(tool)];
    hint.textContent = text.howToEdit[puzzle];
    // Edits are made to the starting board, so that is what must be on screen.
    if (player.playhead.position > 0) player.jumpTo(0);
    else if (tool === ERASER)
      commit(spell(inPieces ? withoutPiece(sketch, cell) : painted(sketch, [cell])), dragging);
    else if (!shape) commit(spell(painted(sketch, [cell], tool)), dragging);
    else if (!dragging) {
      const { cells, fits } = placing(sketch, shape, cell);
      if (fits) commit(spell(painted(sketch, cells, unusedId(sketch))));
      else hint.textContent = text.noRoom;
      if (fits) cursor.mark([[cell, "focus"]]);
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
    else if (letter && !inPieces && !altKey) {
      apply(letter, cell);
      cursor.step([0, 1]);
    } else return false;
    return true;
  }

  function showCursor(): void {
    const [{ cell }, shape] = [cursor, shapes[Number(brush)]];
    if (!cell) {
      cursor.mark([]);
      return;
    }
    const ghost = shape && placing(sketch, shape, cell);
    cursor.mark(
      ghost
        ? ghost.cells.map((part): Mark => [part, ghost.fits ? "ghost" : "cover"])
        : [[cell, "focus"]],
    );
    where.textContent = `board[${cell[0]}][${cell[1]}] = ${sketch[cell[0]]?.[cell[1]]}`;
  }

  function follow(): void {
    if (workspace.reading?.puzzle !== puzzle) return;
    if (!isChanging && history.latest !== workspace.reading.link)
      Object.assign(history, { undo: [], redo: [] });
    sketch = sketchOf(workspace.reading);
    [rows.input.valueAsNumber, cols.input.valueAsNumber] = [sketch.length, sketch[0]?.length ?? 0];
    showHistory();
    player.act(({ rounds }) =>
      answer.replaceChildren(text.answer(player.scores.at(-1) ?? 0, rounds)),
    );
    showCursor();
  }

  const onPress = (cell: Cell, dragging: boolean) => apply(brush, cell, dragging);
  const cursor = new Cursor(player, text.cursor, { onMove: showCursor, onPress, onKey }, signal);
  const [undo, redo] = [
    button(text.undo, () => travel("undo")),
    button(text.redo, () => travel("redo")),
  ];
  const size = (): Cell => [rows.read(), cols.read()];
  for (const { input } of [rows, cols])
    input.onchange = () => replace(spell(resized(sketch, ...size(), inPieces)));
  const brushes: [string, Node | string, string?][] = inPieces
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
  palette.className = `palette ${puzzle}`;

  workspace.addEventListener("change", follow, { signal });
  player.jumpTo(0);
  follow();
  return [
    h(
      "section",
      { class: "stack tight" },
      answer,
      palette,
      hint,
      h(
        "div",
        { class: "row even" },
        undo,
        redo,
        button(text.clear, () => replace(spell(cleared(sketch)))),
      ),
      h("div", { class: "row" }, rows.label, cols.label),
      where,
    ),
    generatorForm(host, puzzle, size, replace),
  ];
}
