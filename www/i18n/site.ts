// What both pages say.

export const SITE_TEXT = {
  en: {
    site: "What this site does",
    toWatch: "How it works",
    toCheck: "Check my code",
    toFigures: "Make figures",
    unloaded: "Part of this page could not be loaded. Check the connection.",
    retry: "Try again",
    rulesHeading: "Rules and constraints",
    dark: "Dark theme",
    puzzle: "Puzzle",
  },
  ko: {
    site: "이 사이트에서 할 수 있는 일",
    toWatch: "문제 이해하기",
    toCheck: "내 코드 검사",
    toFigures: "그림 만들기",
    unloaded: "페이지의 일부를 불러오지 못했습니다. 연결을 확인해 주세요.",
    retry: "다시 시도",
    rulesHeading: "규칙과 제한 사항",
    dark: "어두운 화면",
    puzzle: "문제",
  },
};
