// Edits of which way and over what a loop goes.
import { above, beside, calleeOf, operatorOf, partsOf, within } from "../syntax/node.js";
import type { Program } from "../syntax/program.js";
import { altering, type Edit, over, replacing } from "./edit.js";

/** `text` one less, spelt as simply as can be. */
function lessOne(text: string, { space }: Program): string {
  if (/^-?\d+$/.test(text)) return `${Number(text) - 1}`;
  const [, base = text, offset = "0"] = /^(.*?)\s*([-+]\s*\d+)$/.exec(text) ?? [];
  const next = Number(offset.replace(/\s/g, "")) - 1;
  return next === 0 ? base : [base, next > 0 ? "+" : "-", Math.abs(next)].join(space);
}

/** A counting loop the other way. Python's `range` is reversed as any collection is. */
export function* reversals(program: Program): Iterable<Edit> {
  for (const loop of program.of("loop")) {
    const [start, test, step] = partsOf(loop);
    const [counter, limit] = partsOf(test);
    const first = partsOf(start).at(-1);
    const sign = step && within(step).find(({ text }) => text === "++" || text === "--");
    if (!test || !counter || !limit || !first || !sign) continue;
    const goesUp = sign.text === "++";
    const last = { "<": lessOne(limit.text, program), ">": `${limit.text} + 1` }[operatorOf(test)];
    const splices = [
      over(first, last ?? limit.text),
      over(test, `${counter.text} ${goesUp ? ">=" : "<="} ${first.text}`),
      over(sign, goesUp ? "--" : "++"),
    ];
    const header = { ...loop, to: step.to + 1, text: program.code.slice(loop.from, step.to + 1) };
    yield altering(header, splices, 3.5);
  }
}

/** What is walked or counted, without its repeats or in another order. */
export function* rearrangements(program: Program): Iterable<Edit> {
  for (const node of program.nodes) {
    const isWalked =
      node.parent?.kind === "loop" && /^(in|of|:)$/.test(beside(node, -1)?.text ?? "");
    const isCounted = calleeOf(node.parent?.parent) === "len" && node.kind === "name";
    if (!isWalked && !isCounted) continue;
    const others = program.dialect.rearranged(node.text);
    const fits = (other: string) => calleeOf(node) !== "range" || other.startsWith("reversed");
    for (const other of (isWalked ? others : others.slice(0, 1)).filter(fits))
      yield replacing(node, other, 3.5);
  }
}

/** A grid that is given another name, where a copy was meant. */
export function* copies(program: Program): Iterable<Edit> {
  const { variables, dialect } = program;
  for (const name of dialect.copied ? program.of("name") : []) {
    const value = above(name).find((node) => beside(node, -1)?.text === "=");
    const isShallow = value && /^\w+(\[:\]|\.(copy|slice)\(\))$|^\[\.\.\.\w+\]$/.test(value.text);
    const whole =
      beside(name, -1)?.text === "=" && !beside(name, 1)?.text.match(/[.[]/)
        ? name
        : isShallow
          ? value
          : undefined;
    if (whole && variables.depthOf(name.text) === 2)
      yield replacing(whole, dialect.copied?.(name.text) ?? "", 4);
  }
}
