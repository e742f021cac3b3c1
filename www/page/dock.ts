// On a phone, a tool's main controls stay with the board, which does not scroll away.
import { find, h } from "../common/dom.js";
import { narrow } from "../common/narrow.js";

/** Returns the element's place in the tool's own panel, where it is on a wide screen. */
export function docked(element: HTMLElement, signal: AbortSignal): HTMLElement {
  const place = h("div", { class: "undocked" });
  const move = () => (narrow.matches ? find("#dock") : place).append(element);
  narrow.addEventListener("change", move, { signal });
  signal.addEventListener("abort", () => element.remove());
  move();
  return place;
}
