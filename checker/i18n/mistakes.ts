import type { Hint, MistakeCode, Puzzle } from "#engine";
import type { Lang } from "../../src/js/i18n/lang.js";
import type { Insight } from "../protocol/insight.js";
import { letterOf } from "./words.js";

const englishMistakes = (letter: string | null): Record<MistakeCode, string> => ({
  partial_fall: "Tiles do not fall all the way, so some stay in the air.",
  top_row_stays: "A tile in row 0 does not fall with the others.",
  top_row_not_cleared:
    "A matched tile in row 0 is passed over, where the others are cleared and counted.",
  part_cleared: "Only some of a square's four cells are cleared.",
  letter_as_mark: `${letter} is taken for a cleared cell, but it can be a real tile too.`,
  erases_while_scanning:
    "A square that overlaps another is missed, as it is when each is erased as soon as it is found.",
  counts_twice: "A cell that is in two squares counts twice, as it does if each square adds 4.",
  whole_group: "All connected tiles of the letter are cleared, not only those in a square.",
  one_round: "Only the first round counts: the loop ends early, or tiles never fall.",
  falls_too_soon: "Tiles fall before all of the round's squares have gone.",
  short_scan: "A square in the last row or column is never found.",
  no_retry:
    "A piece that is freed when another goes is left, as it is when each gets only one try.",
  whole_piece_open:
    "A piece is left because something covers it, but only its gaps need to be open.",
  ignores_cover: "An empty gap is taken to be enough, whatever lies above it.",
  unreachable_black: "Freed cells are treated as black blocks, even where none could fall.",
  one_gap: "A piece goes when only one of its two gaps can be filled.",
  cover_in_row_0: "A cover in row 0 is not seen from the gap beneath it.",
  first_column: "A piece in column 0 is passed over.",
  edge: "A piece at the top, bottom or right edge is passed over.",
  missing_shape: "One of the five shapes that can go is passed over. Check its offsets.",
  id_200: "Piece 200 never goes, though ids go up to 200.",
  absent_ids: "Ids that are not on the board are counted as pieces that go.",
  ids_with_gaps: "Ids are assumed to be 1, 2, 3 … with none missing.",
});

export const koreanMistakes: typeof englishMistakes = (letter) => ({
  partial_fall: "블록이 끝까지 떨어지지 않아 일부가 공중에 남습니다.",
  top_row_stays: "0행의 블록이 다른 블록과 함께 떨어지지 않습니다.",
  top_row_not_cleared: "2×2에 속한 칸을 지우고 셀 때 0행의 칸만 빠집니다.",
  part_cleared: "2×2의 네 칸 중 일부만 지웁니다.",
  letter_as_mark: `지운 칸으로 취급하는 글자(${letter})가 실제 블록으로도 나올 수 있습니다.`,
  erases_while_scanning: "겹쳐 있는 2×2를 놓칩니다. 2×2를 찾자마자 지우면 이렇게 됩니다.",
  counts_twice: "두 2×2에 겹친 칸을 두 번 셉니다. 2×2마다 4를 더하면 이렇게 됩니다.",
  whole_group: "2×2에 속한 칸뿐 아니라 이어진 같은 글자를 모두 지웁니다.",
  one_round: "첫 라운드만 셉니다. 반복이 일찍 끝나거나 블록이 떨어지지 않습니다.",
  falls_too_soon: "그 라운드의 2×2를 다 지우기 전에 블록을 떨어뜨립니다.",
  short_scan: "마지막 행이나 열에 있는 2×2를 찾지 못합니다.",
  no_retry:
    "다른 블록이 사라져야 풀리는 블록을 놓칩니다. 하나를 없앴으면 나머지를 다시 확인해야 합니다.",
  whole_piece_open: "위가 조금이라도 가려진 블록을 없애지 못합니다. 빈칸 위만 뚫려 있으면 됩니다.",
  ignores_cover: "빈칸이 비어 있는지만 보고, 그 위가 막혔는지는 확인하지 않습니다.",
  unreachable_black: "검은 블록이 닿을 수 없는 자리까지 검은 블록으로 채웁니다.",
  one_gap: "빈칸 두 개 중 하나만 채울 수 있어도 블록을 없앱니다.",
  cover_in_row_0: "빈칸 위가 0행에서 막힌 것을 보지 못합니다.",
  first_column: "0열에 있는 블록을 놓칩니다.",
  edge: "위, 아래, 오른쪽 가장자리 중 한 곳에 있는 블록을 놓칩니다.",
  missing_shape: "없앨 수 있는 다섯 모양 중 하나를 놓칩니다. 그 모양의 상대 좌표를 확인해 보세요.",
  id_200: "번호는 200까지 있는데 200번 블록을 없애지 못합니다.",
  absent_ids: "보드에 없는 번호까지 없앤 블록으로 셉니다.",
  ids_with_gaps: "블록 번호가 1, 2, 3…으로 빠짐없이 이어진다고 가정합니다.",
});

export const mistakeHint = ({ code, letter }: Hint, lang: Lang) => ({
  code,
  message: { en: englishMistakes, ko: koreanMistakes }[lang](letter)[code],
});

type Wordings = {
  [Each in Insight as Each["code"]]: (insight: Each, puzzle: Puzzle) => string;
};

const en: Wordings = {
  unfinished: () =>
    "This code is not finished yet, so there is no line to blame. Write the rest, and check again.",
  no_return: ({ isPrinted }) =>
    isPrinted
      ? "It prints the answer and returns nothing. The judge reads only what `solution` returns."
      : "`solution` ends without returning a value.",
  pieces_fall: () =>
    "Pieces move down in this code, but only black blocks fall. A piece never moves.",
  tile_as_mark: ({ tile }, puzzle) =>
    puzzle === "friends4"
      ? englishMistakes(letterOf(tile)).letter_as_mark
      : `${tile} is used as a mark, but it can be a real piece's id too.`,
  stale_state: ({ name }) =>
    `The file's own test call has already changed ${name ? `\`${name}\`` : "a global"} when the judge's call begins. Without that call, this board is right.`,
  debug_print: () =>
    "What it prints along the way runs to millions of characters. Take the prints out.",
  uninitialised: ({ name, line }) =>
    `Line ${line} declares ${name} with no value, and the result depends on what happens to be in it. Give it a value there.`,
};

const ko: Wordings = {
  unfinished: () => "아직 완성되지 않은 코드입니다. 나머지를 작성한 뒤 다시 검사해 주세요.",
  no_return: ({ isPrinted }) =>
    isPrinted
      ? "답을 출력만 하고 반환하지 않습니다. 채점기는 `solution`의 반환값만 봅니다."
      : "`solution`이 값을 반환하지 않고 끝납니다.",
  pieces_fall: () =>
    "블록을 아래로 옮기고 있습니다. 떨어지는 것은 검은 블록뿐이고, 놓인 블록은 움직이지 않습니다.",
  tile_as_mark: ({ tile }, puzzle) =>
    puzzle === "friends4"
      ? koreanMistakes(letterOf(tile)).letter_as_mark
      : `표시로 쓰는 숫자(${tile})가 실제 블록의 번호로도 나올 수 있습니다.`,
  stale_state: ({ name }) =>
    `파일에 남은 테스트 호출이 ${name ? `\`${name}\` 값을` : "전역 변수를"} 바꿔 놓은 채로 채점이 시작됩니다. 그 호출이 없으면 이 보드는 맞습니다.`,
  debug_print: () => "중간에 출력하는 내용이 수백만 자를 넘습니다. 확인용 출력을 지워 주세요.",
  uninitialised: ({ name, line }) =>
    `${line}번째 줄에서 ${name} 변수를 초기화하지 않아, 그 안의 쓰레기 값에 따라 결과가 달라집니다. 선언할 때 값을 넣어 주세요.`,
};

/** With its public code. Code in the message stands between backticks. */
export function insightHint(insight: Insight, puzzle: Puzzle, lang: Lang) {
  const markCode = puzzle === "friends4" ? "letter_as_mark" : "id_as_mark";
  return {
    code: insight.code === "tile_as_mark" ? markCode : insight.code,
    message: { en, ko }[lang][insight.code](insight as never, puzzle),
  };
}
