// Turns pointers and keys on a stage's canvas into cells.
import type { Cell, Stage } from "#engine";

interface Options {
  label: string;
  /** The stage on the canvas now, which is another after each change of board. */
  stage(): Stage | undefined;
  /** Whether a finger's drag goes to `onPress`, and does not scroll the page. */
  takesDrags?: boolean;
  /** Whether a click holds the cursor on its cell, until another moves it or lets it go. */
  pins?: boolean;
  /** False if it waits for a click, and does not follow the mouse. */
  hovers?: boolean;
  /** The cursor has moved, or left. */
  onMove(): void;
  /** A press or Enter; or, while `dragging`, each further cell. */
  onPress?(cell: Cell, dragging: boolean): void;
  /** Returns whether it took the key. */
  onKey?(event: KeyboardEvent, cell: Cell): boolean;
}

export const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const isSameCell = (one?: Cell, other?: Cell) => one?.[0] === other?.[0] && one?.[1] === other?.[1];

export class Cursor {
  isPinned = false;
  #cell: Cell | undefined;

  /** It works until the signal aborts, and then leaves the canvas as it was. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly options: Options,
    signal: AbortSignal,
  ) {
    const attributes = {
      role: "application",
      tabindex: "0",
      "aria-description": options.label,
      style: `cursor:${options.hovers === false ? "pointer" : "crosshair"};touch-action:${options.takesDrags ? "none" : "auto"}`,
    };
    for (const [name, value] of Object.entries(attributes)) {
      const before = canvas.getAttribute(name);
      canvas.setAttribute(name, value);
      signal.addEventListener("abort", () =>
        before === null ? canvas.removeAttribute(name) : canvas.setAttribute(name, before),
      );
    }
    // A finger that comes down to scroll the page chooses nothing, and makes no click.
    canvas.addEventListener(
      options.takesDrags ? "pointerdown" : "click",
      (event) => this.#press(event),
      { signal },
    );
    canvas.addEventListener("pointermove", (event) => this.#glide(event), { signal });
    canvas.addEventListener("pointerleave", (event) => this.#leave(event), { signal });
    canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && this.step([0, 0]), {
      signal,
    });
    canvas.addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /** Within the board, even if that has shrunk since. */
  get cell(): Cell | undefined {
    return this.#cell && this.#clamp(this.#cell);
  }

  step([down, right]: Cell): void {
    const [row, col] = this.cell ?? [0, 0];
    this.pin(this.#clamp([row + down, col + right]));
  }

  pin(cell: Cell | undefined): void {
    this.isPinned = Boolean(this.options.pins && cell);
    this.#moveTo(cell);
  }

  #clamp([row, col]: Cell): Cell {
    const stage = this.options.stage();
    const within = (index: number, size = 1) => Math.min(Math.max(index, 0), size - 1);
    return [within(row, stage?.rows()), within(col, stage?.cols())];
  }

  #moveTo(cell: Cell | undefined): void {
    if (isSameCell(cell, this.#cell)) return;
    this.#cell = cell;
    this.options.onMove();
  }

  /** The nearest cell to the pointer, and whether the pointer is on it. */
  #pointed({ clientX, clientY }: MouseEvent): { cell: Cell; isOnBoard: boolean } {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    const exact = this.options
      .stage()
      ?.cellAt((clientX - box.left) * scale, (clientY - box.top) * scale) ?? [-1, -1];
    const cell = this.#clamp(exact);
    return { cell, isOnBoard: isSameCell(cell, exact) };
  }

  #press(event: MouseEvent): void {
    const { cell, isOnBoard } = this.#pointed(event);
    const letsGo = this.isPinned && isSameCell(cell, this.#cell) && event.detail === 1;
    this.pin(isOnBoard && !letsGo ? cell : undefined);
    if (!isOnBoard || letsGo || event.button !== 0) return;
    if (this.options.takesDrags && event instanceof PointerEvent)
      this.canvas.setPointerCapture(event.pointerId);
    this.options.onPress?.(cell, false);
  }

  #glide(event: PointerEvent): void {
    const isScrolling = event.pointerType === "touch" && !this.options.takesDrags;
    if (this.isPinned || this.options.hovers === false || isScrolling) return;
    const { cell, isOnBoard } = this.#pointed(event);
    const from = this.cell;
    if (from && this.options.takesDrags && this.canvas.hasPointerCapture(event.pointerId)) {
      this.#moveTo(cell);
      for (const passed of line(from, cell)) this.options.onPress?.(passed, true);
    } else if (isOnBoard) {
      this.#moveTo(cell);
    } else {
      this.#leave(event);
    }
  }

  /** A cell that was clicked or tapped stays chosen. */
  #leave({ pointerType }: PointerEvent): void {
    const stays = this.options.pins ? this.isPinned : this.canvas.matches(":focus");
    if (pointerType === "mouse" && !stays) this.#moveTo(undefined);
  }

  #key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const cell = this.cell ?? [0, 0];
    if (arrow) this.step(arrow);
    else if (event.key === "Escape" && this.isPinned) this.pin(undefined);
    else if (event.key === "Enter" || event.key === " ") this.options.onPress?.(cell, false);
    else if (!this.options.onKey?.(event, cell)) return;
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
