// What becomes of a cell, and why.
import type { Cell } from "#engine";

export const at = ([row, col]: Cell) => `(${row},\u00a0${col})`;

/** The subject particle after a cell, by how its last digit is read aloud. */
export const asSubject = (cell: Cell) =>
  `${at(cell)}${"2459".includes(`${cell[1] % 10}`) ? "가" : "이"}`;

const en = {
  cursor: "Board cells. Arrow keys move, and Enter acts.",
  point: "Point at a cell, or focus the board and use the arrow keys, to see what becomes of it.",
  steps: ["Cell to the left", "Cell above", "Cell below", "Cell to the right"],
  empty: "An empty cell.",
  justGone: (was: string) => `It held ${was}, which has just gone.`,
  clears: (round: number, cell?: Cell) =>
    cell ? `Falls to ${at(cell)}, and clears in round ${round}.` : `Clears in round ${round}.`,
  rests: (cell?: Cell) =>
    cell
      ? `Never clears. It comes to rest at ${at(cell)}.`
      : "Never clears, and stays where it is.",
  goes: (round: number) => `Goes in round ${round}.`,
  stays: "Never goes.",
  open: "Both its gaps are open to the sky.",
  beneath: (gap: Cell) =>
    `Its gap at ${at(gap)} is beneath the piece itself, where no black block can fall.`,
  covered: (id: number, gap: Cell) => `Piece ${id} covers its gap at ${at(gap)}.`,
};

const ko: typeof en = {
  cursor: "보드의 칸. 화살표 키로 움직이고 Enter로 실행합니다.",
  point: "칸을 가리키거나 눌러 보세요. 그 칸이 어떻게 되는지 알려 드립니다.",
  steps: ["왼쪽 칸", "위 칸", "아래 칸", "오른쪽 칸"],
  empty: "빈칸입니다.",
  justGone: (was) => `방금 지워진 칸입니다. 원래 값: ${was}`,
  clears: (round, cell) =>
    `${cell ? `${at(cell)}까지 떨어진 뒤 ` : ""}${round}라운드에 지워집니다.`,
  rests: (cell) =>
    cell
      ? `끝까지 지워지지 않고 ${at(cell)}에 멈춥니다.`
      : "끝까지 지워지지 않고 제자리에 남습니다.",
  goes: (round) => `${round}라운드에 사라집니다.`,
  stays: "끝까지 남습니다.",
  open: "빈칸 두 개 모두 위가 뚫려 있습니다.",
  beneath: (gap) => `빈칸 ${asSubject(gap)} 이 블록 아래에 있어 검은 블록이 닿지 못합니다.`,
  covered: (id, gap) => `${id}번 블록이 빈칸 ${at(gap)} 위를 막고 있습니다.`,
};

export type FateText = typeof en;
export const FATE_TEXT = { en, ko };
