// A layer over the board that turns pointers and keys into cells, and marks cells.
import type { Cell } from "#engine";
import { fill, h } from "../common/dom.js";
import type { Player } from "../player/player.js";
import css from "./cursor.css?text";

export type Mark = [Cell, "focus" | "target" | "blocked" | "cover" | "ghost"];

interface Handlers {
  /** The cursor has moved, or left. */
  onMove(): void;
  /** A press or Enter; or, while `dragging`, each further cell. */
  onPress?(cell: Cell, dragging: boolean): void;
  /** Returns whether it took the key. */
  onKey?(event: KeyboardEvent, cell: Cell): boolean;
}

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Cursor {
  cell: Cell | undefined;
  #layer;

  constructor(
    private readonly player: Player,
    label: string,
    private readonly handlers: Handlers,
    signal: AbortSignal,
  ) {
    // Only the editor takes a finger's drag from the page.
    const kind = handlers.onPress ? "cursor drawing" : "cursor";
    const layer = h("div", { class: kind, tabindex: 0, role: "application", "aria-label": label });
    const style = h("style", {}, css);
    this.#layer = layer;
    layer.onpointerdown = (event) => this.#point(event, true);
    layer.onpointermove = (event) => this.#point(event, false);
    layer.onpointerleave = ({ pointerType }) => {
      if (pointerType === "mouse" && !layer.matches(":focus")) this.#moveTo(undefined);
    };
    layer.onfocus = () => this.#moveTo(this.cell ?? [0, 0]);
    layer.onkeydown = (event) => this.#key(event);
    player.view.well.append(style, layer);
    player.watchers.add(this.#place);
    signal.addEventListener("abort", () => {
      player.watchers.delete(this.#place);
      layer.remove();
      style.remove();
    });
    this.#place();
  }

  get #size(): Cell {
    return [this.player.stage?.rows() ?? 1, this.player.stage?.cols() ?? 1];
  }

  mark(marks: Mark[]): void {
    const [rows, cols] = this.#size;
    const inside = marks.filter(([[row, col]]) => row >= 0 && row < rows && col >= 0 && col < cols);
    const boxes = inside.map(([[row, col], kind]) => {
      const box = h("i", { class: kind });
      box.style.inset = `${(100 * row) / rows}% ${100 - (100 * (col + 1)) / cols}% ${100 - (100 * (row + 1)) / rows}% ${(100 * col) / cols}%`;
      // Marks of one kind that touch are drawn as one outline, which leaves a piece's id in view.
      for (const [side, [down, right]] of Object.entries(ARROWS)) {
        const joins = marks.some(
          ([cell, other]) => other === kind && cell[0] === row + down && cell[1] === col + right,
        );
        box.classList.toggle(side.slice("Arrow".length).toLowerCase(), joins && kind !== "target");
      }
      return box;
    });
    fill(this.#layer, ...boxes);
  }

  step([down, right]: Cell): void {
    const [row, col] = this.cell ?? [0, 0];
    this.#moveTo([row + down, col + right]);
  }

  #place = (): void => {
    const { left, top, width, height } = this.player.screen.geometry();
    const side = width / this.#size[1];
    this.#layer.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;--side:${side}px`;
    if (this.cell) this.#moveTo(this.cell);
  };

  /** Returns whether that is another cell. */
  #moveTo(cell: Cell | undefined): boolean {
    const [rows, cols] = this.#size;
    const within = (index: number, size: number) =>
      Math.min(Math.max(Math.floor(index), 0), size - 1);
    const next: Cell | undefined = cell && [within(cell[0], rows), within(cell[1], cols)];
    if (`${next}` === `${this.cell}`) return false;
    this.cell = next;
    this.handlers.onMove();
    return true;
  }

  #point(event: PointerEvent, pressed: boolean): void {
    const [box, [rows, cols], from] = [this.#layer.getBoundingClientRect(), this.#size, this.cell];
    const moved = this.#moveTo([
      ((event.clientY - box.top) / box.height) * rows,
      ((event.clientX - box.left) / box.width) * cols,
    ]);
    if (!this.cell || event.buttons !== 1) return;
    if (pressed) {
      this.#layer.setPointerCapture(event.pointerId);
      this.handlers.onPress?.(this.cell, false);
    } else if (moved && from && this.#layer.hasPointerCapture(event.pointerId)) {
      for (const cell of line(from, this.cell)) this.handlers.onPress?.(cell, true);
    }
  }

  #key(event: KeyboardEvent): void {
    const [arrow, cell = [0, 0] as Cell] = [ARROWS[event.key], this.cell];
    if (arrow) this.step(arrow);
    else if (event.key === "Enter" || event.key === " ") this.handlers.onPress?.(cell, false);
    else if (!this.handlers.onKey?.(event, cell)) return;
    event.preventDefault();
  }
}

/** The cells after `from` up to `to`, so that a quick drag leaves no holes. */
function line(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, step: number) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / length);
  return Array.from({ length }, (_, index) => [along(0, index + 1), along(1, index + 1)]);
}
