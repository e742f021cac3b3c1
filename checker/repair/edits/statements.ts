// Edits that take a statement out, move it, or add one that is missing.
import type { Change } from "../../protocol/repair.js";
import {
  above,
  beside,
  blocksOf,
  functionOf,
  holds,
  type Node,
  operatorOf,
  partsOf,
  squeezed,
  statementOf,
  within,
} from "../syntax/node.js";
import { indicesOf, isCell, isLiteral, type Program } from "../syntax/program.js";
import { type Edit, over, rewritten, type Splice } from "./edit.js";
import { Layout } from "./layout.js";
import { cellsIn, marksTested, shifted } from "./terms.js";

type Way = Extract<Change, { kind: "move" }>["way"];

const isCompound = (node?: Node): node is Node => node?.kind === "if" || node?.kind === "loop";
const isInLoop = (node: Node) => above(node).some(({ kind }) => kind === "loop");
const leaves = (node?: Node) => node?.kind === "jump" || node?.kind === "return";

export const adding = (splice: Splice, code: string, cost: number): Edit => ({
  splices: [splice],
  change: { kind: "add", code: code.replace(/\s+/g, " ") },
  places: [splice.from],
  cost,
});

/** The bodies of `if`s and loops that the program may reach the end of. */
const bodiesIn = (program: Program) =>
  program.of("block").filter((block) => isCompound(block.parent) && !leaves(partsOf(block).at(-1)));

function removing(statements: Node[], layout: Layout, cost: number): Edit {
  return {
    splices: statements.map((statement) => layout.replace([statement], "")),
    change: { kind: "remove" },
    places: statements.flatMap(({ from, text }) =>
      [...text.matchAll(/^/gm)].map(({ index }) => from + index),
    ),
    cost,
  };
}

export function* removals(program: Program): Iterable<Edit> {
  const layout = new Layout(program);
  for (const statement of program.statements) {
    const cost = statement.kind === "jump" ? 2.5 : isCompound(statement) ? 5 : 3.5;
    if (statement.kind !== "declaration") yield removing([statement], layout, cost);
  }
}

/** What the program prints as it works, each with any loop or `if` that does nothing else. */
export function* silencings(program: Program): Iterable<Edit> {
  const { prints } = program;
  const onlyPrints = (node: Node): boolean =>
    prints.includes(node) ||
    (isCompound(node) && blocksOf(node).flatMap(partsOf).every(onlyPrints));
  const wholes = prints.map((print) => above(print).findLast(onlyPrints) ?? print);
  if (prints.length > 0) yield removing([...new Set(wholes)], new Layout(program), 0);
}

/** The file's own tests, which the judge has no use for. */
export function* ownCallRemovals({ ownTests, code }: Program): Iterable<Edit> {
  const splices = ownTests.map(({ from, to }) => ({
    from,
    to: to + Number(code[to] === "\n"),
    text: "",
  }));
  const places = ownTests.map(({ from }) => from);
  if (ownTests.length > 0) yield { splices, change: { kind: "remove" }, places, cost: 0 };
}

/** Of the statement that owns the block, or `else`. */
const keywordOf = (block: Node) =>
  beside(block, -1)?.text === "else" ? "else" : (block.parent?.children[0]?.text ?? "");

export function* moves(program: Program): Iterable<Edit> {
  const layout = new Layout(program);
  for (const statement of program.statements) {
    const siblings = partsOf(statement.parent);
    const index = siblings.indexOf(statement);
    const [previous, next] = [siblings[index - 1], siblings[index + 1]];
    const moving = (run: Node[], change: Change, put: (piece: string) => Splice, cost: number) => ({
      splices: [layout.replace(run, ""), put(layout.piece(run))],
      change,
      places: run.map(({ from }) => from),
      cost,
    });
    const across = (block: Node, way: Way): Change => ({
      kind: "move",
      way,
      keyword: keywordOf(block),
    });
    const owners = above(statement).filter(
      (node) => isCompound(node) && statementOf(node) === node,
    );
    for (const [depth, owner] of owners.slice(0, 2).entries()) {
      const block =
        blocksOf(owner).find((body) => holds(body, statement)) ?? statement.parent ?? owner;
      const [outAfter, outBefore] = [across(block, "outAfter"), across(block, "outBefore")];
      const after = (piece: string) => layout.insertBeside(owner, "after", piece);
      const before = (piece: string) => layout.insertBeside(owner, "before", piece);
      if (previous) yield moving(siblings.slice(index), outAfter, after, 3 + depth);
      if (next) yield moving([statement], outAfter, after, 4.5 + depth);
      if (next || previous) yield moving([statement], outBefore, before, 4 + depth);
    }
    for (const [depth, block] of innerBlocks(previous, "last").entries()) {
      const atEnd = (piece: string) => layout.insert(block, partsOf(block).length, piece);
      const into = across(block, "intoPrevious");
      yield moving([statement], into, atEnd, 3 + depth);
      if (next) yield moving([statement, next], into, atEnd, 4.5 + depth);
    }
    const loop = siblings.slice(index + 1).find(isCompound);
    for (const [depth, block] of isCompound(statement)
      ? []
      : innerBlocks(loop, "first").entries()) {
      const atStart = (piece: string) => layout.insert(block, 0, piece);
      yield moving([statement], across(block, "intoNext"), atStart, 3.2 + depth);
    }
    if (!next || leaves(next) || statement.kind === "declaration") continue;
    // Both give the same code, and the one that moves fewer lines is told.
    const below = (piece: string) => layout.insertBeside(next, "after", piece);
    const overIt = (piece: string) => layout.insertBeside(statement, "before", piece);
    yield moving([statement], { kind: "shift", way: "down" }, below, 4);
    yield moving([next], { kind: "shift", way: "up" }, overIt, 4);
  }
}

/** Its first or last body, and then those of the statement at that end of it. */
function innerBlocks(statement: Node | undefined, end: "first" | "last"): Node[] {
  const at = end === "first" ? 0 : -1;
  const block = isCompound(statement) ? blocksOf(statement).at(at) : undefined;
  return block ? [block, ...innerBlocks(partsOf(block).at(at), end)] : [];
}

export function* jumps(program: Program): Iterable<Edit> {
  const layout = new Layout(program);
  const stop = layout.statement("break");
  for (const block of bodiesIn(program).filter(isInLoop)) {
    const owner = block.parent as Node;
    const atEnd = (piece: string) => layout.insert(block, partsOf(block).length, piece);
    if (owner.kind === "if") {
      yield adding(atEnd(stop), stop, 3);
      yield adding(atEnd(layout.statement("continue")), layout.statement("continue"), 4.5);
      if (partsOf(owner).length === 2) yield adding(layout.otherwise(owner, stop), "else break", 5);
      continue;
    }
    const [first = block] = partsOf(block);
    const cells = cellsIn(block)
      .filter((cell) => program.fits(cell, first))
      .slice(0, 2);
    for (const sign of ["equal", "unequal"] as const)
      for (const condition of marksTested(cells, program, sign)) {
        const exit = layout.compound("if", condition, stop);
        yield adding(layout.insert(block, 0, exit), exit, 7);
      }
  }
}

/** What sets a variable to a fixed or fresh value, and could be done again: `name = value`. */
function settingsIn(program: Program): { name: Node; code: string }[] {
  const { variables, dialect } = program;
  return program.of("name", "binding").flatMap((name) => {
    const value = beside(name, 1)?.text === "=" ? beside(name, 2) : undefined;
    const isOwn = name.parent?.kind !== "arguments" && name.parent?.parent?.kind !== "loop";
    const isFresh = value && (isLiteral(value) || variables.depthOf(name.text) > 0);
    const isCollection = name.kind === "binding" && variables.depthOf(name.text) > 0;
    return [
      ...(isFresh && isOwn ? [`${name.text} = ${value.text}`] : []),
      ...(isCollection && variables.has(name.text) ? dialect.clearings(name.text) : []),
    ].map((code) => ({ name, code }));
  });
}

/** A reset at the start of a loop's turn, or a flag set where something has happened. */
export function* resets(program: Program): Iterable<Edit> {
  const layout = new Layout(program);
  const { yes, no } = program.dialect;
  const names = program.of("name");
  for (const { name, code } of settingsIn(program)) {
    const statement = layout.statement(code);
    const isFlag = code.endsWith(yes) || code.endsWith(no);
    const uses = names.filter(({ text }) => text === name.text);
    for (const block of [...bodiesIn(program), ...program.of("function").flatMap(blocksOf)]) {
      const [first = block] = partsOf(block);
      if (holds(block, name) || !program.variables.isVisible(name.text, first)) continue;
      const isUsed = uses.some((use) => holds(block, use));
      const callsOut = functionOf(name) === undefined && block.parent?.kind === "loop";
      if (block.parent?.kind !== "if" && (isUsed || callsOut))
        yield adding(layout.insert(block, 0, statement), statement, isUsed ? 3.5 : 4.5);
      if (block.parent?.kind !== "if" || !(isFlag || isUsed)) continue;
      const opposite = code.replace(new RegExp(`(${yes}|${no})$`), (old) =>
        old === yes ? no : yes,
      );
      for (const text of new Set([statement, layout.statement(opposite)]))
        yield adding(layout.insert(block, partsOf(block).length, text), text, 5);
    }
  }
}

/** Each `cell = value`, with its statement. */
function cellSettings(program: Program): { target: Node; source: Node; statement: Node }[] {
  return program.of("assignment").flatMap((assignment) => {
    const [target, source] = partsOf(assignment);
    const statement = statementOf(assignment);
    const isSetting = target && source && statement && operatorOf(assignment) === "=";
    return isSetting && isCell(target) ? { target, source, statement } : [];
  });
}

/** What has been moved is left where it was too. */
export function* emptiedCells(program: Program): Iterable<Edit> {
  const layout = new Layout(program);
  for (const { source, statement } of cellSettings(program))
    for (const mark of isCell(source) ? program.marksFor(source) : []) {
      const emptying = layout.statement(`${source.text} = ${mark}`);
      yield adding(layout.insertBeside(statement, "after", emptying), emptying, 4);
    }
}

/** A loop that shifts a row or a column along leaves its first cell as it was. */
export function* emptiedTops(program: Program): Iterable<Edit> {
  const layout = new Layout(program);
  for (const { target, source, statement } of cellSettings(program)) {
    const loop = above(statement).find(({ kind }) => kind === "loop");
    if (!loop || statementOf(loop) !== loop) continue;
    const header = partsOf(loop).filter(({ kind }) => kind !== "block");
    const counters = header.flatMap(within).map(({ text }) => text);
    const isMoving = (index: Node) =>
      counters.includes(within(index).find(({ kind }) => kind === "name")?.text ?? "");
    for (const index of indicesOf(target).filter(isMoving))
      for (const mark of isLiteral(source) ? [source.text] : program.marksFor(target)) {
        const top = layout.statement(`${rewritten(target, [over(index, "0")])} = ${mark}`);
        yield adding(layout.insertBeside(loop, "after", top), top, 4.5);
      }
  }
}

/** One of a row of statements that differ only in their offsets, as for the cells of a square. */
export function* missingSiblings(program: Program): Iterable<Edit> {
  const layout = new Layout(program);
  const shapeOf = ({ text }: Node) => squeezed(text).replace(/[-+]\d/g, "");
  for (const statement of program.statements.filter(({ kind }) => kind === "statement")) {
    const row = partsOf(statement.parent).filter((other) => shapeOf(other) === shapeOf(statement));
    const last = row.at(-1);
    if (!last || row.length < 2) continue;
    const indices = within(statement).flatMap((node) => {
      if (isCell(node)) return indicesOf(node);
      return node.kind === "list" || node.kind === "arguments" ? partsOf(node) : [];
    });
    for (const sibling of shifted(statement, indices, program))
      if (row.every(({ text }) => squeezed(text) !== squeezed(sibling)))
        yield adding(layout.insertBeside(last, "after", sibling), sibling, 5);
  }
}
