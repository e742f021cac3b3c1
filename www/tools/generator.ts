import type { Cell, Puzzle } from "#engine";
import { h } from "../common/dom.js";
import { TOOLS_TEXT } from "../i18n/tools.js";
import type { Host } from "../page/on-demand.js";
import { button, numberField } from "./fields.js";

const COUNTS = { friends4: { usual: 4, most: 26 }, blockgame: { usual: 12, most: 65_536 } };
const LARGEST_SEED = 999_999_999;

export function generatorForm(
  { engine, settings }: Host,
  puzzle: Puzzle,
  size: () => Cell,
  use: (board: string) => void,
): HTMLElement {
  const text = TOOLS_TEXT[settings.lang];
  const count = numberField(text.count[puzzle], COUNTS[puzzle].usual, 1, COUNTS[puzzle].most);
  const seed = numberField(text.seed, 1, 0, LARGEST_SEED);
  const chain = h("input", { type: "checkbox" });
  const generate = () =>
    use(engine.generate(puzzle, ...size(), count.read(), chain.checked, seed.read()));
  const another = () => {
    seed.input.valueAsNumber = (seed.read() + 1) % LARGEST_SEED;
    generate();
  };
  return h(
    "section",
    { class: "stack tight" },
    h("h2", {}, text.generator),
    h("div", { class: "row" }, count.label, seed.label),
    h("label", { class: "row" }, chain, text.longChain),
    h("div", { class: "row even" }, button(text.generate, generate), button(text.newSeed, another)),
  );
}
