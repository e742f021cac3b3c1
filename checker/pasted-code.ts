// Code that was copied from a blog. What is certainly no part of it is taken out, and every line
// stays where it was.
import { type Blemish, type Cleanup, LONGEST_CODE } from "./protocol/problem.js";

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const STRING_OR_ODD_SPACE = new RegExp(
  `${STRING.source}|[\\u00a0\\u2000-\\u200d\\u202f\\u2060\\u3000\\ufeff]`,
  "g",
);
const HAS_NO_WIDTH = /[\u200b-\u200d\u2060\ufeff]/;
const NUMBERED = /^\s*(\d+)(?:[.:|]| \|)?(?=\s|$)/;
const FEWEST_NUMBERED = 3;

const isBlank = (line: string) => line.trim() === "";
const indentOf = (line: string) => line.search(/\S|$/);

/** Within a string, a space may be what the program marks a cell with. */
function withPlainSpaces(code: string): string {
  return code.replace(STRING_OR_ODD_SPACE, (found) => {
    if (found.length > 1) return found;
    return HAS_NO_WIDTH.test(found) ? "" : " ";
  });
}

function withoutFence(code: string): string {
  const lines = code.split("\n");
  const ends = [
    lines.findIndex((line) => !isBlank(line)),
    lines.findLastIndex((line) => !isBlank(line)),
  ];
  const isFence = (line: string, index: number) =>
    ends.includes(index) && /^\s*(```|~~~)+[\w+#-]*\s*$/.test(line);
  return lines.map((line, index) => (isFence(line, index) ? "" : line)).join("\n");
}

/** Some highlighters put all the numbers first, and sign their name at the end. */
function withoutNumberColumn(code: string): string {
  const lines = code.split("\n");
  const first = lines.findIndex((line) => !isBlank(line));
  const count = lines.slice(first).findIndex((line, index) => line.trim() !== `${index + 1}`);
  if (count < FEWEST_NUMBERED) return code;
  const rest = lines.map((line, index) => (index < first + count ? "" : line)).join("\n");
  return rest.replace(/^(Colored by Color Scripter|cs)[ \t]*$/gm, "");
}

/** The numbers stand in a column, or each just before its line. The indents tell which. */
function withoutLineNumbers(code: string): string {
  const lines = code.split("\n");
  const numbers = lines
    .filter((line) => !isBlank(line))
    .map((line) => Number(NUMBERED.exec(line)?.[1]));
  const countsUp = numbers.every((number, index) => number > (numbers[index - 1] ?? 0));
  if (numbers.length < FEWEST_NUMBERED || !countsUp) return code;
  for (const blanked of [() => "", (number: string) => " ".repeat(number.length)]) {
    const bare = lines.map((line) => line.replace(NUMBERED, blanked));
    const written = bare.filter((line) => !isBlank(line));
    const margin = Math.min(...written.map(indentOf));
    const isEven = (line: string) => /^( {2})*[^ ]/.test(line.slice(margin));
    // The lines within a block comment are set off by one.
    if (written.every((line) => isEven(line) || line.trimStart().startsWith("*")))
      return bare.map((line) => line.slice(margin)).join("\n");
  }
  return code;
}

const CLEANERS: [Cleanup, (code: string) => string][] = [
  ["odd_spaces", withPlainSpaces],
  ["fence", withoutFence],
  ["line_numbers", withoutNumberColumn],
  ["line_numbers", withoutLineNumbers],
];

export function cleaned(text: string): { code: string; cleanups: Cleanup[] } {
  if (text.length > LONGEST_CODE) return { code: text, cleanups: [] };
  let code = text;
  const cleanups: Cleanup[] = [];
  for (const [cleanup, clean] of CLEANERS) {
    const before = code;
    code = clean(code);
    if (code !== before) cleanups.push(cleanup);
  }
  return { code, cleanups };
}

export function blemishIn(code: string): Blemish | undefined {
  const lines = code.split("\n").filter((line) => !isBlank(line));
  if (lines.filter((line) => /^\s*\d/.test(line)).length > lines.length / 2) return "lineNumbers";
  const bare = code.replace(new RegExp(`${STRING.source}|/\\*[^]*?\\*/|(//|#).*`, "g"), "");
  if (/[“”‘’]/.test(bare)) return "curlyQuotes";
  return bare.split("{").length > bare.split("}").length ? "unclosed" : undefined;
}
