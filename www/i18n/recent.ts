export const RECENT_TEXT = {
  en: { drawn: "Drawn", forget: "Remove from the list" },
  ko: { drawn: "직접 그림", forget: "목록에서 지우기" },
};
