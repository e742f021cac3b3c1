// A figure's variables, each in a chip.
import type { Shown } from "#engine";
import { type Box, MARGIN, mono, type Paper, widthOf } from "../../figures/paper.js";

const FONT = mono(14);
const HEIGHT = 26;
const PADDING = 8;
const GAP = 5;

type Chip = Box & { text: string; changed: boolean };

const isContainer = ({ text }: Shown) => Number(/^(set\(|[[{])/.test(text));

export class Chips {
  /** Enough for any of the lists of variables, with a gap above. */
  readonly height: number;
  #room: number;

  constructor(lists: Shown[][], figureWidth: number) {
    this.#room = figureWidth - 2 * MARGIN;
    const ends = lists.flatMap((list) => this.#chips(list).map(({ y }) => y + HEIGHT));
    this.height = ends.reduce((most, end) => Math.max(most, end), 0);
  }

  draw(paper: Paper, variables: Shown[], top: number): void {
    for (const chip of this.#chips(variables)) {
      const y = top + chip.y;
      paper.fill({ ...chip, y }, chip.changed ? "tint" : "panel", 7);
      paper.write(chip.text, chip.x + PADDING, y + HEIGHT / 2 + 1, { font: FONT });
    }
  }

  #chips(variables: Shown[]): Chip[] {
    const longest = Math.floor((this.#room - 2 * PADDING) / widthOf(" ", FONT));
    const chips: Chip[] = [];
    let [x, row] = [0, 0];
    // Lists and sets go last, as they grow and would push the indices about.
    for (const shown of variables.toSorted((one, other) => isContainer(one) - isContainer(other))) {
      const whole = `${shown.name} = ${shown.text}`;
      const text = whole.length > longest ? `${whole.slice(0, longest - 1)}…` : whole;
      const width = widthOf(text, FONT) + 2 * PADDING;
      if (x > 0 && x + width > this.#room) [x, row] = [0, row + 1];
      const y = GAP + row * (HEIGHT + GAP);
      chips.push({ text, changed: shown.changed, x: MARGIN + x, y, width, height: HEIGHT });
      x += width + GAP;
    }
    return chips;
  }
}
