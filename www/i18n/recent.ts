export const RECENT_TEXT = {
  en: { drawn: "Drawn", generated: "Generated", forget: "Delete" },
  ko: { drawn: "직접 그림", generated: "자동 생성", forget: "삭제" },
};
