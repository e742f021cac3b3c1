// The buttons that take a figure away. They work while it is still being made, and wait for it.
import type { Lang } from "../../src/js/i18n/lang.js";
import { button, h, inEvenRow, stacked } from "../common/dom.js";
import { copyPictureButton, download, HANDOVER_TEXT } from "../common/handover.js";
import { FIGURE_TEXT } from "../i18n/figures.js";
import type { Figure } from "./figure.js";

const fileSize = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;

export class Taking {
  readonly element: HTMLElement;
  #made: Promise<Figure> = new Promise(() => {});
  #note = h("p", { class: "muted", hidden: true });
  #hint: HTMLElement;
  #download: HTMLElement;
  #copy: HTMLElement;

  constructor(private readonly lang: Lang) {
    const save = async () => {
      // A figure that fails, or is given up, says so in its preview.
      const figure = await this.#made.catch(() => undefined);
      if (figure) download(figure.name, figure.file);
      this.#hint.hidden = !figure?.file.type.startsWith("image/");
    };
    this.#hint = h(
      "p",
      { class: "muted for-touch", hidden: true },
      HANDOVER_TEXT[lang].pressAndHold,
    );
    this.#download = button("", save, { class: "primary" });
    this.#copy = copyPictureButton(lang, FIGURE_TEXT[lang].copy, () => this.#made);
    this.#copy.hidden = true;
    const buttons = inEvenRow(this.#download, this.#copy);
    this.element = stacked(this.#note, this.#hint, buttons);
  }

  await(made: Promise<Figure>): void {
    this.#made = made;
    this.#download.textContent = FIGURE_TEXT[this.lang].download;
  }

  offer({ file, note }: Figure): void {
    this.#download.textContent = `${FIGURE_TEXT[this.lang].download} (${fileSize(file.size)})`;
    this.#copy.hidden = file.type !== "image/png";
    this.#note.textContent = note ?? "";
    this.#note.hidden = !note;
  }
}
