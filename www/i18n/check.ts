import { VERDICT_TEXT } from "../../checker/i18n/verdict.js";
import type { Language } from "../../checker/languages/index.js";
import { SITE_TEXT } from "./site.js";

const en = {
  ...VERDICT_TEXT.en,
  ...SITE_TEXT.en,
  title: "blockstep: find a counterexample",
  heading: "Find the smallest board that breaks your solution",
  intro: "Write it here, or paste it as you would submit it. It never leaves this browser.",
  introElsewhere: "This language cannot run in the page, but there are other ways to check it.",
  figuresHeading: "Make figures of your solution",
  figuresWaiting:
    "Paste your code, or take the model solution. You get a GIF of each main loop or function at work, and a Markdown file to write your post in.",
  boardFigures: "Figures of a board, with no code",
  result: "Result",
  language: "Language",
  other: "Other",
  editor:
    "Your solution. Press Escape, then Tab, to leave the editor. In a replay, Alt+Enter goes to the line's next run.",
  placeholder: "Write or paste your solution here",
  start: "Start from the judge's signature",
  runAll: "Run",
  spoiler: "Stuck? This gives the solution away.",
  run: "Find a counterexample",
  stop: "Stop",
  sample: "Try a buggy sample",
  model: "Model solution",
  restore: "Back to my code",
  recent: "Recent solutions",
  unsaved:
    "This code could not be saved, as the browser's storage is full or switched off. Deleting recent solutions makes room.",
  makeFigures: "Make figures of this code",
  repair: "Repair",
  noRepairSearch: "The search for a small change could not run. Check again to try once more.",
  applied: "The change was applied.",
  undo: "Undo",
  changed: "The code has changed since it was checked. Check it again.",
  waiting:
    "Run (Ctrl+Enter) tries the official examples, and shows what your code prints. Find a counterexample tries hundreds of boards, and replays the smallest that fails.",
  addBoard: "Add a board to run on",
  boardText: "A board, from code or anywhere",
  addAndRun: "Add and run",
  origins: { added: "Your board", found: "Earlier counterexample" },
  removeBoard: (name: string) => `Remove ${name}`,
  replayRow: "Replay",
  rowsRight: (right: number, boards: number) => `Right on ${right} of ${boards}`,
  oldRows: "Before your last edit",
  nowSearch: "These are only a few boards. Find a counterexample tries hundreds.",
  backToRows: "← All boards",
  otherLanguage:
    "That is the output of the Java or C++ file, and this code is in another language. Paste the code that it is for, and then the output.",
  rightGame: "Watch the right game",
  stopped: "Stopped.",
  line: (line: number) => `Line ${line}`,
  gotBySample: "The sample",
  ranOn: (version: string) => `Run on ${version}. The judge's may be older, and is 64-bit.`,
  open: "Open on the main page",
  copyCall: "Copy as a test case",
  whatDoYouHave: "What do you have to hand?",
  has: { judge: "Only the judge's editor", compiler: "A compiler", node: "Node" },
  gives: {
    judge: "Twelve boards to add as test cases. They catch the usual mistakes.",
    compiler: "One file that tries hundreds of boards, and prints the first that fails.",
    node: ({ hasRecorder, repairPace }: Language): string =>
      `One command that finds the smallest failing board${hasRecorder ? ", replays your code on it" : ""}${repairPace ? ", and looks for a repair" : ""}.`,
  },
  commandHow: (own: string) =>
    `Save your solution as ${own}, put this file beside it, and run the command. It needs Node 20 or later.`,
  programHow:
    "Write a program that reads a board and prints the answer: first the numbers of rows and columns, then a row a line. Give its command after the two dashes. This needs Node 20 or later.",
  yourCommand: "YOUR COMMAND",
  noSandbox: "The command has no sandbox: it runs the code on your computer, as you.",
  copyCommand: "Copy the command",
  harnessHow: (own: string, file: string, boards: number) =>
    `Put ${file} beside ${own}, and run these. It tries ${boards} boards, smallest first.`,
  report: "Paste its output here",
  badReport: "This is not its output. Paste all the lines, from board: to got:.",
  otherReport: (report: string, code: string) =>
    `This output is for ${report}, but the code is for ${code}.`,
  backToCommands: "Back to the commands",
  download: (file: string) => `Download ${file}`,
  copySource: "Copy its source",
  copyCommands: "Copy the commands",
};

const ko: typeof en = {
  ...VERDICT_TEXT.ko,
  ...SITE_TEXT.ko,
  title: "blockstep: 반례 찾기",
  heading: "내 풀이가 틀리는 가장 작은 보드 찾기",
  intro: "여기서 바로 풀거나, 제출할 코드를 붙여 넣으세요. 이 브라우저 안에서만 실행됩니다.",
  introElsewhere: "이 언어는 페이지에서 실행할 수 없지만, 다른 방법으로 검사할 수 있습니다.",
  figuresHeading: "내 풀이로 블로그에 넣을 그림 만들기",
  figuresWaiting:
    "코드를 붙여 넣거나 모범 풀이를 고르세요. 주요 반복문과 함수가 실행되는 모습을 GIF로 만들고, 바로 글을 쓸 수 있는 마크다운 파일과 함께 묶어 드립니다.",
  boardFigures: "코드 없이 보드 그림만 만들기",
  result: "결과",
  language: "언어",
  other: "그 외",
  editor:
    "내 풀이. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요. 재생 중에는 Alt+Enter로 그 줄의 다음 실행으로 갑니다.",
  placeholder: "여기에 풀이를 쓰거나 붙여 넣으세요",
  start: "기본 코드로 시작하기",
  runAll: "코드 실행",
  spoiler: "막혔나요? 정답 코드가 그대로 나옵니다.",
  run: "반례 찾기",
  stop: "중지",
  sample: "오답 예시 실행해 보기",
  model: "모범 풀이",
  restore: "내 코드로 돌아가기",
  recent: "최근 풀이",
  unsaved:
    "브라우저 저장 공간이 가득 찼거나 꺼져 있어 코드를 저장하지 못했습니다. 최근 풀이를 지우면 공간이 생깁니다.",
  makeFigures: "이 코드로 그림 만들기",
  repair: "고치기",
  noRepairSearch: "고칠 방법을 찾는 기능을 실행하지 못했습니다. 다시 검사하면 한 번 더 시도합니다.",
  applied: "수정을 적용했습니다.",
  undo: "되돌리기",
  changed: "검사한 뒤에 코드가 바뀌었습니다. 다시 검사해 주세요.",
  waiting:
    "‘코드 실행’(Ctrl+Enter)은 공식 예제를 돌려 결과와 출력을 보여 줍니다. ‘반례 찾기’는 보드 수백 개를 넣어 보고, 틀린 보드 중 가장 작은 것을 재생합니다.",
  addBoard: "테스트 케이스 추가하기",
  boardText: "코드나 출력에서 복사한 보드",
  addAndRun: "추가하고 실행",
  origins: { added: "내가 추가한 보드", found: "전에 찾은 반례" },
  removeBoard: (name) => `${name} 삭제`,
  replayRow: "재생",
  rowsRight: (right, boards) => `${boards}개 중 ${right}개 통과`,
  oldRows: "코드를 고치기 전의 결과",
  nowSearch: "보드 몇 개만 확인했습니다. ‘반례 찾기’로 수백 개를 더 넣어 보세요.",
  backToRows: "← 전체 결과",
  otherLanguage:
    "Java나 C++ 검사 파일의 출력인데, 지금 코드는 다른 언어입니다. 검사한 코드를 먼저 붙여 넣은 뒤 출력을 붙여 넣어 주세요.",
  rightGame: "올바른 진행 보기",
  stopped: "중지했습니다.",
  line: (line) => `${line}번째 줄`,
  gotBySample: "예시의 실행 결과",
  ranOn: (version) =>
    `${version}에서 실행했습니다. 채점기는 64비트이고 버전이 더 낮을 수 있습니다.`,
  open: "메인 페이지에서 열기",
  copyCall: "테스트 케이스로 복사",
  whatDoYouHave: "무엇을 쓸 수 있나요?",
  has: { judge: "프로그래머스 편집기만", compiler: "컴파일러", node: "Node" },
  gives: {
    judge: "테스트 케이스로 넣을 보드 12개로 흔한 실수를 잡습니다.",
    compiler: "파일 하나로 보드 수백 개를 넣어 보고, 처음 틀린 보드를 출력합니다.",
    node: ({ hasRecorder, repairPace }) =>
      `명령 하나로 가장 작은 반례를 찾습니다.${hasRecorder ? " 코드가 도는 모습도 재생합니다." : ""}${repairPace ? " 고칠 방법도 찾아 줍니다." : ""}`,
  },
  commandHow: (own) =>
    `풀이를 ${own} 파일로 저장하고, 같은 폴더에 아래 파일을 내려받아 명령을 실행하세요. Node 20 이상이 필요합니다.`,
  programHow:
    "보드를 입력받아 답을 출력하는 프로그램을 만드세요. 첫 줄에 행과 열의 수가, 이어서 한 줄에 한 행씩 들어옵니다. 실행 명령은 -- 뒤에 적습니다. Node 20 이상이 필요합니다.",
  yourCommand: "실행 명령",
  noSandbox: "이 명령에는 샌드박스가 없습니다. 코드가 내 컴퓨터에서 내 권한으로 실행됩니다.",
  copyCommand: "명령 복사",
  harnessHow: (own, file, boards) =>
    `${own} 파일과 같은 폴더에 ${file} 파일을 두고 아래 명령을 실행하세요. 보드 ${boards}개를 작은 것부터 넣어 봅니다.`,
  report: "출력된 내용을 여기에 붙여 넣으세요",
  badReport:
    "검사 결과를 찾지 못했습니다. ‘보드:’ 줄부터 ‘실행 결과:’ 줄까지 모두 붙여 넣어 주세요.",
  otherReport: (report, code) => `${report} 검사 결과인데, 코드는 ${code} 풀이입니다.`,
  backToCommands: "명령 다시 보기",
  download: (file) => `${file} 내려받기`,
  copySource: "소스 복사",
  copyCommands: "명령 복사",
};

export const CHECK_TEXT = { en, ko };
