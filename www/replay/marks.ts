// What a step draws on the board.
import type { Cell, Divergence, Frame, Mark, Overrun, Question, Tone } from "#engine";

export const TONES = {
  read: "cyan",
  write: "plain",
  differs: "bad",
  gap: "green",
  obstacle: "accent",
} as const;
const SET_TONES: Tone[] = ["green", "violet", "accent"];

/** Gives each set or grid a tone when it is first seen, and the same one from then on. */
export class SetTones {
  #names: string[] = [];

  of(name: string): Tone {
    if (!this.#names.includes(name)) this.#names.push(name);
    return SET_TONES[this.#names.indexOf(name) % SET_TONES.length] ?? "green";
  }
}

function overrunMarks({ cell, value, wrapsTo }: Overrun): Mark[] {
  if (!cell) return [];
  const outside: Mark = {
    kind: "outside",
    cell,
    text: `${value}`,
    tone: wrapsTo ? "accent" : "bad",
  };
  return wrapsTo
    ? [outside, { kind: "arrow", from: cell, to: wrapsTo, tone: "accent" }]
    : [outside];
}

export function labelMarks({ labels }: Frame): Mark[] {
  return labels.map(([cell, text]) => ({ kind: "label", cell, text, tone: "plain" }));
}

export function stepMarks(frame: Frame, tones: SetTones): Mark[] {
  return [
    ...frame.sets.map(
      ({ name, cells }): Mark => ({ kind: "cell", cells, tone: tones.of(name), style: "dot" }),
    ),
    ...frame.elsewhere.map(
      ({ name, cells }): Mark => ({ kind: "cell", cells, tone: tones.of(name), style: "dashed" }),
    ),
    { kind: "cell", cells: frame.reads, tone: TONES.read, style: "outline" },
    { kind: "cell", cells: frame.writes, tone: TONES.write, style: "ghost" },
    ...frame.overruns.flatMap(overrunMarks),
  ];
}

export const changedMarks = (cells: Cell[]): Mark[] =>
  cells.length > 0 ? [{ kind: "cell", cells, tone: TONES.write, style: "dashed" }] : [];

export function differingMarks({ differing }: Divergence): Mark[] {
  return [{ kind: "cell", cells: differing, tone: TONES.differs, style: "dashed" }];
}

/** On the program's own board, a tile that is afloat also points to where it belongs. */
export function divergenceMarks(divergence: Divergence): Mark[] {
  const { cell, belongsAt } = divergence;
  const arrow: Mark[] =
    cell && belongsAt ? [{ kind: "arrow", from: cell, to: belongsAt, tone: TONES.differs }] : [];
  return [...differingMarks(divergence), ...arrow];
}

/** At a cause: the cell that goes wrong, and those that decide its fate. */
export function questionMarks({ cell, gaps, obstacle }: Question): Mark[] {
  const dashed = (cells: Cell[], tone: Tone): Mark => ({
    kind: "cell",
    cells,
    tone,
    style: "dashed",
  });
  return [
    dashed(gaps, TONES.gap),
    dashed(obstacle ? [obstacle] : [], TONES.obstacle),
    dashed([cell], TONES.differs),
  ];
}

export const cursorMarks = (cells: Cell[]): Mark[] =>
  cells.map((cell) => ({ kind: "box", from: cell, to: cell, tone: "accent" }));
