// The canvas: its size in device pixels, and painting only when the picture has changed.
import type { Stage } from "#engine";

/** iOS draws nothing on a larger canvas. */
export const LARGEST_CANVAS = 4096;

/** In cells. Larger boards have small sprites, and slow frames. */
const LARGEST_PREPARED = 400;

export class Screen {
  #painted: number | undefined;
  #fitted: Stage | undefined;
  #prepared: Stage | undefined;
  #ratio = 1;

  constructor(
    readonly canvas: HTMLCanvasElement,
    onStale: () => void,
  ) {
    // The browser may drop a canvas's pixels when memory is short.
    canvas.addEventListener("contextrestored", () => {
      this.#fitted = undefined;
      onStale();
    });
  }

  /** Sizes the canvas to its box. Far from view it stays coarse, so that a long post stays light. */
  fit(stage: Stage): void {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const near = box.bottom > -innerHeight && box.top < 2 * innerHeight;
    const { width: cssWidth, height: cssHeight } = getComputedStyle(canvas);
    const sides = [cssWidth, cssHeight].map(
      (side) => (canvas.clientWidth && Number.parseFloat(side)) || 0,
    );
    const ratio = Math.min(near ? devicePixelRatio : 1, LARGEST_CANVAS / Math.max(...sides));
    const [width = 0, height = 0] = sides.map((side) => Math.round(side * ratio));
    const resized = canvas.width !== width || canvas.height !== height;
    if (!resized && this.#fitted === stage) return;
    if (resized) Object.assign(canvas, { width, height });
    stage.fit(width, height, ratio);
    this.#fitted = stage;
    this.#ratio = ratio;
    this.#painted = undefined;
  }

  paint(stage: Stage, position: number): void {
    if (this.#fitted !== stage) this.fit(stage);
    if (this.#painted === position || this.canvas.width * this.canvas.height === 0) return;
    const context = this.canvas.getContext("2d");
    if (context) stage.paint(context, position);
    this.#painted = position;
  }

  /** Paints the same position again, for a tool that has changed what the stage shows. */
  repaint(stage: Stage): void {
    const position = this.#painted ?? 0;
    this.#painted = undefined;
    this.paint(stage, position);
  }

  /** Paints a few moments that nobody sees, so that their sprites are made before they are due. */
  prepareSprites(stage: Stage, rounds: number): void {
    if (this.#prepared === stage || stage.rows() * stage.cols() > LARGEST_PREPARED) return;
    this.#prepared = stage;
    for (const position of [0.3, 0.5, 0.8, rounds]) this.paint(stage, position);
  }

  /** In CSS pixels from the canvas's corner: the board's box, the action, and the canvas's right edge. */
  geometry(): Record<"left" | "top" | "width" | "height" | "x" | "y" | "right", number> {
    const pixels = [...(this.#fitted?.geometry() ?? [])].map((pixel) => pixel / this.#ratio);
    const [left = 0, top = 0, width = 0, height = 0, x = 0, y = 0] = pixels;
    return { left, top, width, height, x, y, right: this.canvas.width / this.#ratio };
  }

  release(): void {
    this.canvas.width = this.canvas.height = 0;
    this.#fitted = undefined;
  }
}
