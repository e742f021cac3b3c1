// What a replay says. It tells what happened to which cell, and never calls a line the bug.
import type { Cell, Divergence, Overrun, Puzzle, Rulers } from "#engine";
import { count, type Lang } from "../../src/js/i18n/lang.js";
import { letterOf } from "./words.js";

export type CellNamer = (cell: Cell | null) => string;

/** Its row and its column, as the rulers have them. They go on past the board's edge. */
export function cellNamer(rulers?: Rulers): CellNamer {
  const onRuler = ([first = 0, second = first + 1]: number[] = [], index = 0) =>
    first + (second - first) * index;
  return (cell) =>
    `(${onRuler(rulers?.rows, cell?.[0])},\u00a0${onRuler(rulers?.cols, cell?.[1])})`;
}

const valued = ({ index, value }: Overrun) =>
  index === "" || index === `${value}` ? `${value}` : `${index} = ${value}`;

export interface Naming {
  puzzle: Puzzle;
  at: CellNamer;
}

interface Context extends Naming {
  answer: number;
  /** What the program returned or threw. */
  got: string;
  /** False where it exited, or asked for input. */
  hasThrown: boolean;
}

type Sentences = Record<Divergence["kind"], (divergence: Divergence, context: Context) => string>;

export function englishOverrun(overrun: Overrun, at: CellNamer): string {
  const { expression, holder, length, axis, wrapsTo } = overrun;
  if (wrapsTo) return `${expression}: ${valued(overrun)}, which wraps round to ${at(wrapsTo)}.`;
  if (axis === "items")
    return `${expression}: ${valued(overrun)}, and ${holder} has ${count(length, "item")}.`;
  const range = length > 0 ? `the ${axis} are 0 to ${length - 1}` : `there are no ${axis} left`;
  return `${expression}: ${valued(overrun)}, and ${range}.`;
}

export function koreanOverrun(overrun: Overrun, at: CellNamer): string {
  const { expression, holder, length, axis, wrapsTo } = overrun;
  const lines = axis === "rows" ? "행" : "열";
  if (wrapsTo)
    return `${expression}: ${valued(overrun)}, 음수 인덱스라서 반대쪽 끝의 ${at(wrapsTo)} 칸을 가리킵니다.`;
  if (axis === "items")
    return `${expression}: ${valued(overrun)}인데 ${holder}의 길이는 ${length}입니다.`;
  const range =
    length > 0 ? `${lines}은 0부터 ${length - 1}까지입니다` : `남은 ${lines}이 없습니다`;
  return `${expression}: ${valued(overrun)}인데 ${range}.`;
}

const english: Sentences = {
  bad_index: ({ line, overrun }, { at }) =>
    `Line ${line} goes outside ${overrun?.cell ? "the board" : "a list"}. ${overrun ? englishOverrun(overrun, at) : ""}`,
  threw: ({ line }, { got, hasThrown }) =>
    hasThrown ? `Line ${line} throws ${got}` : `The run ends on line ${line}, with no answer.`,
  endless({ loopLines }) {
    const [first, last] = loopLines ?? [];
    return `It was stopped while still going round ${first === last ? `line ${first}` : `lines ${first} to ${last}`}.`;
  },
  slow: ({ line }) =>
    `It was stopped with its work unfinished. ${line ? `Line ${line} took the most time.` : ""}`.trim(),
  wrong_removal: ({ round, line, tile, cell }, { puzzle, at }) =>
    puzzle === "blockgame"
      ? `Line ${line} erases piece ${tile} at ${at(cell)}, but black blocks cannot fill both its gaps now.`
      : `Round ${round}: line ${line} clears the ${letterOf(tile)} at ${at(cell)}, which is in no 2×2 square.`,
  missed_removal({ round, tile, cell, hasMoved, anyFell }, { puzzle, at }) {
    if (anyFell)
      return `Round ${round}: tiles fall while the 2×2 square of ${letterOf(tile)} at ${at(cell)} is still on the board.`;
    if (puzzle === "friends4" && hasMoved)
      return `Round ${round}: one ${letterOf(tile)} of a 2×2 square is left in the column of ${at(cell)}.`;
    if (puzzle === "friends4")
      return `Round ${round}: the ${letterOf(tile)} at ${at(cell)} is in a 2×2 square, but it is not cleared.`;
    if (hasMoved) return `Piece ${tile} was erased only in part: it is still at ${at(cell)}.`;
    return `Your code has ended, but piece ${tile} at ${at(cell)} can still go.`;
  },
  wrong_fall({ round, line, tile, instead, cell, belongsAt, hasMoved, anyFell }, { puzzle, at }) {
    if (puzzle === "blockgame")
      return `Line ${line} moves piece ${tile} down to ${at(cell)}, but pieces never move.`;
    const start = `Round ${round}: ${anyFell ? "your tiles have fallen, but" : "no tile has fallen, and"}`;
    const holding = (tile: number) => (tile ? letterOf(tile) : "nothing");
    if (!belongsAt)
      return `${start} ${at(cell)} holds ${holding(tile)}. It should hold ${holding(instead)}.`;
    return `${start} ${letterOf(tile)} is ${hasMoved ? "" : "still "}at ${at(cell)}. It belongs at ${at(belongsAt)}.`;
  },
  wrong_count: ({ line }, { answer, got }) =>
    line
      ? `Your board ends up right, but line ${line} returns ${got}, not ${answer}.`
      : "Your board ends up right, but it ends without returning a value.",
  unknown: (_, { answer, got }) =>
    `It returns ${got}, not ${answer}. Its board does not show where that went wrong.`,
};

const korean: Sentences = {
  bad_index: ({ line, overrun }, { at }) =>
    `${line}번째 줄에서 ${overrun?.cell ? "보드를" : "인덱스 범위를"} 벗어납니다. ${overrun ? koreanOverrun(overrun, at) : ""}`,
  threw: ({ line }, { got, hasThrown }) =>
    hasThrown
      ? `${line}번째 줄에서 예외가 발생합니다. ${got}`
      : `${line}번째 줄에서 답을 반환하지 않은 채 실행이 끝납니다.`,
  endless({ loopLines }) {
    const [first, last] = loopLines ?? [];
    return `${first === last ? first : `${first}~${last}`}번째 줄을 계속 반복하고 있어 중지했습니다.`;
  },
  slow: ({ line }) =>
    `계산이 끝나기 전에 중지했습니다. ${line ? `${line}번째 줄에서 시간을 가장 많이 씁니다.` : ""}`.trim(),
  wrong_removal: ({ round, line, tile, cell }, { puzzle, at }) =>
    puzzle === "blockgame"
      ? `${line}번째 줄이 ${at(cell)}의 ${tile}번 블록을 지우는데, 지금은 검은 블록으로 빈칸 두 개를 채울 수 없습니다.`
      : `${round}라운드: ${line}번째 줄이 어느 2×2에도 속하지 않는 ${at(cell)}의 ${letterOf(tile)} 블록을 지웁니다.`,
  missed_removal({ round, tile, cell, hasMoved, anyFell }, { puzzle, at }) {
    if (anyFell)
      return `${round}라운드: ${at(cell)}의 ${letterOf(tile)} 2×2가 아직 남아 있는데 블록을 떨어뜨립니다.`;
    if (puzzle === "friends4" && hasMoved)
      return `${round}라운드: ${at(cell)} 칸이 있는 열에 2×2에 속했던 ${letterOf(tile)} 블록 하나가 남았습니다.`;
    if (puzzle === "friends4")
      return `${round}라운드: ${at(cell)}의 ${letterOf(tile)} 블록은 2×2에 속하는데 지워지지 않았습니다.`;
    if (hasMoved) return `${tile}번 블록이 일부만 지워져 ${at(cell)}에 남아 있습니다.`;
    return `코드는 끝났지만 ${at(cell)}의 ${tile}번 블록을 더 없앨 수 있습니다.`;
  },
  wrong_fall({ round, line, tile, instead, cell, belongsAt, hasMoved, anyFell }, { puzzle, at }) {
    if (puzzle === "blockgame")
      return `${line}번째 줄이 ${tile}번 블록을 ${at(cell)} 칸으로 내리는데, 놓인 블록은 움직이지 않습니다.`;
    const start = `${round}라운드: ${anyFell ? "블록을 떨어뜨린 뒤" : "블록이 하나도 떨어지지 않아"}`;
    if (belongsAt) {
      return `${start} ${letterOf(tile)} 블록이 ${hasMoved ? "" : "그대로 "}${at(cell)}에 있습니다. ${at(belongsAt)}에 있어야 합니다.`;
    }
    const found = tile
      ? `${at(cell)}에 ${letterOf(tile)} 블록이 있습니다`
      : `${at(cell)} 칸이 비어 있습니다`;
    return `${start} ${found}. ${instead ? `${letterOf(instead)} 블록이 있어야` : "비어 있어야"} 합니다.`;
  },
  wrong_count: ({ line }, { answer, got }) =>
    line
      ? `보드는 끝까지 맞았지만 ${line}번째 줄의 반환값이 ${got}입니다. 기댓값은 ${answer}입니다.`
      : "보드는 끝까지 맞았지만 값을 반환하지 않고 끝납니다.",
  unknown: (_, { answer, got }) =>
    `실행 결과는 ${got}, 기댓값은 ${answer}입니다. 보드만 봐서는 어디서 틀렸는지 알 수 없습니다.`,
};

export function divergenceText(divergence: Divergence, context: Context, lang: Lang): string {
  return { en: english, ko: korean }[lang][divergence.kind](divergence, context);
}
