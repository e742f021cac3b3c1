// What the full reader says, in Korean. The embedded player carries none of it.
import type { Cause, Remark } from "#engine";
import type { Note } from "../../web/contract.js";
import { type Details, PLAYER_ERRORS } from "./errors.js";
import type { Lang } from "./lang.js";

export const ALL_ERRORS = ({ cause, found, expected }: Details): Record<Cause, string> => ({
  ...PLAYER_ERRORS({ cause, found, expected }),
  Expression: `“${found}” 같은 식은 계산하지 않습니다. 칸을 모두 적어 주세요.`,
  ExponentId: `“${found}”처럼 지수로 적은 수는 자릿수가 잘렸을 수 있습니다. 번호를 그대로 적어 주세요.`,
  StrayCell: `이 칸(${found})은 어느 블록에도 속하지 않습니다. 값이 ${expected}이면 올바른 보드가 됩니다.`,
  RepeatedId: `${found}번이 여기와 ${expected}의 두 블록에 쓰였습니다. 블록마다 다른 번호를 붙여 주세요.`,
  ManyBoards: `보드가 ${found}개 들어 있습니다. 하나만 입력해 주세요.`,
  KoreanKeyboard: `한글 자판으로 입력된 글자(${found})가 있습니다. 한/영 키를 누르고 이 행을 다시 입력해 주세요.`,
  MixedCase: `대문자 사이에 있는 “${found}” 글자가 블록인지 빈칸인지 알 수 없습니다. 대문자나 .으로 적어 주세요.`,
  BlanksOrSpacing:
    "공백이 빈칸인지 띄어쓰기인지 알 수 없습니다. 빈칸은 .으로 적고, 나머지 공백은 지워 주세요.",
  RowOrNot: `“${found}” 부분이 제목인지 행인지 알 수 없습니다. 지우거나 각 행을 따옴표로 감싸 주세요.`,
  BadRound: `${found}라운드는 없습니다. 0부터 ${expected}까지 쓸 수 있습니다.`,
});

const OFFICIAL_KO: Record<string, string> = {
  friends4: "빈칸 없이 2~30행, 2~30열",
  blockgame: "한 변이 4~50인 정사각형, 번호는 200 이하",
};

export function noteText(
  note: Note & { details?: { remark: Remark; found: string } },
  lang: Lang,
): string {
  const found = note.details?.found ?? "";
  const korean: Record<Remark, string> = {
    Unofficial: `재생은 되지만 문제의 제한(${OFFICIAL_KO[found]})을 벗어난 보드입니다.`,
    SizeMismatch: `적혀 있는 크기(${found})가 실제 행과 달라, 행을 기준으로 읽었습니다.`,
    PuzzleAssumed: "블록이 하나도 없어 프렌즈4블록으로 읽었습니다.",
    Skipped: `보드가 아니어서 건너뛴 글: “${found}”`,
    Margin: "보드 가장자리의 공백은 뺐습니다. 빈칸이라면 .으로 적어 주세요.",
    Shapes: `블록 모양만 적힌 표 ${found}개는 건너뛰었습니다.`,
    Commented: "주석 처리된 행은 빼고 읽었습니다.",
    Indices: "행과 열의 번호는 빼고 읽었습니다.",
    EmptyMark: `빈칸으로 읽은 값: ${found}`,
  };
  return (lang === "ko" && note.details && korean[note.details.remark]) || note.message;
}
