// A figure as its readers will see it, and as a finger can save it.
import type { Lang } from "../../src/js/i18n/lang.js";
import { choices, h } from "../common/dom.js";
import { pictureOf } from "../common/handover.js";
import { FIGURE_TEXT } from "../i18n/figures.js";
import type { Figure } from "./figure.js";
import { PHONE_COLUMN } from "./paper.js";

type Size = keyof (typeof FIGURE_TEXT)["en"]["sizes"];

/** It holds from one figure to the next. */
let chosen: Size = "phone";

export async function previewOf(
  { file, pictures = [file] }: Figure,
  label: string,
  lang: Lang,
  replaced: AbortSignal,
): Promise<HTMLElement> {
  if (file.type === "text/html") {
    const src = URL.createObjectURL(file);
    replaced.addEventListener("abort", () => URL.revokeObjectURL(src));
    return h("iframe", { src, title: label, sandbox: "allow-scripts" });
  }
  const text = FIGURE_TEXT[lang];
  const images = await Promise.all(pictures.map((picture) => pictureOf(picture, label)));
  const fit = (size: Size) => {
    chosen = size;
    for (const image of images) image.style.maxWidth = size === "phone" ? `${PHONE_COLUMN}px` : "";
  };
  fit(chosen);
  const sizes = choices(text.size, Object.entries(text.sizes) as [Size, string][], chosen, fit);
  return h("div", { class: "picture", tabindex: 0 }, sizes, ...images);
}
