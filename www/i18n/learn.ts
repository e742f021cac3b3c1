// The Predict tab, and its courses.
import type { Cell, Reason } from "#engine";
import { asSubject, at } from "./fates.js";

/** `id` is a piece's, and `obstacle` says what holds it. */
type Reasons = Record<
  Reason["code"],
  (facts: { cell: Cell; id: string; obstacle: string }) => string
>;

const englishReasons: Reasons = {
  in_square: ({ cell }) => `${at(cell)} goes: it is in a 2×2 of one letter.`,
  in_overlap: ({ cell }) => `${at(cell)} goes: squares that overlap all count.`,
  only_touches: ({ cell }) => `${at(cell)} stays: it touches a square, but is in none.`,
  not_yet: ({ cell }) => `${at(cell)} is in no square yet. It goes only after a fall.`,
  no_square: ({ cell }) => `${at(cell)} stays: it is in no 2×2 of one letter.`,
  open: ({ id }) => `Piece ${id} goes: both its gaps are open to the sky.`,
  only_gaps_matter: ({ id }) => `Piece ${id} goes: it is partly covered, but its gaps are not.`,
  beneath: ({ id, obstacle }) => `Piece ${id} stays. ${obstacle}`,
  covered: ({ id, obstacle }) => `Piece ${id} cannot go now. ${obstacle}`,
};

const koreanReasons: Reasons = {
  in_square: ({ cell }) => `${at(cell)} 칸은 2×2에 속하므로 지워집니다.`,
  in_overlap: ({ cell }) => `${at(cell)} 칸은 지워집니다. 겹친 2×2도 모두 지웁니다.`,
  only_touches: ({ cell }) => `${at(cell)} 칸은 2×2에 붙어 있을 뿐이라 남습니다.`,
  not_yet: ({ cell }) => `${asSubject(cell)} 지워지는 것은 블록이 떨어진 뒤입니다.`,
  no_square: ({ cell }) => `${at(cell)} 칸은 어느 2×2에도 속하지 않아 남습니다.`,
  open: ({ id }) => `${id}번 블록은 빈칸 두 개 모두 위가 뚫려 있어 사라집니다.`,
  only_gaps_matter: ({ id }) => `${id}번 블록은 일부가 가려졌지만 빈칸 위는 뚫려 있어 사라집니다.`,
  beneath: ({ id, obstacle }) => `${id}번 블록은 남습니다. ${obstacle}`,
  covered: ({ id, obstacle }) => `${id}번 블록은 지금 없앨 수 없습니다. ${obstacle}`,
};

const en = {
  ask: {
    friends4: "Tap every tile that goes next. Four of one letter in a 2×2 go.",
    blockgame:
      "Tap every piece that goes next. One goes if black blocks from above can complete its rectangle.",
  },
  check: "Check",
  isOver: "Nothing goes",
  goOn: "Go on",
  chosen: "chosen",
  right: "Right!",
  wrong: "Not quite.",
  hadMiss: "You missed on this board.",
  reasons: englishReasons,
  summary: (right: number, guesses: number, answer: number) =>
    `The game is over, and the answer is ${answer}. You got ${right} of ${guesses} right.`,
  again: "Try again",
  courseTitle: "The five-minute course",
  courseAbout: "Six small boards, each with one trap that fails real solutions.",
  startCourse: "Start the course",
  resume: (board: number) => `Go on from board ${board}`,
  copyLink: "Copy the course's link",
  board: (number: number, boards: number) => `Board ${number} of ${boards}`,
  nextBoard: "Next board",
  seeScore: "See my score",
  score: (right: number, boards: number) => `${right} of ${boards} boards right`,
  missed: (traps: string) => `Tripped on: ${traps}`,
  copyScore: "Copy my score",
  traps: {
    square: {
      name: "the 2×2",
      lesson: "Four of one letter in a 2×2 go, and the game ends when there is no such square.",
    },
    overlap: {
      name: "overlapping squares",
      lesson:
        "Squares may share cells. Find them all before clearing any, and count each cell once.",
    },
    touching: {
      name: "a touching tile",
      lesson: "Only the cells of a 2×2 go. A flood fill would take too many.",
    },
    chain: {
      name: "a chain",
      lesson: "A fall can make a new square, so repeat until a round finds none.",
    },
    ownColumn: {
      name: "falling by column",
      lesson: "Each column falls by its own holes. Whole rows never move together.",
    },
    atOnce: {
      name: "all at once",
      lesson: "Every square of a round goes at once. Nothing falls until all have been found.",
    },
    gaps: {
      name: "the two gaps",
      lesson: "A piece goes when black blocks fill the two gaps of its rectangle.",
    },
    never: {
      name: "a shape that never goes",
      lesson: "Seven of the 12 shapes have a gap beneath themselves, and can never go.",
    },
    covered: {
      name: "a covered gap",
      lesson: "An empty gap is not enough. Every cell above it must be empty too, up to row 0.",
    },
    oneGap: {
      name: "one gap covered",
      lesson: "Both gaps must be open. One covered gap keeps the piece.",
    },
    onlyGaps: {
      name: "only gaps matter",
      lesson: "Only the columns of the gaps must be open. The rest of the piece may be covered.",
    },
    freed: {
      name: "freed by another",
      lesson: "A piece that goes may free another, so look again until none goes.",
    },
  },
};

const ko: typeof en = {
  ask: {
    friends4: "이번에 지워질 블록을 모두 눌러 보세요. 같은 블록이 2×2로 모이면 지워집니다.",
    blockgame:
      "이번에 없앨 수 있는 블록을 모두 눌러 보세요. 위에서 떨어뜨린 검은 블록으로 직사각형을 채우면 됩니다.",
  },
  check: "확인",
  isOver: "더 지울 것 없음",
  goOn: "계속",
  chosen: "선택됨",
  right: "맞았습니다!",
  wrong: "아쉽습니다.",
  hadMiss: "이 문제는 틀렸습니다.",
  reasons: koreanReasons,
  summary: (right, guesses, answer) =>
    `끝났습니다. 정답은 ${answer}이고, ${guesses}번 중 ${right}번 맞혔습니다.`,
  again: "다시 풀기",
  courseTitle: "5분 코스",
  courseAbout: "실제 풀이가 자주 틀리는 함정을 작은 보드 여섯 개에 하나씩 담았습니다.",
  startCourse: "코스 시작",
  resume: (board) => `${board}번부터 이어서 하기`,
  copyLink: "코스 링크 복사",
  board: (number, boards) => `${boards}문제 중 ${number}번`,
  nextBoard: "다음 문제",
  seeScore: "점수 보기",
  score: (right, boards) => `${boards}문제 중 ${right}문제 정답`,
  missed: (traps) => `걸린 함정: ${traps}`,
  copyScore: "점수 복사",
  traps: {
    square: {
      name: "기본 2×2",
      lesson: "같은 블록이 2×2로 모이면 지워지고, 그런 2×2가 없으면 끝납니다.",
    },
    overlap: {
      name: "겹친 2×2",
      lesson: "2×2는 겹칠 수 있습니다. 모두 찾은 뒤에 지우고, 겹친 칸은 한 번만 세세요.",
    },
    touching: {
      name: "붙어 있는 블록",
      lesson: "2×2에 속한 칸만 지워집니다. BFS로 이어진 칸을 다 지우면 틀립니다.",
    },
    chain: {
      name: "연쇄",
      lesson: "블록이 떨어지면 새 2×2가 생길 수 있습니다. 지울 것이 없을 때까지 반복하세요.",
    },
    ownColumn: {
      name: "열마다 떨어지기",
      lesson: "블록은 자기 열의 빈칸만큼만 떨어집니다. 행이 통째로 내려오지 않습니다.",
    },
    atOnce: {
      name: "한꺼번에 지우기",
      lesson: "한 라운드의 2×2는 한꺼번에 지워집니다. 다 찾기 전에 떨어뜨리면 틀립니다.",
    },
    gaps: {
      name: "빈칸 두 개",
      lesson: "직사각형의 빈칸 두 개를 검은 블록으로 채우면 블록이 사라집니다.",
    },
    never: {
      name: "없앨 수 없는 모양",
      lesson: "12가지 모양 중 7가지는 빈칸이 블록 아래에 있어 절대 없앨 수 없습니다.",
    },
    covered: {
      name: "막힌 빈칸",
      lesson: "빈칸만 비어 있어서는 안 됩니다. 그 위가 0행까지 모두 비어 있어야 합니다.",
    },
    oneGap: {
      name: "하나만 막힌 빈칸",
      lesson: "빈칸 두 개가 모두 뚫려 있어야 합니다. 하나라도 막히면 남습니다.",
    },
    onlyGaps: {
      name: "빈칸 위만 보기",
      lesson: "빈칸 위만 뚫려 있으면 됩니다. 블록의 나머지 부분은 가려져도 괜찮습니다.",
    },
    freed: {
      name: "차례로 풀리는 블록",
      lesson: "하나를 없애면 다른 블록이 풀릴 수 있습니다. 없앨 것이 없을 때까지 다시 확인하세요.",
    },
  },
};

export const LEARN_TEXT = { en, ko };
