import type { Cell, Puzzle } from "#engine";
import { button, h, inEvenRow, inRow, stepButton } from "../../common/dom.js";
import { numberField } from "../../common/fields.js";
import { TOOLS_TEXT } from "../../i18n/tools.js";
import { PUZZLES } from "../../puzzles/index.js";
import type { PageContext } from "../context.js";

const LARGEST_SEED = 999_999_999;

/** They outlive the tab being closed. */
const settingsOf: Partial<Record<Puzzle, { count: number; seed: number; isLong: boolean }>> = {};

export function generatorForm(
  { engine, settings }: PageContext,
  puzzle: Puzzle,
  size: () => Cell,
  use: (board: string) => void,
): HTMLElement {
  const text = TOOLS_TEXT[settings.lang];
  const { usual, most } = PUZZLES[puzzle].counts;
  const last = settingsOf[puzzle];
  const count = numberField(text.count[puzzle], last?.count ?? usual, 1, most);
  const seed = numberField(text.seed, last?.seed ?? 1, 0, LARGEST_SEED);
  const chain = h("input", { type: "checkbox", checked: last?.isLong });
  const keep = () => {
    settingsOf[puzzle] = { count: count.read(), seed: seed.read(), isLong: chain.checked };
  };
  const generate = () => {
    keep();
    use(engine.generate(puzzle, ...size(), count.read(), chain.checked, seed.read()));
  };
  const another = () => {
    seed.show((seed.read() + 1) % LARGEST_SEED);
    generate();
  };
  return h(
    "section",
    { class: "stack tight", onchange: keep },
    h("h2", {}, text.generator),
    inRow(count.label, seed.label),
    h("label", { class: "row" }, chain, text.longChain),
    inEvenRow(button(text.generate, generate), stepButton(text.newSeed, another)),
  );
}
