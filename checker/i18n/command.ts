// What the `blockstep` command says, besides the verdicts that it shares with the page.

import type { Puzzle } from "#engine";
import { count } from "../../src/js/i18n/lang.js";
import { PUZZLE_NAMES } from "../../src/js/i18n/puzzles.js";
import { PUZZLE_IDS, signatureOf } from "../protocol/signatures.js";
import { VERDICT_TEXT } from "./verdict.js";

const EITHER = PUZZLE_IDS.map(signatureOf);

/** Why a file in a folder is not run, though it may be for the puzzle. */
export type Doubt = "language" | "missing" | "parameters" | "tooLarge";

const en = {
  help: `Finds the smallest board that breaks a solution of Friends 4 Block or Block Game.

Usage
  blockstep check FILE...               search, shrink, diagnose and replay
  blockstep check --puzzle P "--" CMD... the same for any program
  blockstep replay FILE --board TEXT    one run on one board; TEXT may name a file

  FILE is Java, C++, Python or JavaScript, just as you would submit it.
  Several files, or a folder, give a line each.

  CMD is started once a board. It reads "rows cols" and then a row a line
  (letters unseparated, ids split by spaces), and prints the answer last.

Options
  --puzzle friends4|blockgame  told from the code when left out
  --repair                     also look for a small change that mends it;
                               the file itself is never changed
  --seed N                     try other boards
  --html FILE                  write the replay here; at a terminal, a failure
                               writes NAME.replay.html by default
  --json                       one line of JSON a file, and nothing else
  --lang ko|en                 the locale's when left out
  --help, --version

Examples
  blockstep check Solution.java
  blockstep check --puzzle friends4 "--" ruby main.rb
  blockstep replay solution.py --board CCBDE/AAADE/AAABF/CCBBF

Exit status
  0 nothing wrong found, 1 a wrong answer or board, 2 it could not be run

A file that you name runs as you, with no sandbox: check only code that you trust.
A file found in a folder, and a changed copy, cannot write elsewhere, start a
process or use the network. That guards against accidents, not malice.`,
  usage: {
    seeHelp: "See blockstep --help.",
    unknownFlag: (flag: string) => `There is no option ${flag}.`,
    unknownAction: (action: string) =>
      `Start with check or replay${action && `, not “${action}”`}.`,
    nothingGiven: "Name a file, or give a command after --.",
    fileAndProgram: "Give files or a command after --, not both.",
    noValue: (flag: string) => `${flag} needs a value.`,
    badValue: (flag: string, value: string, choices: string) =>
      `${flag} cannot be “${value}”. It takes ${choices}.`,
    board: { check: "--board goes with replay, not check.", replay: "replay needs --board." },
    oneFileOnly: "replay and --html take one file at a time.",
    repairNeedsFile: "--repair goes with check and a file.",
    htmlIsOthers: (file: string) =>
      `--html names ${file}, which is no replay and would be lost. Give a new name after --html.`,
    puzzleOfProgram:
      "Say which puzzle the program solves: --puzzle friends4 or --puzzle blockgame.",
  },
  noFile: (file: string) => `There is no file ${file}.`,
  unreadable: (file: string, why: string) => `${file} cannot be read: ${why}`,
  tooLarge: VERDICT_TEXT.en.problems.tooLarge,
  nothingChecked: (folder: string) => `No solution in ${folder} was checked.`,
  unknownLanguage:
    'This is not a Java, C++, Python or JavaScript file. For any other language: blockstep check --puzzle friends4|blockgame "--" COMMAND\nThe command is run for each board. It reads the numbers of rows and columns on the first line, and then a row a line: letters side by side, or ids with spaces between. It prints the answer last.',
  unknownPuzzle: `The code does not show which puzzle it is for. It should declare ${EITHER.join(" or ")}. Or say which: --puzzle friends4|blockgame`,
  wrongPuzzle: (chosen: Puzzle, told: Puzzle) =>
    `--puzzle says ${PUZZLE_NAMES.en[chosen]}, but the code declares ${signatureOf(told)}, as for ${PUZZLE_NAMES.en[told]}.`,
  missing: (puzzle: Puzzle) =>
    `The code has no ${signatureOf(puzzle)} that takes the judge's arguments.`,
  noSolution: `The code has no solution. It should declare ${EITHER.join(" or ")}.`,
  undecided:
    "Undecided. To check one, name it: blockstep check FILE. It then runs as you, with no guard.",
  doubts: {
    language:
      'It is in another language. Run it as a program: blockstep check --puzzle P "--" COMMAND',
    missing: `It has no solution. Give it ${EITHER.join(" or ")}`,
    parameters: `The parameters of its solution are not the judge's: ${EITHER.join(" or ")}`,
    tooLarge: VERDICT_TEXT.en.problems.tooLarge,
  } satisfies Record<Doubt, string>,
  unrelated: (files: number) =>
    `Not run: ${count(files, "file")} whose solution has other parameters.`,
  noLibrary: "The code imports a library that is not installed for it",
  notCompiled: "The code does not compile",
  noTool: {
    java: "Java needs javac, and no working one was found. Install a JDK: winget install Microsoft.OpenJDK.21 (Windows), brew install --cask temurin (macOS) or sudo apt install default-jdk (Ubuntu).",
    cpp: "C++ needs g++ or clang++, and neither was found. Install one: MSYS2's g++ (Windows), xcode-select --install (macOS) or sudo apt install g++ (Ubuntu).",
    python:
      "Python needs python3, 3.9 or later, and none was found. Install it: winget install Python.Python.3.13 (Windows), brew install python (macOS) or sudo apt install python3 (Ubuntu).",
  },
  badCompiler: (compiler: string) =>
    `The compiler ${compiler} is too old or is broken, so the code was not checked. MSYS2's g++ works on Windows.`,
  noProgram: (program: string, why: string) =>
    `${program} cannot be started (${why}). No shell is used, so give the program and each argument apart.`,
  nothingPrinted: "(printed nothing)",
  inOneLine: (board: string, answer: number, got: string) =>
    `On ${board} the answer is ${answer}, but it gives: ${got}.`,
  repair: {
    first: "A small change that mends it (your file is as it was)",
    other: "Or else",
    offer: "Add --repair to look for a small change that mends it.",
  },
  checkAlone: "Check a file by itself to see all of its result and its replay, or add --repair.",
  saved: (file: string) => `Open this in a browser to watch it: ${file}`,
  nothingToSave:
    "No board failed, so no replay was written. blockstep replay shows the code on a board that you choose.",
  notWritten: (why: string) => `The replay could not be written: ${why}`,
};

const ko: typeof en = {
  help: `프렌즈4블록, 블록 게임 풀이가 틀리는 가장 작은 보드를 찾습니다.

사용법
  blockstep check 파일...                반례를 찾고, 줄이고, 원인을 진단합니다
  blockstep check --puzzle P "--" 명령... 어떤 프로그램이든 같은 방식으로 검사합니다
  blockstep replay 파일 --board 보드     보드 하나에서 실행합니다. 파일 이름도 됩니다

  파일은 제출하는 그대로의 Java, C++, Python, JavaScript 코드입니다.
  파일을 여러 개 주거나 폴더를 주면 파일마다 한 줄로 알려 드립니다.

  명령은 보드마다 한 번 실행됩니다. 첫 줄에 행과 열의 수가, 이어서 한 줄에
  한 행씩(글자는 붙여서, 번호는 공백으로 나눠서) 들어옵니다. 답은 마지막 줄에
  출력하세요.

옵션
  --puzzle friends4|blockgame  생략하면 코드를 보고 판단합니다
  --repair                     조금 고쳐서 통과할 방법도 찾습니다. 파일은
                               바꾸지 않습니다
  --seed N                     다른 보드들로 검사합니다
  --html 파일                  재생 화면을 저장합니다. 터미널에서는 틀렸을 때
                               이름.replay.html을 자동으로 만듭니다
  --json                       파일마다 JSON 한 줄만 출력합니다
  --lang ko|en                 생략하면 시스템 언어를 따릅니다
  --help, --version

예시
  blockstep check Solution.java
  blockstep check --puzzle friends4 "--" ruby main.rb
  blockstep replay solution.py --board CCBDE/AAADE/AAABF/CCBBF

종료 코드
  0 틀린 곳을 찾지 못함, 1 답이나 보드가 틀림, 2 실행하지 못함

직접 적은 파일은 샌드박스 없이 내 권한으로 실행되니 믿을 수 있는 코드만 검사하세요.
폴더에서 찾은 파일과 고친 사본은 다른 곳에 파일을 쓰거나 프로세스를 실행하거나
네트워크에 접속할 수 없습니다. 실수를 막는 장치이며, 악성 코드까지 막지는 못합니다.`,
  usage: {
    seeHelp: "사용법은 blockstep --help로 볼 수 있습니다.",
    unknownFlag: (flag) => `${flag} 옵션은 없습니다.`,
    unknownAction: (action) =>
      `check나 replay로 시작해 주세요${action && `. 입력한 값: ${action}`}.`,
    nothingGiven: "파일 이름을 적거나 -- 뒤에 명령을 적어 주세요.",
    fileAndProgram: "파일과 -- 뒤의 명령은 함께 쓸 수 없습니다.",
    noValue: (flag) => `${flag} 뒤에 값이 필요합니다.`,
    badValue: (flag, value, choices) =>
      `${flag} 값이 올바르지 않습니다: ${value} (가능한 값: ${choices}).`,
    board: { check: "--board는 replay에서만 씁니다.", replay: "replay에는 --board가 필요합니다." },
    oneFileOnly: "replay와 --html은 한 번에 파일 하나만 받습니다.",
    repairNeedsFile: "--repair는 check로 파일을 검사할 때만 씁니다.",
    htmlIsOthers: (file) =>
      `--html에 적은 ${file} 파일은 재생 화면이 아니라서 덮어쓰지 않습니다. --html 뒤에 새 파일 이름을 적어 주세요.`,
    puzzleOfProgram: "어느 문제인지 알려 주세요: --puzzle friends4 또는 --puzzle blockgame",
  },
  noFile: (file) => `${file} 파일이 없습니다.`,
  unreadable: (file, why) => `${file} 파일을 읽을 수 없습니다: ${why}`,
  tooLarge: VERDICT_TEXT.ko.problems.tooLarge,
  nothingChecked: (folder) => `${folder} 폴더에서 검사한 풀이가 없습니다.`,
  unknownLanguage:
    'Java, C++, Python, JavaScript 파일이 아닙니다. 다른 언어는 이렇게 검사하세요: blockstep check --puzzle friends4|blockgame "--" 명령\n명령은 보드마다 한 번 실행됩니다. 첫 줄에 행과 열의 수가, 이어서 한 줄에 한 행씩(글자는 붙여서, 번호는 공백으로 나눠서) 들어옵니다. 답은 마지막 줄에 출력하세요.',
  unknownPuzzle: `어느 문제의 풀이인지 알 수 없습니다. 코드에 ${EITHER.join(" 또는 ")} 함수가 있어야 합니다. 직접 지정하려면: --puzzle friends4|blockgame`,
  wrongPuzzle: (chosen, told) =>
    `--puzzle 값은 ${PUZZLE_NAMES.ko[chosen]}인데, 코드에는 ${PUZZLE_NAMES.ko[told]}의 ${signatureOf(told)} 함수가 있습니다.`,
  missing: (puzzle) => `채점기가 주는 인자를 받는 ${signatureOf(puzzle)} 함수가 코드에 없습니다.`,
  noSolution: `코드에 solution 함수가 없습니다. ${EITHER.join(" 또는 ")} 함수가 있어야 합니다.`,
  undecided:
    "판단하지 못한 파일입니다. 검사하려면 이름을 직접 적어 주세요: blockstep check 파일. 이때는 보호 장치 없이 내 권한으로 실행됩니다.",
  doubts: {
    language: '다른 언어입니다. 프로그램으로 검사하세요: blockstep check --puzzle P "--" 명령',
    missing: `solution 함수가 없습니다. ${EITHER.join(" 또는 ")} 함수가 있어야 합니다`,
    parameters: `solution의 매개변수가 채점기의 ${EITHER.join(" 또는 ")} 형태와 다릅니다`,
    tooLarge: VERDICT_TEXT.ko.problems.tooLarge,
  },
  unrelated: (files) => `solution의 매개변수가 다른 파일 ${files}개는 실행하지 않았습니다.`,
  noLibrary: "설치되어 있지 않은 라이브러리를 불러옵니다",
  notCompiled: "코드가 컴파일되지 않습니다",
  noTool: {
    java: "Java 풀이에는 javac가 필요한데 찾지 못했습니다. JDK를 설치해 주세요: winget install Microsoft.OpenJDK.21 (Windows), brew install --cask temurin (macOS), sudo apt install default-jdk (Ubuntu)",
    cpp: "C++ 풀이에는 g++나 clang++가 필요한데 찾지 못했습니다. 하나를 설치해 주세요: MSYS2의 g++ (Windows), xcode-select --install (macOS), sudo apt install g++ (Ubuntu)",
    python:
      "Python 풀이에는 3.9 이상의 python3가 필요한데 찾지 못했습니다. 설치해 주세요: winget install Python.Python.3.13 (Windows), brew install python (macOS), sudo apt install python3 (Ubuntu)",
  },
  badCompiler: (compiler) =>
    `컴파일러(${compiler})가 너무 오래되었거나 고장 나서 코드를 검사하지 못했습니다. Windows에서는 MSYS2의 g++를 쓰세요.`,
  noProgram: (program, why) =>
    `${program} 프로그램을 실행할 수 없습니다(${why}). 셸을 거치지 않으므로 프로그램과 인자를 따로 적어 주세요.`,
  nothingPrinted: "(출력 없음)",
  inOneLine: (board, answer, got) => `보드 ${board}, 기댓값 ${answer}, 실행 결과 ${got}.`,
  repair: {
    first: "이렇게 고치면 통과합니다 (파일은 바꾸지 않았습니다)",
    other: "다른 방법",
    offer: "--repair를 붙이면 조금 고쳐서 통과할 방법을 찾아 드립니다.",
  },
  checkAlone:
    "파일을 하나만 검사하면 자세한 결과와 재생 화면을 볼 수 있고, --repair를 붙이면 고칠 방법도 찾습니다.",
  saved: (file) => `브라우저로 열면 실행 과정을 볼 수 있습니다: ${file}`,
  nothingToSave:
    "틀린 보드가 없어 재생 화면을 만들지 않았습니다. 원하는 보드에서 보려면 blockstep replay를 쓰세요.",
  notWritten: (why) => `재생 화면을 저장하지 못했습니다: ${why}`,
};

export type CommandText = typeof en;
export const COMMAND_TEXT = { en, ko };
