// Edits that negate a condition, drop one of its terms, or add a term or a guard.
import {
  above,
  beside,
  calleeOf,
  type Node,
  operatorOf,
  partsOf,
  squeezed,
  ungrouped,
  within,
} from "../syntax/node.js";
import { indicesOf, isComparison, type Program } from "../syntax/program.js";
import { type Edit, replacing } from "./edit.js";
import { Layout } from "./layout.js";
import {
  borrowed,
  boundsTested,
  cellsIn,
  inOtherGrids,
  isLogic,
  marksTested,
  mirrored,
  neighboursCompared,
  termsOf,
} from "./terms.js";

function conditionsIn(program: Program): Node[] {
  const isTested = (node: Node) => /^(if|elif|while)$/.test(beside(node, -1)?.text ?? "");
  const isTest = (node: Node) => isLogic(node) || isComparison(node);
  const isWhole = (node: Node) =>
    isTest(node) && !isTest(above(node).find(({ kind }) => kind !== "group") ?? program.root);
  return [
    ...new Set(program.nodes.filter((node) => isTested(node) || isWhole(node)).map(ungrouped)),
  ];
}

function negated(term: Node, { dialect }: Program): string {
  const [operand] = partsOf(term);
  const operator = operatorOf(term);
  if (term.kind === "unary" && operand && operator === dialect.not.trim()) return operand.text;
  if (operator === dialect.equal) return term.text.replace(dialect.equal, dialect.unequal);
  if (operator === dialect.unequal) return term.text.replace(dialect.unequal, dialect.equal);
  if (operator === "in") return term.text.replace(/\bin\b/, "not in");
  if (operator === "not in") return term.text.replace(/\bnot in\b/, "in");
  return dialect.not + (term.kind === "binary" ? `(${term.text})` : term.text);
}

export function* negations(program: Program): Iterable<Edit> {
  for (const condition of conditionsIn(program)) {
    for (const term of termsOf(condition))
      if (!isComparison(term)) yield replacing(term, negated(term, program), 1.8);
    if (isLogic(condition)) yield replacing(condition, negated(condition, program), 3);
  }
}

export function* droppedTerms(program: Program): Iterable<Edit> {
  for (const joined of program.nodes.filter(isLogic))
    for (const kept of partsOf(joined)) yield replacing(joined, kept.text, isLogic(kept) ? 2 : 2.5);
}

/** Each with its cost, and whether it must come first, to keep the rest from running. */
function* termsFor(condition: Node, program: Program): Iterable<[string[], number, boolean]> {
  const { not } = program.dialect;
  const owner = above(condition).find(({ kind }) => kind === "if" || kind === "loop");
  const own = cellsIn(condition);
  const cells = (own.length > 0 || !owner ? own : cellsIn(owner)).filter((cell) =>
    program.fits(cell, condition),
  );
  const ends = [...new Set([cells[0], cells.at(-1)])].filter((cell) => cell !== undefined);
  const compared = within(condition).filter(
    (node) => node.kind === "name" && isComparison(node.parent),
  );
  const values = [...ends, ...compared.slice(0, 2)];
  yield [neighboursCompared(condition, program), 4, false];
  yield [marksTested(values, program, "unequal"), 4, false];
  yield [marksTested(values, program, "equal"), 5, false];
  yield [mirrored(condition, program), 5, true];
  // A test of the far edge may lack that of the near one.
  yield [compared.flatMap(({ text }) => [`${text} < 0`, `${text} >= 0`]), 5.5, false];
  yield [boundsTested(cells.flatMap(indicesOf), condition, program), 5.5, true];
  const elsewhere = ends.slice(0, 1).flatMap((cell) => inOtherGrids(cell, program));
  yield [elsewhere.flatMap((cell) => [not + cell, cell]), 6, false];
  const others = borrowed(condition, conditionsIn(program), program);
  yield [others.flatMap((term) => [term.text, negated(term, program)]), 7.5, false];
}

export function* addedTerms(program: Program): Iterable<Edit> {
  const { and, or } = program.dialect;
  for (const condition of conditionsIn(program)) {
    const isAny = operatorOf(condition) === or;
    const all = isAny ? `(${condition.text})` : condition.text;
    // An `or` is seldom what a row of `and`s lacks, or the other way about.
    const extraFor = { and: isAny ? 2 : 0, or: isAny ? 0 : isLogic(condition) ? 4 : 1.5 };
    for (const [terms, cost, isFirst] of termsFor(condition, program))
      for (const term of terms) {
        if (squeezed(condition.text).includes(squeezed(term))) continue;
        const joined = (own: string, word: string) =>
          isFirst ? `${term} ${word} ${own}` : `${own} ${word} ${term}`;
        yield replacing(condition, joined(all, and), cost + extraFor.and);
        yield replacing(condition, joined(condition.text, or), cost + extraFor.or);
      }
  }
}

/** That what a statement adds to a collection is not there yet. */
function absences(statement: Node, { dialect }: Program): string[] {
  const [call] = statement.children;
  const [item, second] = partsOf(call?.children.at(-1));
  const isAdding = /^(append|add|push|push_back)$/.test(calleeOf(call));
  const collection = call?.text.slice(0, call.text.indexOf(`.${calleeOf(call)}`));
  return isAdding && collection && item && !second ? [dialect.lacks(collection, item.text)] : [];
}

export function* guards(program: Program): Iterable<Edit> {
  const layout = new Layout(program);
  const { not } = program.dialect;
  for (const statement of program.statements) {
    const siblings = partsOf(statement.parent);
    const index = siblings.indexOf(statement);
    const isInLoop = above(statement).some(({ kind }) => kind === "loop");
    if (!isInLoop || statement.kind === "declaration") continue;
    const near = cellsIn(statement, ...siblings.slice(Math.max(index - 1, 0), index + 2));
    const cells = near.filter((cell) => program.fits(cell, statement)).slice(0, 2);
    const conditions: [string[], number][] = [
      [absences(statement, program), 5],
      [marksTested(cells, program, "unequal"), 5.5],
      [marksTested(cells, program, "equal"), 7],
      [cells.map(({ text }) => not + text), 7],
      [boundsTested(cellsIn(statement).slice(0, 1).flatMap(indicesOf), statement, program), 7.5],
    ];
    const rest = siblings.slice(index);
    for (const run of index === 0 && rest.length > 1 ? [[statement], rest] : [[statement]])
      for (const [texts, cost] of conditions)
        for (const condition of texts) {
          const guarded = layout.compound("if", condition, layout.piece(run));
          const places = run.map(({ from }) => from);
          yield {
            splices: [layout.replace(run, guarded)],
            change: { kind: "guard", condition },
            places,
            cost,
          };
        }
  }
}
