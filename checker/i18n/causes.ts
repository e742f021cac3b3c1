// Why the code did what it did. Each sentence states a fact of the run.
import type { Cell, Fact, LineCause, LineRemark } from "#engine";
import { count, type Lang } from "../../src/js/i18n/lang.js";
import type { Naming } from "./divergence.js";
import { letterOf, quoted } from "./words.js";

type Wordings<Kinds extends { kind: string }> = {
  [Each in Kinds as Each["kind"]]: (what: Each, naming: Naming & { isShort?: boolean }) => string;
};

interface Wording {
  /** `given` is empty where the fact needs no other values. */
  sentence(line: number, given: string, fact: string): string;
  facts: Wordings<Fact>;
  remarks: Wordings<LineRemark>;
}

const listed = (cells: Cell[], { at }: Naming) => cells.map(at).join(", ");
const tileName = (tile: number, { puzzle }: Naming) =>
  puzzle === "friends4" ? letterOf(tile) : `${tile}`;

const en: Wording = {
  sentence: (line, given, fact) => `Line ${line} ${fact}${given && `, with ${given}`}.`,
  facts: {
    test: ({ code, worked, isTrue }) =>
      `found ${quoted(code)} ${isTrue}${worked ? `: it was ${quoted(worked)}` : ""}`,
    range: ({ name, first, last }) =>
      first === last
        ? `ran only for ${quoted(`${name} = ${first}`)}`
        : `ran ${quoted(name)} from ${first} to ${last}`,
    turns: ({ turns }) =>
      turns > 0 ? `went round ${count(turns, "time")}` : "did not enter its loop",
    entered: ({ cells }, naming) => `marked ${listed(cells, naming)}`,
    wrote: ({ cell, tile }, naming) =>
      tile ? `put ${tileName(tile, naming)} at ${naming.at(cell)}` : `cleared ${naming.at(cell)}`,
    added: ({ name, amount }) => `added ${amount} to ${quoted(name)}`,
    set: ({ name, value }) => `set ${quoted(name)} to ${quoted(value)}`,
    ran: ({ code }) => `ran ${quoted(code)}`,
    reads: ({ code }) => `is ${quoted(code)}`,
  },
  remarks: {
    neverRead: ({ cell }, { at }) => `It never read ${at(cell)} there.`,
    neverCameTo: ({ cell, isRow, index }, { at }) =>
      `It left out ${index}, the ${isRow ? "row" : "column"} of ${at(cell)}.`,
    leftOut: ({ cell }, { at }) => `It left out ${at(cell)}.`,
    notRepeated: () => "That loop is not run again after the last piece goes.",
    resultDropped: () => "Its result is not returned.",
    overwrote: () => "What it had set before was lost.",
    addedInAll: ({ total, answer }) => `In all it added ${total}, and the answer is ${answer}.`,
    neverRan: ({ keptOutBy }) =>
      `It never ran${keptOutBy ? `: line ${keptOutBy} kept it out` : ""}.`,
    missingAfter: () => "Something is missing after it.",
  },
};

/** With its particle, by how its last letter is read aloud. */
const asTopic = (name: string) =>
  `${quoted(name)}${/(^r|[lmn]|ng|[013678])$/i.test(name) ? "은" : "는"}`;

const ko: Wording = {
  sentence: (line, given, fact) => `${line}번째 줄${fact}${given && ` (${given})`}.`,
  facts: {
    test: ({ code, worked, isTrue }) =>
      `의 ${quoted(code)} 조건은 ${worked ? `${quoted(worked)}, 즉 ` : ""}${isTrue ? "참" : "거짓"}이었습니다`,
    range: ({ name, first, last }, { isShort }) =>
      first === last
        ? `의 반복문은 ${quoted(`${name} = ${first}`)}일 때만 돌았습니다`
        : `에서 ${asTopic(name)} ${first}부터 ${last}까지${isShort ? "만" : ""} 반복했습니다`,
    turns: ({ turns }) =>
      `의 반복문은 ${turns > 0 ? `${turns}번 돌았습니다` : "한 번도 돌지 않았습니다"}`,
    entered: ({ cells }, naming) => `이 ${listed(cells, naming)} 칸을 표시했습니다`,
    wrote: ({ cell, tile }, naming) =>
      `이 ${naming.at(cell)} 칸${tile ? `에 ${tileName(tile, naming)} 블록을 놓았습니다` : "을 지웠습니다"}`,
    added: ({ name, amount }) => `이 ${quoted(name)}에 ${amount}만큼 더했습니다`,
    set: ({ name, value }) => `에서 ${quoted(name)} 값은 ${quoted(value)}입니다`,
    ran: ({ code }) => `이 ${quoted(code)} 문을 실행했습니다`,
    reads: ({ code }) => `의 내용은 ${quoted(code)}입니다`,
  },
  remarks: {
    neverRead: ({ cell }, { at }) => `이때 ${at(cell)} 칸은 읽지 않았습니다.`,
    neverCameTo: ({ cell, isRow, index }, { at }) =>
      `${at(cell)} 칸이 있는 ${index}${isRow ? "행" : "열"}은 빠졌습니다.`,
    leftOut: ({ cell }, { at }) => `${at(cell)} 칸은 빠졌습니다.`,
    notRepeated: () => "마지막 블록을 없앤 뒤 이 반복문을 다시 돌지 않습니다.",
    resultDropped: () => "그 결과를 반환하지 않습니다.",
    overwrote: () => "앞에서 넣은 값은 사라졌습니다.",
    addedInAll: ({ total, answer }) =>
      `이 줄이 더한 값은 모두 ${total}이고, 기댓값은 ${answer}입니다.`,
    neverRan: ({ keptOutBy }) =>
      `이 줄은 ${keptOutBy ? `${keptOutBy}번째 줄의 조건 때문에 ` : ""}한 번도 실행되지 않았습니다.`,
    missingAfter: () => "이 줄 다음에 빠진 것이 있습니다.",
  },
};

function worded<Kinds extends { kind: string }>(
  wordings: Wordings<Kinds>,
  what: Kinds,
  naming: Naming,
): string {
  const wording = Reflect.get(wordings, what.kind) as (what: Kinds, naming: Naming) => string;
  return wording(what, naming);
}

/** Code in it stands between backticks. */
export function causeText(
  { line, given, fact, remark }: LineCause,
  naming: Naming,
  lang: Lang,
): string {
  const { sentence, facts, remarks } = { en, ko }[lang];
  const values = given.map(([name, value]) => `${name} = ${value}`).join(", ");
  const context = { ...naming, isShort: remark?.kind === "neverCameTo" };
  const stated = sentence(line, values && quoted(values), worded<Fact>(facts, fact, context));
  return remark ? `${stated} ${worded<LineRemark>(remarks, remark, naming)}` : stated;
}
