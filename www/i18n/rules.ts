// The puzzles, in our own words. Backticks mark code.

const en = {
  problem: "Read the problem",
  friends4: {
    rules:
      "Each round, find every 2×2 square of one letter; squares may overlap. All their cells vanish at once, the tiles above fall, and nothing refills. The answer is the number of cells cleared.",
    constraints:
      "`board` is `m` strings of `n` letters, row 0 on top. Both are from 2 to 30, and any letter from A to Z can be a tile.",
  },
  blockgame: {
    rules:
      "Black 1×1 blocks drop from above. When two of them complete a piece's rectangle, that piece vanishes. Pieces themselves never move. The answer is the number of pieces that can be removed.",
    constraints:
      "`board` is N×N numbers, with N from 4 to 50. 0 is empty, and 1 to 200 is a piece's id, with gaps and in any order. A piece is four cells: a J, an L or a T, in any rotation.",
  },
};

const ko: typeof en = {
  problem: "문제 보기",
  friends4: {
    rules:
      "같은 블록이 2×2로 모인 곳을 모두 찾습니다. 서로 겹쳐도 됩니다. 찾은 블록은 한꺼번에 지워지고 위의 블록이 떨어지며, 빈자리는 새로 채워지지 않습니다. 지울 것이 없을 때까지 지운 블록의 수가 정답입니다.",
    constraints:
      "`board`는 길이가 `n`인 문자열 `m`개이고, 0행이 맨 위입니다. `m`과 `n`은 2 이상 30 이하이며, A부터 Z까지 어느 글자든 블록으로 나올 수 있습니다.",
  },
  blockgame: {
    rules:
      "위에서 1×1 검은 블록을 떨어뜨립니다. 검은 블록 두 개로 직사각형을 완성하면 그 블록이 사라집니다. 원래 있던 블록은 움직이지 않습니다. 없앨 수 있는 블록의 수가 정답입니다.",
    constraints:
      "`board`는 N×N 정수 배열이고, N은 4 이상 50 이하입니다. 0은 빈칸, 1부터 200까지는 블록 번호이며, 번호는 건너뛰거나 순서가 섞일 수 있습니다. 블록은 네 칸짜리 J, L, T 모양을 돌린 것입니다.",
  },
};

export const RULES_TEXT = { en, ko };
