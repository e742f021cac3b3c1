// A solution as the edits see it: the parts that are worth changing, and what it has to change them with.
import type { Dialect, Parser } from "../../protocol/dialect.js";
import {
  beside,
  calleeOf,
  functionOf,
  groupedBy,
  holds,
  isStatement,
  type Kind,
  type Node,
  operatorOf,
  partsOf,
  squeezed,
  within,
} from "./node.js";
import { treeOf, unreadPlacesIn } from "./tree.js";
import { Variables } from "./variables.js";

const PRINTING =
  /^((p?print|(std::)?(cout|cerr|printf|puts))\b(?!\s*=)|console\.|System\.(out|err)\.)/;
const COMPARING = /^([!=]==?|[<>]=?|is( not)?)$/;
const CALLED_FROM_OUTSIDE =
  /^(solution|__\w+__|constructor|compare(To)?|equals|hashCode|toString)$/;
const MOST_MARKS = 3;
const MOST_SIZES = 3;

export const isComparison = (node?: Node) =>
  node?.kind === "binary" && COMPARING.test(operatorOf(node));

export const isLiteral = ({ kind }: Node) =>
  kind === "number" || kind === "string" || kind === "constant";

/** The whole of `board[i][j]` or `row.charAt(j)`, and not the `board[i]` within it. */
export function isCell(node: Node): boolean {
  const isIndexed = node.kind === "index" || /^(charAt|get|at)$/.test(calleeOf(node));
  return isIndexed && !/^[[.]$/.test(beside(node, 1)?.text ?? "");
}

/** The `board` of `board[i][j]`. */
export function gridOf(cell: Node): Node {
  const [base] = cell.kind === "index" || cell.kind === "call" ? cell.children : [];
  return base ? gridOf(base) : cell;
}

/** The `i` and `j` of `board[i][j]`. */
export function indicesOf(cell: Node): Node[] {
  const [base, ...rest] = partsOf(cell);
  if (base && cell.kind === "index") return [...indicesOf(base), ...rest];
  return base && cell.kind === "call" ? [...indicesOf(base), ...partsOf(rest.at(-1))] : [];
}

/** One of each text, the first. */
export function distinct(nodes: Node[]): Node[] {
  const groups = groupedBy(nodes, ({ text }) => squeezed(text));
  return [...groups.values()].flatMap((same) => same.slice(0, 1));
}

const isPrint = (node: Node) => node.kind === "statement" && PRINTING.test(node.text);

const isBound = (node: Node) =>
  beside(node, -1)?.text === "<" ||
  (node.parent?.kind === "arguments" && calleeOf(node.parent.parent) === "range");

/** What a script does besides defining things, which the judge has no use for. */
function ownTestsIn(root: Node): Node[] {
  const isSolution = ({ kind, text }: Node) => kind === "binding" && text === "solution";
  const start = within(root).find(isSolution)?.from ?? root.to;
  const callsIt = (node: Node) => calleeOf(node) === "solution" && !functionOf(node);
  const onlyActs = ({ kind, children }: Node) =>
    kind === "if" || kind === "loop" || (kind === "statement" && children[0]?.kind === "call");
  const inFunctions = within(root)
    .filter(functionOf)
    .map(({ text }) => text);
  const isSample = (statement: Node) => {
    const name = within(statement).find(({ kind }) => kind === "name" || kind === "binding");
    const isPlain = statement.kind === "statement" || statement.kind === "declaration";
    const defines = within(statement).some(({ kind }) => kind === "function");
    return (
      isPlain &&
      !defines &&
      name !== undefined &&
      !/^(module|exports)$/.test(name.text) &&
      !inFunctions.includes(name.text)
    );
  };
  return partsOf(root).filter(
    (statement) =>
      within(statement).some(callsIt) ||
      (statement.from > start && (onlyActs(statement) || isSample(statement))),
  );
}

export class Program {
  readonly root: Node;
  readonly variables: Variables;
  readonly ownTests: Node[];
  /** All that an edit may change. */
  readonly nodes: Node[];
  /** What stands round an operator, as the person writes it. */
  readonly space: string;
  #mentions: Map<string, Node[]>;
  #sizes: Node[] | undefined;

  constructor(
    readonly code: string,
    readonly parser: Parser,
    readonly dialect: Dialect,
  ) {
    this.root = treeOf(code, parser);
    this.variables = new Variables(this.root, !dialect.isIndented);
    this.ownTests = dialect.isScript ? ownTestsIn(this.root) : [];
    const leaves = within(this.root).filter(({ children }) => children.length === 0);
    this.#mentions = groupedBy(leaves, ({ text }) => text);
    this.nodes = this.#changeable(this.root);
    const sums = this.of("binary").filter((node) => /^[-+]$/.test(operatorOf(node)));
    const spaced = sums.filter(({ children }) => children[0]?.to !== children[1]?.from);
    this.space = 2 * spaced.length >= sums.length ? " " : "";
  }

  of(...kinds: Kind[]): Node[] {
    return this.nodes.filter(({ kind }) => kinds.includes(kind));
  }

  /** Those in functions. The order of the others seldom matters. */
  get statements(): Node[] {
    return this.nodes.filter(
      (node) => isStatement(node) && node.kind !== "function" && functionOf(node),
    );
  }

  /** Those in functions. No other edit touches them. */
  get prints(): Node[] {
    return this.of("block").filter(functionOf).flatMap(partsOf).filter(isPrint);
  }

  /** The first line of a function that the grammar could not read. No edit of it can be trusted. */
  get unreadLine(): number | undefined {
    const isChangeable = (at: number) =>
      this.of("function").some(({ from, to }) => from <= at && at <= to) ||
      !within(this.root).some(({ kind, text }) => kind === "binding" && text === "solution");
    const place = unreadPlacesIn(this.code, this.parser).find(isChangeable);
    return place === undefined ? undefined : this.code.slice(0, place).split("\n").length;
  }

  /** The fixed values that cells are given or compared with, those of this cell's own grid first. */
  marksFor(cell: Node): string[] {
    const isMark = (node: Node) =>
      isLiteral(node) || (node.kind === "name" && /^[A-Z_]{2,}$/.test(node.text));
    const uses = this.nodes
      .filter((node) => node.kind === "assignment" || isComparison(node))
      .map(partsOf)
      .filter((parts) => parts.some(isCell));
    const isOwn = (parts: Node[]) => parts.some((part) => gridOf(part).text === gridOf(cell).text);
    const marks = [...uses.filter(isOwn), ...uses].flat().filter(isMark);
    return [...new Set([...marks.map(({ text }) => text), "0"])].slice(0, MOST_MARKS);
  }

  /** What the program's indices are kept below, such as `n` and `len(board)`, that can be named here. */
  sizesAt(place: Node): string[] {
    this.#sizes ??= distinct(
      this.nodes
        .filter((node) => isBound(node) && node.kind !== "token")
        .map((node) => (node.kind === "binary" ? (node.children[0] ?? node) : node))
        .filter((node) => !isLiteral(node)),
    );
    return this.#sizes
      .filter((node) => this.fits(node, place))
      .slice(0, MOST_SIZES)
      .map(({ text }) => text);
  }

  /** Whether every variable in `piece` can be named at `place`. */
  fits(piece: Node, place: Node): boolean {
    const { variables } = this;
    return within(piece).every(
      ({ kind, text }) =>
        kind !== "name" || !variables.has(text) || variables.isVisible(text, place),
    );
  }

  #changeable(node: Node): Node[] {
    const isInert = isPrint(node) || node.kind === "import" || node.kind === "type";
    if (isInert || this.ownTests.includes(node) || this.#isUnused(node)) return [];
    return [node, ...node.children.flatMap((child) => this.#changeable(child))];
  }

  /** A `main`, or a function that nothing names, such as an earlier draft. */
  #isUnused(node: Node): boolean {
    if (node.kind !== "function") return false;
    const name = node.children.find(({ kind }) => kind === "binding")?.text;
    if (!name || CALLED_FROM_OUTSIDE.test(name)) return false;
    return name === "main" || (this.#mentions.get(name) ?? []).every((leaf) => holds(node, leaf));
  }
}
