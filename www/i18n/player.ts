import { count } from "./lang.js";

/** The first few ids, and how many are left out. */
function few(ids: number[]): [string, number] {
  const shown = ids.length > 5 ? 4 : 5;
  return [ids.slice(0, shown).join(", "), Math.max(0, ids.length - shown)];
}

const en = {
  play: "Play",
  pause: "Pause",
  replay: "Play again",
  next: "Next round",
  previous: "Previous round",
  speed: "Speed",
  round: "Round",
  score: "Score",
  answer: "Answer",
  board: (rows: number, cols: number) =>
    `Board of ${count(rows, "row")} and ${count(cols, "column")}`,
  friends4: {
    start: "Every 2×2 square of one letter will vanish, and the tiles above will fall.",
    round: ([squares = 0]: number[], cells: number) => {
      if (squares === 0) return "Floating tiles fall first, and nothing clears.";
      const overlap = cells < squares * 4 ? ", counting overlaps once" : "";
      return `${squares === 1 ? "1 square clears" : `${squares} squares clear`} ${cells} cells${overlap}.`;
    },
    end: (answer: number) => `No 2×2 square is left, so the answer is ${answer}.`,
  },
  blockgame: {
    start: "A piece goes when black blocks from above can fill both its gaps.",
    round: (ids: number[]) => {
      if (ids.length === 1) return `Black blocks complete piece ${ids}, and it goes.`;
      const [shown, more] = few(ids);
      return `Black blocks complete pieces ${shown}${more ? ` and ${more} more` : ""}, and they go.`;
    },
    end: (answer: number) => `No more pieces can go, so the answer is ${answer}.`,
  },
};

const ko: typeof en = {
  play: "재생",
  pause: "일시정지",
  replay: "다시 재생",
  next: "다음 라운드",
  previous: "이전 라운드",
  speed: "재생 속도",
  round: "라운드",
  score: "점수",
  answer: "정답",
  board: (rows, cols) => `${rows}행 ${cols}열 보드`,
  friends4: {
    start: "같은 글자로 된 2×2가 모두 사라지고, 위의 타일이 떨어집니다.",
    round: ([squares = 0], cells) => {
      if (squares === 0) return "떠 있는 타일이 먼저 떨어지고, 지워지는 칸은 없습니다.";
      return cells < squares * 4
        ? `정사각형 ${squares}개를 지우면, 겹친 칸은 한 번만 세어 ${cells}칸입니다.`
        : `정사각형 ${squares}개, 모두 ${cells}칸을 지웁니다.`;
    },
    end: (answer) => `더 지울 2×2가 없으므로 정답은 ${answer}입니다.`,
  },
  blockgame: {
    start: "위에서 떨어뜨린 검은 블록으로 빈칸 둘을 채우면 블록이 사라집니다.",
    round: (ids) => {
      const [shown, more] = few(ids);
      return `검은 블록이 빈칸을 채워 ${shown}번${more ? ` 외 ${more}개` : ""} 블록이 사라집니다.`;
    },
    end: (answer) => `더 없앨 수 있는 블록이 없으므로 정답은 ${answer}입니다.`,
  },
};

export const PLAYER_TEXT = { en, ko };
