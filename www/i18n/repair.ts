// The page's own words for repairs.

const en = {
  stop: "Stop",
  seeking: "Looking for a small change that makes it pass…",
  stopped: "The search for a repair was stopped.",
  found: (changes: number): string =>
    changes > 1 ? "Two small changes make it pass." : "One small change makes it pass.",
  showChange: "Show the change",
  apply: "Apply",
  ways: "Changes that pass",
  way: (number: number) => `Way ${number}`,
};

const ko: typeof en = {
  stop: "중지",
  seeking: "고칠 방법을 찾는 중…",
  stopped: "고칠 방법 찾기를 중지했습니다.",
  found: (changes) => `${changes > 1 ? "두" : "한"} 군데만 고치면 통과합니다.`,
  showChange: "고치는 법 보기",
  apply: "적용",
  ways: "통과하는 수정",
  way: (number) => `방법 ${number}`,
};

export const REPAIR_PANEL_TEXT = { en, ko };
