// The dialog in which figures are made: the preview first, the choices, and the way to take it away.

import type { Lang } from "../../src/js/i18n/lang.js";
import { bareButton, button, errorLine, fill, h, muted, stacked } from "../common/dom.js";
import { FIGURE_TEXT } from "../i18n/figures.js";
import { type ExportTask, type Figure, Refusal } from "./figure.js";
import { previewOf } from "./preview.js";
import { Taking } from "./taking.js";

export class FigureDialog {
  readonly preview = h("div", { class: "preview" });
  readonly choices = h("div", { class: "stack choosing" });
  readonly action = stacked();
  /** Holds the action, and whatever must be seen before it is taken. */
  readonly footer = h("div", { class: "stack tight action" }, this.action);
  readonly element: HTMLDialogElement;
  #shown = new AbortController();
  #taking: Taking;

  constructor(
    title: string,
    private readonly lang: Lang,
  ) {
    this.#taking = new Taking(lang);
    const close = {
      class: "quiet close",
      "aria-label": FIGURE_TEXT[lang].close,
      onclick: () => this.element.close(),
    };
    this.element = h(
      "dialog",
      { class: "share", "aria-labelledby": "share-title" },
      h("div", { class: "title" }, h("h2", { id: "share-title" }, title), bareButton(close)),
      h("div", { class: "columns" }, this.preview, this.choices, this.footer),
    );
    this.element.onclose = () => {
      this.#shown.abort();
      this.element.remove();
    };
    document.body.append(this.element);
    this.element.showModal();
  }

  /** Gives up whatever was being made for the last preview. */
  show(preview: HTMLElement | undefined, ...action: (HTMLElement | false)[]): void {
    this.#replacePreview(preview);
    fill(this.action, ...action);
  }

  showFailure(error: unknown): void {
    const message = error instanceof Refusal ? error.message : FIGURE_TEXT[this.lang].failed;
    this.show(errorLine(message));
  }

  async showFigure(name: string, make: (task: ExportTask) => Promise<Figure>): Promise<void> {
    const text = FIGURE_TEXT[this.lang];
    const cancelled = new AbortController();
    const progress = h("progress", { value: 0, "aria-label": text.making });
    const cancel = button(text.cancel, () => cancelled.abort());
    const replaced = this.#replacePreview(
      h("div", { class: "working" }, muted(text.making), progress, cancel),
    );
    replaced.addEventListener("abort", () => cancelled.abort());
    const onProgress = (share: number) => progress.setAttribute("value", `${share}`);
    const made = make({ signal: cancelled.signal, onProgress });
    this.#taking.await(made);
    // A click that takes the focus from a field starts a new figure, and must still land on its button.
    if (!this.action.contains(this.#taking.element)) fill(this.action, this.#taking.element);
    try {
      const figure = await made;
      const preview = await previewOf(figure, `${text.preview}: ${name}`, this.lang, replaced);
      cancelled.signal.throwIfAborted();
      fill(this.preview, preview);
      this.#taking.offer(figure);
    } catch (error) {
      if (replaced.aborted) return;
      if (!cancelled.signal.aborted) return this.showFailure(error);
      const again = button(text.again, () => this.showFigure(name, make));
      this.show(again);
      again.focus();
    }
  }

  #replacePreview(preview: HTMLElement | undefined): AbortSignal {
    this.#shown.abort();
    this.#shown = new AbortController();
    fill(this.preview, preview);
    return this.#shown.signal;
  }
}
