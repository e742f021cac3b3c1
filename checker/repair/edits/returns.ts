// Edits for a result that is worked out, and then dropped or only printed.
import { above, blocksOf, calleeOf, type Node, partsOf, within } from "../syntax/node.js";
import type { Program } from "../syntax/program.js";
import { type Edit, replacing } from "./edit.js";
import { Layout } from "./layout.js";
import { adding } from "./statements.js";

/** What a print could have been meant to return. */
function printedBy(print: Node): Node[] {
  const given = partsOf(within(print).find(({ kind }) => kind === "arguments"));
  return given.length > 0 ? given : within(print).filter(({ kind }) => kind === "name");
}

export function* returns(program: Program): Iterable<Edit> {
  const layout = new Layout(program);
  const { variables } = program;
  const returning = (value: string) => layout.statement(`return ${value}`);
  const functions = program.of("function");
  const ownNames = functions.flatMap(partsOf).filter(({ kind }) => kind === "binding");
  const isOwn = (name: string) => variables.has(name) || ownNames.some(({ text }) => text === name);
  const scalarsAt = (place: Node) =>
    variables
      .namesAt(place)
      .filter((name) => variables.isScalar(name))
      .toReversed();
  const endsBlock = (statement: Node) => partsOf(statement.parent).at(-1) === statement;

  for (const print of program.prints)
    for (const value of printedBy(print)) {
      const isInLoop = above(print).some(({ kind }) => kind === "loop");
      if (!isInLoop || endsBlock(print)) yield replacing(print, returning(value.text), 0.8);
    }
  for (const statement of program.statements) {
    const [only] = partsOf(statement);
    if (only && statement.kind === "statement" && endsBlock(statement) && isOwn(calleeOf(only)))
      yield replacing(statement, returning(only.text), 1);
    for (const name of statement.kind === "return" && !only ? scalarsAt(statement) : [])
      yield replacing(statement, returning(name), 1.5);
  }
  for (const body of functions.flatMap(blocksOf)) {
    const last = partsOf(body).at(-1);
    if (!last || last.kind === "return") continue;
    for (const name of scalarsAt({ ...last, from: last.to, to: last.to })) {
      const code = returning(name);
      yield adding(layout.insertBeside(last, "after", code), code, 1.5);
    }
  }
}
