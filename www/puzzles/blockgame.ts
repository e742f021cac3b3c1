import type { Mark, PieceFate } from "#engine";
import type { Descriptor, ToolsText } from "./descriptor.js";

const EXAMPLE =
  "........../........../........../........../......4.../.....44.../....3.4.../...23...55/122233...5/111......5";

function reason({ obstacle }: PieceFate, text: ToolsText): string {
  if (!obstacle) return text.open;
  return obstacle.cover
    ? text.covered(obstacle.cover[0], obstacle.gap)
    : text.beneath(obstacle.gap);
}

export const blockgame: Descriptor<PieceFate> = {
  problem: "https://school.programmers.co.kr/learn/courses/30/lessons/42894",
  arity: 1,
  judgeArguments: (board) => [board],
  samples: [
    { name: "example", board: EXAMPLE, isOfficial: true },
    { name: "freed", board: "......./......./....3../..2.333/1.222../111..../......." },
    { name: "never", board: "......./.222.../..2..../......./1....3./111..3./....33." },
    { name: "largest", board: { rows: 50, cols: 50, count: 200 } },
  ],
  counts: { usual: 12, most: 65_536 },
  hasPieces: true,
  literal: (fate) => `${fate?.id ?? 0}`,

  story(fate, { round }, text) {
    return `${fate.goesIn ? text.goes(round + fate.goesIn) : text.stays} ${reason(fate, text)}`;
  },

  marks({ cells, gaps, obstacle }) {
    const piece: Mark = { kind: "cell", cells, tone: "plain", style: "outline" };
    if (obstacle) {
      const cover: Mark = {
        kind: "cell",
        cells: obstacle.cover?.[1] ?? [],
        tone: "bad",
        style: "outline",
      };
      return [piece, cover, { kind: "cell", cells: [obstacle.gap], tone: "bad", style: "cross" }];
    }
    const lowestInLane = gaps.filter(
      ([row, col]) => !gaps.some((gap) => gap[1] === col && gap[0] > row),
    );
    const lanes = lowestInLane.map((cell): Mark => ({ kind: "lane", cell, tone: "plain" }));
    return [...lanes, { kind: "cell", cells: gaps, tone: "accent", style: "dashed" }, piece];
  },
};
