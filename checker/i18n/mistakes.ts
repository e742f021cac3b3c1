import type { Hint, MistakeCode } from "#engine";
import type { Lang } from "../../src/js/i18n/lang.js";

export const koreanMistakes = (letter: string | null): Record<MistakeCode, string> => ({
  partial_fall: "블록을 한 번 훑으며 맞바꾸기만 해서 일부가 공중에 남습니다.",
  top_row_stays: "블록을 떨어뜨리는 반복문이 0행까지 가지 않습니다.",
  top_row_not_cleared: "2×2에 속한 칸을 지우고 셀 때 0행의 칸만 빠집니다.",
  part_cleared: "2×2의 네 칸 중 일부만 지웁니다.",
  letter_as_mark: `지운 칸으로 취급하는 글자(${letter})가 실제 블록으로도 나올 수 있습니다.`,
  erases_while_scanning: "2×2를 찾자마자 지워서 겹쳐 있는 2×2를 놓칩니다.",
  counts_twice: "2×2마다 4를 더해서 겹치는 칸을 두 번 셉니다.",
  whole_group: "2×2에 속한 칸뿐 아니라 이어진 같은 글자를 모두 지웁니다.",
  one_round: "첫 라운드만 셉니다. 반복이 일찍 끝나거나 블록이 떨어지지 않습니다.",
  falls_too_soon: "그 라운드의 2×2를 다 찾기 전에 블록을 떨어뜨립니다.",
  short_scan: "탐색이 마지막 행이나 열에 닿지 않습니다.",
  no_retry: "블록을 한 번씩만 확인합니다. 다른 블록이 사라진 뒤 다시 확인해야 합니다.",
  whole_piece_open: "블록의 모든 열이 위로 뚫려 있는지 확인합니다. 빈칸 위만 뚫려 있으면 됩니다.",
  ignores_cover: "빈칸이 비어 있는지만 보고, 그 위가 막혔는지는 확인하지 않습니다.",
  unreachable_black: "검은 블록이 닿을 수 없는 자리까지 검은 블록으로 채웁니다.",
  one_gap: "블록의 빈칸 두 개 중 하나만 확인합니다.",
  cover_in_row_0: "빈칸 위를 확인하는 반복문이 0행까지 가지 않습니다.",
  first_column: "범위 검사에서 0열이 빠집니다.",
  edge: "범위 검사에서 위, 아래, 오른쪽 가장자리 중 하나가 빠집니다.",
  missing_shape: "없앨 수 있는 다섯 모양 중 하나를 놓칩니다. 그 모양의 상대 좌표를 확인해 보세요.",
  id_200: "블록 번호를 도는 반복문이 200에 닿지 않습니다.",
  absent_ids: "보드에 없는 번호까지 없앤 블록으로 셉니다.",
  ids_with_gaps: "블록 번호가 1, 2, 3…으로 빠짐없이 이어진다고 가정합니다.",
});

export const mistakeText = ({ code, message, letter }: Hint, lang: Lang) =>
  lang === "ko" ? koreanMistakes(letter)[code] : message;
