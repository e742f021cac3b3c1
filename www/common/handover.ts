// Handing text and files to the person.
import type { Lang } from "../i18n/lang.js";
import { h } from "./dom.js";

const LABELS = {
  en: { copied: "Copied", failed: "Copy it by hand" },
  ko: { copied: "복사됨", failed: "직접 복사해 주세요" },
};

async function copy(text: string, near: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages on plain http have no clipboard API.
    const box = h("textarea", { class: "visually-hidden" }, text);
    near.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    return copied;
  }
}

export function copyButton(
  lang: Lang,
  label: string,
  text: () => string,
  kind = "",
): HTMLButtonElement {
  const onclick = async () => {
    button.textContent = LABELS[lang][(await copy(text(), button)) ? "copied" : "failed"];
    button.focus();
    setTimeout(() => button.replaceChildren(label), 1500);
  };
  const button = h(
    "button",
    { type: "button", class: `button ${kind}`, "aria-live": "polite", onclick },
    label,
  );
  return button;
}

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A box of code that can be read, scrolled and selected, but not changed. */
export function codeBox(label: string, text: string, rows: number): HTMLTextAreaElement {
  return h(
    "textarea",
    { class: "code", readonly: true, rows, spellcheck: "false", "aria-label": label },
    text,
  );
}
