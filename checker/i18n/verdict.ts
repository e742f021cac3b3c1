// What is said of a verdict, in the page and by the command.

import { count } from "../../src/js/i18n/lang.js";
import { PUZZLE_NAMES } from "../../src/js/i18n/puzzles.js";
import {
  type Blemish,
  type Cleanup,
  LONGEST_CODE,
  type NoReplay,
  type Problem,
} from "../protocol/problem.js";

const en = {
  ...PUZZLE_NAMES.en,
  recording: "Recording the run…",
  otherPuzzle: (board: string, code: string) =>
    `This is a ${board} board, but the code is for ${code}.`,
  unofficial:
    "This board is outside the problem's constraints, so a right solution may fail on it.",
  rightHere: "Right on this board",
  rightByLuck: "The number is right, but the board is not",
  noReplay: {
    not_recorded: "There is no replay, because this code could not be recorded.",
    differs:
      "There is no replay, because the code gave another result while it was being recorded.",
    not_read: "There is no replay, because its recording could not be read.",
  } satisfies Record<NoReplay, string>,
  cleanups: {
    fence: "The code fence (```) was left out.",
    line_numbers: "The line numbers were left out.",
    odd_spaces: "Non-breaking and zero-width spaces, as blogs have, were cleaned away.",
  } satisfies Record<Cleanup, string>,
  blemishes: {
    lineNumbers: "Its lines seem to start with their numbers. Take those out.",
    curlyQuotes: "It has curly quotes (“ ” ‘ ’), as blogs make. Type them again as plain ones.",
    unclosed: "It has more { than }: a closing brace is missing.",
  } satisfies Record<Blemish, string>,
  loadingPython: "Loading Python…",
  compiling: "Compiling…",
  running: "Running…",
  trying: (tried: number) => `Tried ${count(tried, "board")}…`,
  shrinking: "Found one. Making it smaller…",
  passed: (tried: number) => `Right on all ${tried} boards`,
  noProof:
    "That is no proof: a mistake may hide on a board that was not tried, and speed is not judged.",
  problems: {
    tooLarge: `The code is longer than ${LONGEST_CODE.toLocaleString("en")} characters, which is the most that can be checked`,
    syntax: "The code has a syntax error",
    load: "The code threw while loading, before any board was tried",
    ownCall:
      "The function solution is right on every board, but the file's own test code fails, so the judge could not load the file. Mend that or take it out",
    missing:
      "The code defines no function named solution. The judge calls that, so give your main function that name",
    otherPuzzle: "The parameters of solution are those of the other puzzle. Choose that one",
    arguments:
      "The parameters of solution fit neither puzzle. They are (m, n, board) for Friends 4 Block, and (board) for Block Game",
    library: "The code imports a library that is not here. The page has only the standard library",
    tests:
      "The code uses a test library, as the judge does not. Take the tests out, and check again",
    stack:
      "The recursion is deeper than a browser can go, so the page cannot tell whether the code is right",
    ambiguous: "Several classes have a solution method. Name the one to check Solution",
    input: "The code reads standard input. There is no input here: the board comes as arguments",
    unsafe: "It may write a file, start a process or use the network",
    unrelated: "Its answers are not like the puzzle's",
    stuck: "The code never finished loading, before any board was tried",
    noRuntime:
      "The checker could not start. Check the connection, and that nothing blocks scripts or workers here",
  } satisfies Record<Problem, string>,
  failures: {
    value: "Wrong on this board",
    threw: "It throws on this board",
    input: "It reads standard input on this board",
    exit: "It ends the program on this board",
    timeout: "It does not finish on this board",
    slow: "It is too slow on this board",
    flood: "It prints too much on this board",
    memory: "It uses too much memory on this board",
    crashed: "It crashes on this board",
  },
  noAnswer: {
    timeout: (seconds: number) => `Stopped after ${seconds} s`,
    turns: (turns: number) => `Stopped after ${turns.toLocaleString("en")} turns of its loops`,
    flood: "Stopped: too much output",
    memory: "Stopped at 1 GB of memory",
    input: "There is no input here: the board comes as arguments",
  },
  expected: "Right answer",
  got: "Your code",
  why: "Why it did that",
  hangsOnOrder:
    "The result depends on the order in which a set is walked. That order differs between Pythons, so the judge may pass this board and fail another. Sort the set before the loop.",
  unshrunk: "The search was stopped early, so a smaller board may fail too.",
  printed: "What it printed",
  traceback: "Traceback",
  asFields: "As fields for the judge's test-case form",
};

const ko: typeof en = {
  ...PUZZLE_NAMES.ko,
  recording: "실행 과정을 기록하는 중…",
  otherPuzzle: (board, code) => `${board} 보드인데, 코드는 ${code} 풀이입니다.`,
  unofficial:
    "문제의 제한을 벗어난 보드라서 맞는 풀이도 틀릴 수 있습니다. 제한에 맞는 보드를 넣어 주세요.",
  rightHere: "이 보드에서는 맞습니다",
  rightByLuck: "답은 맞지만 보드가 틀립니다",
  noReplay: {
    not_recorded: "이 코드는 실행 과정을 기록하지 못해 재생할 수 없습니다.",
    differs: "기록하면서 실행한 결과가 그냥 실행한 결과와 달라 재생하지 않습니다.",
    not_read: "실행 기록을 분석하지 못해 재생할 수 없습니다.",
  },
  cleanups: {
    fence: "코드 블록 표시(```)는 빼고 검사했습니다.",
    line_numbers: "줄 번호는 빼고 검사했습니다.",
    odd_spaces: "블로그에서 딸려 온 특수 공백은 정리하고 검사했습니다.",
  },
  blemishes: {
    lineNumbers: "줄마다 줄 번호가 붙어 있는 것 같습니다. 번호를 지워 주세요.",
    curlyQuotes:
      "블로그에서 바뀐 둥근 따옴표(“ ” ‘ ’)가 있습니다. 보통 따옴표로 다시 입력해 주세요.",
    unclosed: "여는 중괄호 {가 닫는 중괄호 }보다 많습니다. 닫는 중괄호가 빠졌습니다.",
  },
  loadingPython: "Python을 불러오는 중…",
  compiling: "컴파일하는 중…",
  running: "실행하는 중…",
  trying: (tried) => `보드 ${tried}개 확인…`,
  shrinking: "반례를 찾았습니다. 더 작게 줄이는 중…",
  passed: (tried) => `보드 ${tried}개를 모두 맞혔습니다`,
  noProof:
    "정답이라는 증명은 아닙니다. 확인하지 않은 보드에서 틀릴 수 있고, 실행 속도는 채점하지 않습니다.",
  problems: {
    tooLarge: `코드가 너무 깁니다. ${LONGEST_CODE.toLocaleString("ko")}자까지만 검사할 수 있습니다`,
    syntax: "코드에 문법 오류가 있습니다",
    load: "보드를 넣기 전, 코드를 불러오는 중에 예외가 발생했습니다",
    ownCall:
      "solution 함수는 모든 보드에서 맞지만, 파일에 남은 테스트 코드가 실패해서 채점기가 파일을 불러올 수 없습니다. 그 코드를 고치거나 지워 주세요",
    missing:
      "코드에 solution 함수가 없습니다. 채점기가 호출하는 함수의 이름을 solution으로 바꿔 주세요",
    otherPuzzle: "solution의 매개변수가 다른 문제의 것입니다. 문제를 바꿔 골라 주세요",
    arguments:
      "solution의 매개변수가 어느 문제와도 맞지 않습니다. 프렌즈4블록은 (m, n, board), 블록 게임은 (board)입니다",
    library: "여기에 없는 라이브러리를 불러옵니다. 이 페이지에는 표준 라이브러리만 있습니다",
    tests: "채점기에 없는 테스트 라이브러리를 씁니다. 테스트 코드를 지우고 다시 검사해 주세요",
    stack: "재귀가 브라우저의 한도보다 깊어서, 이 페이지에서는 맞는지 판단할 수 없습니다",
    ambiguous:
      "solution 메서드가 있는 클래스가 여럿입니다. 검사할 클래스의 이름을 Solution으로 바꿔 주세요",
    input: "코드가 표준 입력을 읽습니다. 여기에는 입력이 없고, 보드는 solution의 인자로 전달됩니다",
    unsafe: "파일 쓰기, 프로세스 실행, 네트워크 접속 중 하나를 할 수 있는 코드입니다",
    unrelated: "결과가 이 문제의 답과 많이 다릅니다",
    stuck: "보드를 넣기 전, 코드를 불러오는 일이 끝나지 않습니다",
    noRuntime:
      "검사를 시작하지 못했습니다. 연결 상태와, 스크립트나 워커를 막는 설정이 없는지 확인해 주세요",
  },
  failures: {
    value: "이 보드에서 틀립니다",
    threw: "이 보드에서 예외가 발생합니다",
    input: "이 보드에서 표준 입력을 읽습니다",
    exit: "이 보드에서 프로그램을 종료합니다",
    timeout: "이 보드에서 실행이 끝나지 않습니다",
    slow: "이 보드에서 너무 오래 걸립니다",
    flood: "이 보드에서 출력이 너무 많습니다",
    memory: "이 보드에서 메모리를 너무 많이 씁니다",
    crashed: "이 보드에서 실행이 중단됩니다",
  },
  noAnswer: {
    timeout: (seconds) => `${seconds}초 뒤 중지함`,
    turns: (turns) => `반복 ${turns.toLocaleString("ko")}회 뒤 중지함`,
    flood: "출력이 너무 많아 중지함",
    memory: "메모리 1 GB에서 중지함",
    input: "여기에는 입력이 없습니다. 보드는 solution의 인자로 전달됩니다",
  },
  expected: "기댓값",
  got: "실행 결과",
  why: "그렇게 된 이유",
  hangsOnOrder:
    "집합을 도는 순서에 따라 결과가 달라집니다. 이 순서는 Python마다 달라서, 채점기에서는 이 보드를 맞히고 다른 보드에서 틀릴 수 있습니다. 반복하기 전에 정렬해 주세요.",
  unshrunk: "도중에 멈췄으므로 더 작은 보드에서도 틀릴 수 있습니다.",
  printed: "코드가 출력한 내용",
  traceback: "오류 위치",
  asFields: "프로그래머스 테스트 케이스 형식",
};

export const VERDICT_TEXT = { en, ko };
