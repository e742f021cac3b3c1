// The part of a run that a figure shows.
import type { Block, Cell, Pass } from "#engine";
import { highlight } from "../highlight.js";
import type { Reel } from "./film.js";
import type { Arrangement } from "./layout.js";

export interface Stretch {
  /** With none, a scene has the lines round its own, and a clip has them all. */
  lines?: Block;
  /** With none, a scene is of `step`, and a clip is of the steps near it. */
  pass?: Pass;
  step: number;
  cursor?: Cell;
  arrangement: Arrangement;
  /** The variables that the person has ticked or unticked. */
  ticked?: Map<string, boolean>;
}

const WORDS = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** What a `for` sets: the words before its `in`, `of`, `=` or `:`. */
const loopNames = (head: string): string[] =>
  /^\s*for\b(.*?)(\bin\b|\bof\b|[=:;])/.exec(head)?.[1]?.match(WORDS) ?? [];

export const lineCount = ({ showing }: Reel) => showing.code.trimEnd().split("\n").length;

export const numbersOf = ({ first, last }: Block) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The words of the lines, less those of their comments. */
export function namesIn({ showing }: Reel, { first, last }: Block): Set<string> {
  const words = highlight(showing.code, showing.language).slice(first - 1, last);
  const said = words.flat().flatMap(({ text, kind }) => (kind ? [] : text));
  return new Set(said.join(" ").match(WORDS));
}

/** A loop's variable keeps its last value after the loop, where it means nothing unless a line uses it. */
function staleIn(reel: Reel, { first, last }: Block) {
  const code = reel.showing.code.split("\n");
  const loops = reel.showing.replay
    .blocks()
    .filter((block) => first <= block.first && block.last <= last)
    .map((block) => ({ ...block, names: loopNames(code[block.first - 1] ?? "") }));
  return (variable: string, line: number) => {
    const own = loops.filter(({ names }) => names.includes(variable));
    if (own.length === 0 || own.some((loop) => loop.first <= line && line <= loop.last))
      return false;
    return !code[line - 1]?.match(WORDS)?.includes(variable);
  };
}

/** Which variables a figure of these lines has chips for, and which collections it marks. */
export function variablesOf(reel: Reel, lines: Block, ticked?: Stretch["ticked"]) {
  const names = namesIn(reel, lines);
  const isNamed = (variable: string) => names.has(variable.replace(/^.*\./, ""));
  const isBoard = (variable: string) => variable === reel.pictures.summary.board?.name;
  return {
    isShown: (variable: string) =>
      ticked?.get(variable) ?? (isNamed(variable) && !isBoard(variable)),
    isStale: staleIn(reel, lines),
    isMarked: (variable: string) => isNamed(variable) || ticked?.get(variable) === true,
  };
}
