import { count } from "../../src/js/i18n/lang.js";
import { PUZZLE_NAMES } from "../../src/js/i18n/puzzles.js";
import { SITE_TEXT } from "./site.js";

const en = {
  ...PUZZLE_NAMES.en,
  ...SITE_TEXT.en,
  title: "blockstep: Friends 4 Block and Block Game, round by round",
  share: "Share",
  tools: "Tools",
  board: "Board",
  explain: "Explain",
  edit: "Edit",
  predict: "Predict",
  code: "Copy the board as code",
  paste: "Paste a board, from code or anywhere",
  restore: "Back to my draft",
  recent: "Recent boards",
  stale: "This is the previous board, not the one in the box.",
  isSolution: "This looks like a solution.",
  checkIt: "Check this solution",
  samples: "Samples",
  loading: "Loading…",
  loadFailed: "This tool could not be loaded. Check the connection and try again.",
  unsaved:
    "This draft could not be saved, as the browser's storage is full or switched off. Deleting recent boards makes room.",
  size: (rows: number, cols: number) => `${count(rows, "row")} × ${count(cols, "column")}`,
  pick: (boards: number) => `The text holds ${boards} boards. Pick one:`,
  unreadable: "unreadable",
  sampleNames: {
    example1: "Official example 1",
    example2: "Official example 2",
    example: "Official example",
    overlap: "Overlapping squares",
    cascade: "A long cascade",
    freed: "Freed by another",
    never: "Can never go",
    largest: "Largest official size",
  },
};

const ko: typeof en = {
  ...PUZZLE_NAMES.ko,
  ...SITE_TEXT.ko,
  title: "blockstep: 프렌즈4블록과 블록 게임을 한 단계씩",
  share: "공유",
  tools: "도구",
  board: "보드",
  explain: "해설",
  edit: "편집",
  predict: "퀴즈",
  code: "보드를 코드로 복사",
  paste: "코드나 출력에서 보드를 그대로 붙여 넣으세요",
  restore: "작성하던 보드로 돌아가기",
  recent: "최근 보드",
  stale: "화면에는 아직 이전 보드가 나와 있습니다.",
  isSolution: "풀이 코드로 보입니다.",
  checkIt: "이 풀이 검사하기",
  samples: "예제",
  loading: "불러오는 중…",
  loadFailed: "도구를 불러오지 못했습니다. 연결을 확인하고 다시 시도해 주세요.",
  unsaved:
    "브라우저 저장 공간이 가득 찼거나 꺼져 있어 보드를 저장하지 못했습니다. 최근 보드를 지우면 공간이 생깁니다.",
  size: (rows, cols) => `${rows}행 × ${cols}열`,
  pick: (boards) => `보드가 ${boards}개 들어 있습니다. 하나를 골라 주세요.`,
  unreadable: "읽을 수 없음",
  sampleNames: {
    example1: "공식 예제 1",
    example2: "공식 예제 2",
    example: "공식 예제",
    overlap: "겹치는 2×2",
    cascade: "긴 연쇄",
    freed: "차례로 풀리는 블록",
    never: "없앨 수 없는 블록",
    largest: "최대 크기",
  },
};

export const PAGE_TEXT = { en, ko };
