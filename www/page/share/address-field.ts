// The public address, which a format that needs a host asks for first.

import playerScript from "#player-script";
import type { Lang } from "../../../src/js/i18n/lang.js";
import { button, h, stacked } from "../../common/dom.js";
import { field } from "../../common/fields.js";
import { download } from "../../common/handover.js";
import { recall, remember } from "../../common/storage.js";
import { SHARE_TEXT } from "../../i18n/share.js";
import { type Address, hasPage, publicAddress, typedAddress } from "./address.js";
import { type Format, HOSTED } from "./routes.js";

const saveScript = () =>
  download("blockstep.js", new Blob([playerScript], { type: "text/javascript" }));

export class AddressField {
  readonly element: HTMLElement;
  #request = h("p", { class: "notice", role: "status" });
  #save: HTMLElement;
  #input = h("input", {
    type: "url",
    value: recall("address"),
    placeholder: hasPage(publicAddress("")) ? publicAddress("").page : "https://",
    spellcheck: "false",
  });

  constructor(
    private readonly lang: Lang,
    onChange: () => void,
  ) {
    const text = SHARE_TEXT[lang];
    this.#save = button(text.saveScript, saveScript);
    this.element = stacked(this.#request, this.#save, field(text.address, this.#input));
    this.#input.oninput = () => {
      remember("address", this.#typed);
      onChange();
    };
  }

  get #typed(): string {
    return this.#input.value.trim();
  }

  get #isBad(): boolean {
    return this.#typed !== "" && !typedAddress(this.#typed);
  }

  get address(): Address {
    return publicAddress(this.#typed);
  }

  worksFor(format: Format): boolean {
    const { address } = this;
    if (!HOSTED.includes(format)) return true;
    if (this.#isBad) return false;
    if (format === "link") return hasPage(address);
    return !address.problem || (address.problem === "scriptAlone" && format === "script");
  }

  showFor(format: Format): void {
    const text = SHARE_TEXT[this.lang];
    const problem = format === "script" ? "noScript" : (this.address.problem ?? "local");
    this.element.hidden = !HOSTED.includes(format);
    this.#save.hidden = format !== "script";
    this.#request.hidden = this.worksFor(format);
    this.#request.textContent = this.#isBad ? text.badAddress : text[problem];
  }
}
