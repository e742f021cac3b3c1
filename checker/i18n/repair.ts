// What is said of repairs, in the page and by the command. Backticks mark code.
import { count, type Lang } from "../../src/js/i18n/lang.js";
import type { Change, Outside, Repair, RepairSearch } from "../protocol/repair.js";
import { quoted } from "./words.js";

type Wordings = {
  [Each in Change as Each["kind"]]: (change: Each, lines: string) => string;
};

const inline = (code: string) => quoted(code.replace(/\s+/g, " "));

/** Such as `3`, `3–5` or `3, 8`. */
function listed(lines: number[]): string {
  const [first = 0, last = 0] = [lines[0], lines.at(-1)];
  const isRun = lines.length > 1 && last - first === lines.length - 1;
  return isRun ? `${first}–${last}` : lines.join(", ");
}

const ORDINALS = { one: "st", two: "nd", few: "rd" } as Record<string, string>;
const ordinal = (number: number) =>
  `${number}${ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(number)] ?? "th"}`;

const en = {
  lines: (lines: number[]) => `${lines.length > 1 ? "lines" : "line"} ${listed(lines)}`,
  changes: {
    replace: ({ was, now, nth }, lines) =>
      `On ${lines}, change ${nth ? `the ${ordinal(nth)} ` : ""}${inline(was)} to ${inline(now)}.`,
    exchange: ({ one, other }, lines) => `On ${lines}, swap ${inline(one)} and ${inline(other)}.`,
    add: ({ code }, lines) => `After ${lines}, add ${inline(code)}.`,
    remove: (_, lines) => `Take out ${lines}.`,
    move: ({ way, keyword }, lines) => {
      const block = `the ${inline(keyword)}`;
      const where = {
        outAfter: `out of ${block}, to after it`,
        outBefore: `out of ${block}, to before it`,
        intoPrevious: `into ${block} above`,
        intoNext: `into ${block} below`,
      };
      return `Move ${lines} ${where[way]}.`;
    },
    shift: ({ way }, lines) =>
      `Move ${lines} ${way === "up" ? "above the statement before it" : "below the next statement"}.`,
    guard: ({ condition }, lines) => `Run ${lines} only if ${inline(condition)}.`,
    repeat: (_, lines) => `Repeat what starts on ${lines} until nothing changes.`,
  } as Wordings,
  passes: (boards: number) => `Then it passes all ${boards} boards.`,
  trying: (tried: number) => `Trying small changes… ${tried}`,
  none: "No small change was found that makes it pass.",
  out_of_time: (tried: number) =>
    `Time ran out after ${count(tried, "small change")}. One that makes it pass may be among the rest.`,
  unread: (line: number) => `The search for a repair cannot read line ${line}.`,
  unfinished: "No repair was looked for, as the code is not finished.",
  not_supported: "No changes were tried, as changed copies of this code cannot be built.",
  unsafe: ({ name, line }: Outside) =>
    `No repair was looked for: ${line ? `line ${line}` : "the code"} uses ${inline(name)}, and a changed copy may not write files, start processes or use the network.`,
};

const ko: typeof en = {
  lines: (lines) => `${listed(lines)}번째 줄`,
  changes: {
    replace: ({ was, now, nth }, lines) =>
      `${lines}을 이렇게 바꾸세요: ${nth ? `${nth}번째 ` : ""}${inline(was)} → ${inline(now)}.`,
    exchange: ({ one, other }, lines) =>
      `${lines}에서 ${inline(one)}, ${inline(other)} 두 이름을 맞바꾸세요.`,
    add: ({ code }, lines) => `${lines} 다음에 ${inline(code)} 문장을 넣으세요.`,
    remove: (_, lines) => `${lines}을 지우세요.`,
    move: ({ way, keyword }, lines) => {
      const where = {
        outAfter: `${keyword}문 밖으로 꺼내 그 뒤에 두세요`,
        outBefore: `${keyword}문 밖으로 꺼내 그 앞에 두세요`,
        intoPrevious: `위의 ${keyword}문 안으로 옮기세요`,
        intoNext: `아래의 ${keyword}문 안으로 옮기세요`,
      };
      return `${lines}을 ${where[way]}.`;
    },
    shift: ({ way }, lines) =>
      `${lines}을 ${way === "up" ? "앞 문장 위로" : "다음 문장 뒤로"} 옮기세요.`,
    guard: ({ condition }, lines) => `${lines}을 ${inline(condition)} 조건일 때만 실행하세요.`,
    repeat: (_, lines) => `${lines}에서 시작하는 부분을 바뀌는 것이 없을 때까지 반복하세요.`,
  },
  passes: (boards) => `그러면 보드 ${boards}개를 모두 통과합니다.`,
  trying: (tried) => `고칠 방법을 찾는 중… ${tried}가지`,
  none: "조금만 고쳐서 통과하는 방법은 찾지 못했습니다.",
  out_of_time: (tried) =>
    `${tried}가지를 고쳐 보다가 시간이 다 되었습니다. 남은 것 중에 통과하는 방법이 있을 수 있습니다.`,
  unread: (line) => `${line}번째 줄의 문법을 읽지 못해 고칠 방법을 찾을 수 없습니다.`,
  unfinished: "완성되지 않은 코드라서 고칠 방법을 찾지 않았습니다.",
  not_supported: "이 코드는 고친 사본을 빌드할 수 없어 수정을 시도하지 않았습니다.",
  unsafe: ({ name, line }) =>
    `고칠 방법을 찾지 않았습니다. ${line ? `${line}번째 줄` : "코드"}에서 ${inline(name)} 기능을 쓰는데, 고친 사본은 파일을 쓰거나 프로세스를 실행하거나 네트워크에 접속할 수 없습니다.`,
};

export const REPAIR_TEXT = { en, ko };

export function repairText({ steps, boards }: Repair, lang: Lang): string {
  const text = REPAIR_TEXT[lang];
  const told = steps.map(({ change, lines }) =>
    text.changes[change.kind](change as never, text.lines(lines)),
  );
  return [...told, text.passes(boards)].join(" ");
}

export function noRepairText(search: RepairSearch, lang: Lang): string {
  const { tried, stopped, outside, unreadLine } = search;
  const text = REPAIR_TEXT[lang];
  if (outside) return text.unsafe(outside);
  if (unreadLine) return text.unread(unreadLine);
  if (stopped === "not_supported" || stopped === "unfinished") return text[stopped];
  return stopped ? text.out_of_time(tried) : text.none;
}
