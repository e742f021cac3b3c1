// Edits that repeat a piece of code until nothing changes.
import { above, blocksOf, type Node, operatorOf, partsOf, within } from "../syntax/node.js";
import { distinct, isCell, type Program } from "../syntax/program.js";
import { type Edit, type Splice, spliced } from "./edit.js";
import { Layout } from "./layout.js";
import { cellsIn } from "./terms.js";

/** Before any larger guess, which would pass too. */
const COST_FOR_GUESS = -1;

/** As `n` is by `n += 1` and `n++`. */
const isCountedUp = (name: Node) =>
  /^(\+=|\+\+)$/.test(operatorOf(name.parent)) && partsOf(name.parent)[0] === name;

class Repeater {
  #layout: Layout;

  constructor(private readonly program: Program) {
    this.#layout = new Layout(program);
  }

  /** Ways to repeat `run`, for as long as `working` does something. */
  *untilNoChange(run: Node[], working: Node): Iterable<string> {
    const layout = this.#layout;
    const { code, dialect } = this.program;
    const flag = this.#unused("changed", "again", "changedAgain");
    const raise = layout.statement(`${flag} = ${dialect.yes}`);
    const lower = layout.statement(`${flag} = ${dialect.no}`);
    for (const sign of this.#signsOfChange(working, raise)) {
      const flagged = layout.piece(run, (from, to) => {
        const shifted = { ...sign, from: sign.from - from, to: sign.to - from };
        return spliced(code.slice(from, to), [shifted]) ?? "";
      });
      yield `${dialect.flagType}${raise}\n${layout.compound("while", flag, `${lower}\n${flagged}`)}`;
    }
  }

  /** Ways to repeat `run`, for as long as one of the program's counts goes up. */
  *whileCounting(run: Node[], place: Node): Iterable<string> {
    const layout = this.#layout;
    const { dialect, variables } = this.program;
    const before = this.#unused("before", "last", "countBefore");
    const counts = distinct(this.program.of("name").filter(isCountedUp));
    for (const { text } of counts.filter(({ text }) => variables.isVisible(text, place))) {
      const body = `${layout.statement(`${before} = ${text}`)}\n${layout.piece(run)}`;
      const loop = layout.compound("while", `${before} ${dialect.unequal} ${text}`, body);
      yield `${dialect.countType}${layout.statement(`${before} = -1`)}\n${loop}`;
    }
  }

  #unused(...names: string[]): string {
    return names.find((name) => !this.program.variables.has(name)) ?? "";
  }

  /** Where a flag could show that a loop has done something: in an `if`, or as a cell changes. */
  *#signsOfChange(loop: Node, raise: string): Iterable<Splice> {
    const layout = this.#layout;
    const choices = within(loop).filter(({ kind }) => kind === "if");
    for (const block of choices.flatMap(blocksOf))
      if (partsOf(block).some(({ kind }) => kind === "statement"))
        yield layout.insert(block, 0, raise);
    for (const statement of within(loop).filter(({ kind }) => kind === "statement")) {
      const [one, other] = cellsIn(statement);
      if (!one || !within(statement).some(({ text }) => text === "=")) continue;
      // A cell that is moved over its like, as one blank over another, is no change.
      const differs = other && `${one.text} ${this.program.dialect.unequal} ${other.text}`;
      const sign = differs ? layout.compound("if", differs, raise) : raise;
      yield layout.insertBeside(statement, "before", sign);
    }
  }
}

const loopsOf = (program: Program) => program.statements.filter(({ kind }) => kind === "loop");

/** A loop that runs once, with what it sets out from. */
export function* repetitions(program: Program): Iterable<Edit> {
  const [layout, repeater] = [new Layout(program), new Repeater(program)];
  for (const loop of loopsOf(program)) {
    const siblings = partsOf(loop.parent);
    const index = siblings.indexOf(loop);
    const isOutermost = !above(loop).some(({ kind }) => kind === "loop");
    const last = siblings.findLastIndex(({ kind }) => kind === "loop");
    const runs = [[loop]];
    // A whole round: from what the scan starts with to the last loop.
    for (const start of isOutermost ? [index, index - 1, index - 2] : [])
      if (start >= 0 && start < last) runs.push(siblings.slice(start, last + 1));
    for (const run of runs) {
      const byCount = isOutermost ? repeater.whileCounting(run, run[0] ?? loop) : [];
      for (const again of [...repeater.untilNoChange(run, loop), ...byCount])
        yield {
          splices: [layout.replace(run, again)],
          change: { kind: "repeat" },
          places: run.map(({ from }) => from),
          cost: 5 + run.length / 2,
        };
    }
  }
}

/** Whether its header only counts its turns, with a counter that the body has no use for. */
function onlyCounts(loop: Node, body: Node, program: Program): boolean {
  const header = partsOf(loop)
    .filter((part) => part !== body)
    .flatMap(within);
  const names = within(body).filter((node) => node.kind === "name" && program.nodes.includes(node));
  const declared = header.filter(({ kind }) => kind === "binding");
  const stepped = [...header, ...names].filter(
    (node) => isCountedUp(node) && header.some(({ text }) => text === node.text),
  );
  const counters = [...declared, ...stepped].map(({ text }) => text);
  const isRead = names.some((name) => counters.includes(name.text) && !isCountedUp(name));
  return counters.length > 0 && !isRead && !header.some(isCell);
}

/** A loop that runs a guessed number of times. */
export function* guessedRepeats(program: Program): Iterable<Edit> {
  const [layout, repeater] = [new Layout(program), new Repeater(program)];
  for (const loop of loopsOf(program)) {
    const [body] = blocksOf(loop);
    if (!body || !onlyCounts(loop, body, program)) continue;
    const run = partsOf(body);
    const byItself = layout.compound("while", program.dialect.yes, layout.piece(run));
    const ways = [
      byItself,
      ...repeater.whileCounting(run, loop),
      ...repeater.untilNoChange(run, loop),
    ];
    for (const again of ways)
      yield {
        splices: [layout.replace([loop], again)],
        change: { kind: "repeat" },
        places: [loop.from],
        cost: COST_FOR_GUESS,
      };
  }
}
