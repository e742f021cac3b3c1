// One story: what went wrong, and the line with its values. The rest is folded. Each leads to its step.
import type { ToldDivergence } from "../../checker/verdict.js";
import { bareButton, fill, folded, h, withCode } from "../common/dom.js";
import type { ReplayText } from "../i18n/replay.js";
import type { Playback } from "./playback.js";

type Cause = ToldDivergence["causes"][number];

export class Explanation {
  readonly sentence: HTMLElement;
  readonly causes = h("div", { class: "causes", role: "group", "aria-live": "polite" });
  #show: HTMLElement;
  #buttons = new Map<Cause, HTMLElement>();
  /** Two causes may share a step. */
  #opened: Cause | undefined;

  /** `hint` is the mistake by name, which is said in place of the divergence. */
  constructor(
    private readonly divergence: ToldDivergence,
    private readonly hint: string | undefined,
    private readonly playback: Playback,
    private readonly text: ReplayText,
    signal: AbortSignal,
  ) {
    const onclick = () => playback.seek(divergence.step);
    this.#show = bareButton({ class: "show", onclick }, text.showDivergence);
    const said = hint ? withCode(hint) : [divergence.message];
    this.sentence = h("p", {}, h("span", { class: "sentence" }, ...said), " ", this.#show);
    this.causes.setAttribute("aria-label", text.why);
    playback.addEventListener("move", () => this.#follow(), { signal });
    this.tell(divergence.causes);
  }

  /** That of the cause whose step is shown. */
  get line(): number | undefined {
    return this.#opened?.step === this.playback.step ? this.#opened.line : undefined;
  }

  tell(causes: Cause[]): void {
    const { divergence, hint } = this;
    this.#opened = causes[0];
    this.#buttons = new Map(causes.map((cause) => [cause, this.#buttonFor(cause)]));
    const [first, ...further] = this.#buttons.values();
    // That the board shows nothing is not worth a click.
    const onBoard = hint && divergence.cell ? [h("p", {}, divergence.message)] : [];
    const rest = [...onBoard, ...further];
    fill(this.causes, first, rest.length > 0 && folded(this.text.more, ...rest));
    this.#follow();
  }

  #buttonFor(cause: Cause): HTMLElement {
    const onclick = () => {
      this.#opened = cause;
      this.playback.seek(cause.step);
    };
    return bareButton({ onclick }, ...withCode(cause.message));
  }

  #follow(): void {
    this.#show.setAttribute("aria-pressed", `${this.divergence.step === this.playback.step}`);
    for (const [cause, button] of this.#buttons)
      button.setAttribute("aria-pressed", `${cause === this.#opened && this.line !== undefined}`);
  }
}
