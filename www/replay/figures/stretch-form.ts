// What a figure shows: which lines, which pass through them, and which variables.
import type { Block, Pass } from "#engine";
import { fill, h, inRow, select } from "../../common/dom.js";
import { field, numberField } from "../../common/fields.js";
import { REPLAY_TEXT, type ReplayText } from "../../i18n/replay.js";
import type { Reel } from "./film.js";
import type { NamedPass } from "./passes.js";
import { headOf, holds, openingStretch, sectionsOf } from "./sections.js";
import { lineCount, type Stretch, variablesOf } from "./stretch.js";

const AROUND = "around";
const OWN_LINES = "own";
const ON_SCREEN = "step";
const LONGEST_HEAD = 48;

const keyOf = ({ first, last }: Block) => `${first}-${last}`;
const option = (value: string, name: string) => h("option", { value }, name);

export class StretchForm {
  readonly element: HTMLElement;
  /** The variables' tick boxes, which stand apart from the rest. */
  readonly variables: HTMLElement;
  #text: ReplayText;
  #blocks: Block[];
  #code: HTMLSelectElement;
  #first: ReturnType<typeof numberField>;
  #last: ReturnType<typeof numberField>;
  #pass = select([], "");
  #passes: NamedPass[] = [];
  #lineFields: HTMLElement;
  #passField: HTMLElement;
  #variables = h("div", { class: "row options" });
  #ticked = new Map<string, boolean>();

  constructor(
    private readonly reel: Reel,
    private readonly step: number,
    chosen: Block | undefined,
    onChange: () => void,
  ) {
    const text = REPLAY_TEXT[reel.lang];
    this.#text = text;
    this.#blocks = reel.showing.replay.blocks();
    const blocks = this.#blocks.map((block): [string, string] => [keyOf(block), this.#name(block)]);
    this.#code = select([[AROUND, text.around], ...blocks, [OWN_LINES, text.ownLines]], AROUND);
    const lastLine = lineCount(reel);
    this.#first = numberField(text.firstLine, 1, 1, lastLine);
    this.#last = numberField(text.lastLine, lastLine, 1, lastLine);
    this.#lineFields = inRow(this.#first.label, this.#last.label);
    this.#passField = field(text.pass, this.#pass);
    const onchange = ({ target }: Event) => {
      if (target === this.#code) this.#followCode();
      if (target === this.#first.input || target === this.#last.input) this.#showPasses();
      if (target === this.#pass) this.#showVariables();
      onChange();
    };
    this.element = h(
      "div",
      { class: "stack tight", onchange },
      field(text.code, this.#code),
      this.#lineFields,
      this.#passField,
    );
    const legend = h("legend", { class: "field" }, text.shownVariables);
    this.variables = h("fieldset", { onchange: onChange }, legend, this.#variables);
    this.#choose(chosen ?? (step === 0 ? sectionsOf(reel)[0]?.lines : undefined));
  }

  get stretch(): Pick<Stretch, "lines" | "pass" | "ticked"> {
    const pass = this.#passes.find(({ from }) => `${from}` === this.#pass.value);
    return { lines: this.#lines, pass, ticked: this.#ticked };
  }

  get isOnScreen(): boolean {
    return this.#pass.value === ON_SCREEN;
  }

  get #lines(): Block | undefined {
    if (this.#code.value === AROUND) return undefined;
    const ends = [this.#first.read(), this.#last.read()];
    return { first: Math.min(...ends), last: Math.max(...ends) };
  }

  #name(block: Block): string {
    const depth = this.#blocks.filter((other) => holds(other, block)).length;
    const head = headOf(this.reel, block).slice(0, LONGEST_HEAD);
    return `${"\u2003".repeat(depth)}${block.first}–${block.last}  ${head}`;
  }

  #followCode(): void {
    const { value } = this.#code;
    if (value === OWN_LINES) this.#showPasses();
    else this.#choose(this.#blocks.find((block) => keyOf(block) === value));
  }

  #choose(lines: Block | undefined): void {
    const isBlock = lines && this.#blocks.some((block) => keyOf(block) === keyOf(lines));
    this.#code.value = !lines ? AROUND : isBlock ? keyOf(lines) : OWN_LINES;
    if (lines) {
      this.#first.show(lines.first);
      this.#last.show(lines.last);
    }
    this.#showPasses();
  }

  #showPasses(): void {
    const { reel, step } = this;
    const lines = this.#lines;
    const { passes, opening } = openingStretch(reel, step, lines);
    const line = reel.pictures.lines[step] ?? 0;
    const isOnLines = lines && lines.first <= line && line <= lines.last;
    this.#passes = passes;
    fill(
      this.#pass,
      isOnLines && option(ON_SCREEN, this.#text.stepOnScreen),
      ...passes.map(({ from, name }) => option(`${from}`, name)),
    );
    this.#pass.value = `${opening?.from}`;
    this.#lineFields.hidden = this.#code.value !== OWN_LINES;
    this.#passField.hidden = !lines;
    this.#showVariables();
  }

  #showVariables(): void {
    const { reel, step } = this;
    const { lines = { first: 1, last: lineCount(reel) }, pass } = this.stretch;
    const { isShown } = variablesOf(reel, lines, this.#ticked);
    const { replay } = reel.showing;
    const steps = pass ? [pass.from, pass.lastOwn, ...this.#stepsIn(pass, lines)] : [step];
    const variables = steps.flatMap((each) => replay.frame(each).variables);
    const boxes = [...new Set(variables.map(({ name }) => name))].map((name) => {
      const onchange = () => this.#ticked.set(name, box.checked);
      const box = h("input", { type: "checkbox", checked: isShown(name), onchange });
      return h("label", { class: "row" }, box, h("code", {}, name));
    });
    fill(this.#variables, ...boxes);
  }

  /** One on each line, as a variable may live in only some. */
  #stepsIn({ from, to }: Pass, { first, last }: Block): number[] {
    const lines = this.reel.pictures.lines.subarray(from, to + 1);
    const own = [...new Set(lines)].filter((line) => first <= line && line <= last);
    return own.map((line) => from + lines.indexOf(line));
  }
}
