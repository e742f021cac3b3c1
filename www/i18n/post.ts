const en = {
  title: "All figures for a post",
  about:
    "One zip, with the GIFs and post.md, which has each beneath its code. The words are yours to write.",
  figures: "Figures",
  board: "Board",
  game: "The whole game",
  noneTicked: "Tick at least one figure.",
  gameAlt: (puzzle: string) => `A game of ${puzzle}, round by round`,
  codeAlt: (head: string) => `${head} at work on the board, line by line`,
};

const ko: typeof en = {
  title: "블로그용 그림 한 번에 만들기",
  about:
    "GIF와 post.md를 zip 파일 하나로 내려받습니다. post.md에는 코드 아래에 그림이 들어 있으니 설명만 쓰면 됩니다.",
  figures: "넣을 그림",
  board: "보드",
  game: "게임 전체",
  noneTicked: "그림을 하나 이상 골라 주세요.",
  gameAlt: (puzzle) => `${puzzle} 진행 과정을 라운드별로 보여 주는 그림`,
  codeAlt: (head) => `${head} 부분이 보드에서 한 줄씩 실행되는 모습`,
};

export const POST_TEXT = { en, ko };
