// The engine writes English. Korean is written here, from an error's details.
import type { BlockstepError } from "../../src/web/contract.js";
import type { Lang } from "./lang.js";

interface Details {
  cause: string;
  found: string;
  expected: string;
}

const korean = ({ found, expected }: Details): Record<string, string> => ({
  noCells: "보드를 찾지 못했습니다. 글자나 숫자로 된 행을 입력해 주세요.",
  ragged: `길이가 ${found}인데 보드의 너비는 ${expected}입니다.`,
  expression: `“${found}” 같은 식은 계산하지 않습니다. 칸을 모두 적어 주세요.`,
  badTile: `“${found}”은(는) 타일이 아닙니다. A–Z를 쓰고, 빈칸은 .으로 적어 주세요.`,
  badId: `“${found}”은(는) 블록 번호가 아닙니다. 1~999999를 쓰고, 빈칸은 0으로 적어 주세요.`,
  exponentId: `“${found}”처럼 지수로 적은 수는 자릿수가 잘렸을 수 있습니다. 번호를 그대로 적어 주세요.`,
  strayCell: `이 칸(${found})은 어느 블록에도 속하지 않습니다. 값이 ${expected}이면 올바른 보드가 됩니다.`,
  repeatedId: `${found}번이 여기와 ${expected}의 두 블록에 쓰였습니다. 블록마다 다른 번호를 붙여 주세요.`,
  badShape: `${found}번 칸들이 J, L, T 모양의 블록 하나를 이루지 않습니다.`,
  manyBoards: `보드가 ${found}개 들어 있습니다. 하나만 입력해 주세요.`,
  mixedCase: `대문자 사이의 “${found}”이(가) 타일인지 빈칸인지 알 수 없습니다. 대문자나 .으로 적어 주세요.`,
  blanksOrSpacing:
    "공백이 빈칸인지 띄어쓰기인지 알 수 없습니다. 빈칸은 .으로 적고, 나머지 공백은 지워 주세요.",
  rowOrNot: `“${found}”이(가) 제목인지 행인지 알 수 없습니다. 지우거나 각 행을 따옴표로 감싸 주세요.`,
  tooManyCells: "보드의 한 변은 최대 512칸입니다.",
  tooMuchText: "텍스트가 너무 깁니다. 4 MiB 이내의 보드 하나까지 읽습니다.",
  tooDeep: "괄호가 너무 깊게 중첩되어 있습니다.",
  badArgument: `값이 올바르지 않습니다: ${found} (필요한 값: ${expected})`,
  badJson: `JSON이 “${found}” 부분에서 깨져 있습니다.`,
  badCompact: "링크가 잘렸거나 손상되었습니다. 주소 전체를 다시 복사해 주세요.",
  newerCompact: `${found} 형식은 더 새로운 blockstep에서 열 수 있습니다.`,
  noWasm: "이 페이지에서는 WebAssembly를 실행할 수 없어 보드를 글자로만 보여 드립니다.",
});

export function errorText(error: BlockstepError & { details?: Details }, lang: Lang): string {
  const { details, row, col } = error;
  const sentence = lang === "ko" && details && korean(details)[details.cause];
  if (!sentence) return error.message;
  return row === undefined
    ? sentence
    : `${row}행${col === undefined ? "" : ` ${col}열`}: ${sentence}`;
}
