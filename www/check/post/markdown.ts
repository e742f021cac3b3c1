// A post with no prose: each figure beneath its code. The person's code stays text.
import type { Block } from "#engine";

export interface Entry {
  /** With none, it is of the game. */
  code?: string;
  alt: string;
  /** For its file, with no number or extension. */
  name: string;
}

/** Less the indent that they share. */
export function codeOn(code: string, { first, last }: Block): string {
  const lines = code.split("\n").slice(first - 1, last);
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  return lines.map((line) => line.slice(Math.min(...indents))).join("\n");
}

export const headOf = (code: string) => code.split("\n")[0]?.trim() ?? "";

/** A function's own name where that is plain, or else its line. */
export function plainName(code: string, line: number): string {
  const named = /^(?:(?:export|async|def|function|const|let|var)\s+)+(\w+)\s*[(=]/.exec(
    headOf(code),
  );
  return named?.[1] ?? `line-${line}`;
}

export const fileOf = ({ name }: Entry, index: number) => `${index + 1}-${name}.gif`;

/** Longer than any run of backticks in the text. */
function fenceFor(text: string, shortest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(Math.max(shortest, ...runs.map((run) => run.length + 1)));
}

function codeParts(code: string, language: string): string[] {
  const head = headOf(code);
  const [tick, fence] = [fenceFor(head, 1), fenceFor(code, 3)];
  const padded = head.includes("`") ? ` ${head} ` : head;
  return [`## ${tick}${padded}${tick}`, `${fence}${language}\n${code}\n${fence}`];
}

export function postMarkdown(title: string, language: string, entries: Entry[]): string {
  const parts = entries.flatMap((entry, index) => [
    ...(entry.code ? codeParts(entry.code, language) : []),
    `![${entry.alt.replace(/[\\[\]<>`*_&]/g, "\\$&")}](${fileOf(entry, index)})`,
  ]);
  return `${[`# ${title}`, ...parts].join("\n\n")}\n`;
}
