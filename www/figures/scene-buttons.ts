// "Save this scene", and beside it the same to the clipboard.

import type { Lang } from "../../src/js/i18n/lang.js";
import { button, h } from "../common/dom.js";
import { copyPictureButton, downloadPicture } from "../common/handover.js";
import type { Figure } from "./figure.js";

const TEXT = {
  en: { save: "Save this scene", copy: "Copy this scene", failed: "It could not be made" },
  ko: { save: "이 장면 저장", copy: "이 장면 복사", failed: "만들지 못했습니다" },
};

export function sceneButtons(lang: Lang, make: () => Promise<Figure>): HTMLElement[] {
  const text = TEXT[lang];
  const label = h("span", {}, text.save);
  const save = async () => {
    const figure = await make().catch(() => undefined);
    label.textContent = figure ? text.save : text.failed;
    if (figure) downloadPicture(figure, lang);
  };
  const copy = copyPictureButton(lang, "", make);
  copy.classList.add("with-icon", "copy");
  copy.title = text.copy;
  copy.setAttribute("aria-label", text.copy);
  return [button(label, save, { class: "with-icon save", title: text.save }), copy];
}
