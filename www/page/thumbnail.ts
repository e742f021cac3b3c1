// A recent board as a small picture.
import { type Linked, Stage } from "#engine";
import { h } from "../common/dom.js";

/** In CSS pixels. */
const SIDE = 48;
/** A board is drawn this many times as large, so that its rulers take little of the room. */
const ENLARGED = 4;

function paint(canvas: HTMLCanvasElement, { link, puzzle }: Linked): void {
  const side = SIDE * ENLARGED;
  const whole = h("canvas", { width: side, height: side });
  const [source, target] = [whole, canvas].map((each) => each.getContext("2d"));
  if (!source || !target) return;
  const stage = new Stage(link, puzzle);
  stage.fit(side, side, 1);
  stage.paint(source, 0);
  const [left = 0, top = 0, width = 0, height = 0] = stage.geometry();
  stage.free();
  const scale = canvas.width / Math.max(width, height);
  const [across, down] = [width * scale, height * scale];
  const [x, y] = [(canvas.width - across) / 2, (canvas.height - down) / 2];
  target.imageSmoothingQuality = "high";
  target.drawImage(whole, left, top, width, height, x, y, across, down);
}

/** It is painted once it is scrolled to. */
export function thumbnailOf(board: Linked): HTMLCanvasElement {
  const pixels = Math.round(SIDE * devicePixelRatio);
  const canvas = h("canvas", {
    class: "thumbnail",
    width: pixels,
    height: pixels,
    "aria-hidden": true,
  });
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    sight.disconnect();
    paint(canvas, board);
  });
  sight.observe(canvas);
  return canvas;
}
