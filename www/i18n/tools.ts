import type { Cell } from "#engine";
import { count } from "./lang.js";

const at = ([row, col]: Cell) => `[${row}][${col}]`;

const en = {
  cursor: "Board cells. Arrow keys move, and Enter acts.",
  point: "Point at a cell, or focus the board and use the arrow keys, to see what becomes of it.",
  empty: "An empty cell.",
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
  pseudocode: "Step by step",
  /** The set-up, the loop, the three phases with the loop's test after the first, and the result. */
  lines: {
    friends4: [
      "let floating tiles fall",
      "repeat:",
      "find every 2×2 of one letter",
      "if there is none, stop",
      "clear their cells, and count them",
      "let the tiles above fall",
      "return the count",
    ],
    blockgame: [
      "find each piece and its two gaps",
      "repeat:",
      "find pieces with both gaps open above",
      "if there is none, stop",
      "drop black blocks into the gaps",
      "remove those pieces, and count them",
      "return the count",
    ],
  },
  previousPhase: "Previous phase",
  nextPhase: "Next phase",
  rounds: "Rounds",
  start: "Start",
  round: (round: number) => `Round ${round}`,
  moreRounds: "More rounds",
  canGo: "These five shapes can go",
  cannotGo: "These seven never can: a gap is beneath the piece",
  shape: (number: number, canGo: boolean) =>
    `Shape ${number}, which ${canGo ? "can" : "can never"} go`,

  answer: (answer: number, rounds: number) => `Answer: ${answer}, in ${count(rounds, "round")}`,
  brush: "Brush",
  erase: "Eraser",
  howToEdit: {
    friends4:
      "Click or drag on the board to paint. With the board focused, type letters, or Delete.",
    blockgame:
      "Click the board to place the shape. With the board focused, Enter places and Delete erases.",
  },
  noRoom: "The piece does not fit there.",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear",
  rows: "Rows",
  cols: "Columns",
  generator: "Make a random board of this size",
  count: { friends4: "Kinds of tile", blockgame: "Pieces, at most" },
  seed: "Seed",
  longChain: "Long chain",
  generate: "Generate",
  newSeed: "Try another",

  stale: "The box holds no valid board now, so this is the previous one.",
  copyAs: "Copy the board as",
  programmers: "Programmers",
  programmersHow: "Paste each value into its field under “테스트 케이스 추가하기”.",
  copy: "Copy",
};

const ko: typeof en = {
  cursor: "보드의 칸. 화살표 키로 움직이고 Enter로 실행합니다.",
  point: "칸을 가리키거나 눌러 보세요. 그 칸이 어떻게 되는지 알려 드립니다.",
  empty: "빈칸입니다.",
  clears: (round, cell) =>
    `${cell ? `${at(cell)}까지 떨어진 뒤 ` : ""}${round}라운드에 지워집니다.`,
  rests: (cell) =>
    cell
      ? `끝까지 지워지지 않고 ${at(cell)}에 멈춥니다.`
      : "끝까지 지워지지 않고 제자리에 남습니다.",
  goes: (round) => `${round}라운드에 사라집니다.`,
  stays: "끝까지 남습니다.",
  open: "두 빈칸 모두 위가 뚫려 있습니다.",
  beneath: (gap) => `빈칸 ${at(gap)}의 위를 자기 자신이 막고 있어 검은 블록이 닿지 못합니다.`,
  covered: (id, gap) => `지금은 ${id}번 블록이 빈칸 ${at(gap)} 자리를 가리고 있습니다.`,
  pseudocode: "한 단계씩 보기",
  lines: {
    friends4: [
      "떠 있는 타일을 떨어뜨린다",
      "반복:",
      "같은 글자의 2×2를 모두 찾는다",
      "없으면 멈춘다",
      "찾은 칸을 지우고 개수를 센다",
      "위의 타일을 떨어뜨린다",
      "센 개수를 반환한다",
    ],
    blockgame: [
      "블록마다 빈칸 둘을 구한다",
      "반복:",
      "두 빈칸의 위가 뚫린 블록을 찾는다",
      "없으면 멈춘다",
      "빈칸에 검은 블록을 떨어뜨린다",
      "그 블록들을 없애고 개수를 센다",
      "센 개수를 반환한다",
    ],
  },
  previousPhase: "이전 단계",
  nextPhase: "다음 단계",
  rounds: "라운드",
  start: "시작",
  round: (round) => `${round}라운드`,
  moreRounds: "더 보기",
  canGo: "없앨 수 있는 다섯 모양",
  cannotGo: "빈칸이 블록 아래에 있어 없앨 수 없는 일곱 모양",
  shape: (number, canGo) => `${number}번 모양, 없앨 수 ${canGo ? "있음" : "없음"}`,

  answer: (answer, rounds) => `정답 ${answer} (${rounds}라운드)`,
  brush: "붓",
  erase: "지우개",
  howToEdit: {
    friends4: "보드를 누르거나 끌어서 칠하세요. 키보드로는 글자를 입력하고 Delete로 지웁니다.",
    blockgame: "보드를 눌러 블록을 놓으세요. 키보드로는 Enter로 놓고 Delete로 지웁니다.",
  },
  noRoom: "그 자리에는 블록이 들어가지 않습니다.",
  undo: "되돌리기",
  redo: "다시 실행",
  clear: "모두 지우기",
  rows: "행",
  cols: "열",
  generator: "이 크기로 무작위 보드 만들기",
  count: { friends4: "타일 종류", blockgame: "최대 블록 수" },
  seed: "시드",
  longChain: "긴 연쇄",
  generate: "만들기",
  newSeed: "다른 보드",

  stale: "입력한 내용을 보드로 읽지 못해, 이전 보드를 코드로 바꿨습니다.",
  copyAs: "보드를 코드로 복사",
  programmers: "프로그래머스",
  programmersHow: "‘테스트 케이스 추가하기’의 각 칸에 값을 붙여 넣으세요.",
  copy: "복사",
};

export const TOOLS_TEXT = { en, ko };
