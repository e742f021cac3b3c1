// Edits of one number, sign, keyword or mark.
import {
  above,
  beside,
  calleeOf,
  functionOf,
  type Node,
  operatorOf,
  partsOf,
} from "../syntax/node.js";
import { distinct, isCell, isComparison, isLiteral, type Program } from "../syntax/program.js";
import { isAssigned } from "../syntax/variables.js";
import { altering, type Edit, over, replacing, replacingAll } from "./edit.js";

/** A cost, and pairs of which either may have been written for the other. */
const MIX_UPS: [number, string][] = [
  [1, "<:<= >:>= break:continue true:false True:False"],
  [1.3, "==:!= ===:!== +:- and:or &&:|| +=:= +=:-= ++:-- if:while min:max any:all every:some"],
  [2, "elif:if ==:= ===:= ===:== !==:!= is:== =:|= /:% //:% *:+ &:| first:second"],
  [2, "push:unshift pop:shift pop:popleft append:appendleft addFirst:addLast front:back"],
  [2.5, "<:> <=:>= ==:>= ==:<= ==:> ==:< !=:> !=:< ===:>= ===:<= ===:> !==:> !==:<"],
];
/** For a mark that must be no tile and no id. */
const SPARE = { symbols: ["#", "-", "0"], numbers: ["-1", "-2"] };
/** A number this large is a size or a limit, and may be wrong by more than one. */
const LEAST_LIMIT = 3;

function* mixUpsOf(word: string): Iterable<[other: string, cost: number]> {
  for (const [cost, pairs] of MIX_UPS)
    for (const [one = "", other = ""] of pairs.split(" ").map((pair) => pair.split(":"))) {
      if (word === one) yield [other, cost];
      if (word === other) yield [one, cost];
    }
}

/** Most of the changes that this rules out would not compile. */
function maySwap(node: Node, other: string, { dialect }: Program): boolean {
  const { parent, text } = node;
  const isWholeStatement = parent?.parent?.kind === "statement";
  const isForeign = dialect.equal === "==" ? /^[!=]==$/.test(other) : false;
  if (isForeign || (/^(is|elif)$/.test(other) && !dialect.isIndented)) return false;
  // Letters are seldom meant to be ordered, though that may happen to pass.
  if (/^[<>]/.test(other) && partsOf(parent).some(({ kind }) => kind === "string"))
    return /^[<>]/.test(text);
  if (other === "=" && text !== "+=" && text !== "|=") return isWholeStatement;
  if (text === "=") return parent?.kind === "assignment" && !other.startsWith("==");
  if (other === "while") return parent?.kind === "if" && partsOf(parent).length === 2;
  if (other === "elif") return parent?.kind === "if" && beside(parent, -1)?.kind === "if";
  return other !== "is" && parent?.kind !== "other" && parent?.kind !== "parameters";
}

/** `i <= n - 2`, where `i < n - 1` says the same. */
function isAwkward(sign: Node, other: string): boolean {
  const limit = beside(sign, 1);
  return other === "<=" && operatorOf(limit) === "-" && limit?.children[2]?.kind === "number";
}

export function* words(program: Program): Iterable<Edit> {
  for (const node of program.of("token", "constant", "name", "property")) {
    if (program.variables.has(node.text)) continue;
    for (const [other, cost] of mixUpsOf(node.text))
      if (node.kind !== "token" || maySwap(node, other, program))
        yield replacing(node, other, cost + Number(isAwkward(node, other)));
    const next = beside(node, 1);
    if (node.text === "else" && next?.kind === "if")
      yield altering(node, [{ from: node.from, to: next.from, text: "" }], 2);
  }
}

const isAddend = (node: Node) => /^[-+]$/.test(beside(node, -1)?.text ?? "");

export function* numbers(program: Program): Iterable<Edit> {
  const all = program.of("number").filter(({ text }) => /^-?\d+$/.test(text));
  const limits = distinct(all.filter(({ text }) => Number(text) >= 10));
  for (const node of all) {
    const value = Number(node.text);
    const costs = new Map([0, 1, -1, 2].map((other) => [other, 2.5]));
    if (value >= 10) for (const { text } of limits) costs.set(Number(text), 2.5);
    if (value >= 10) costs.set(value * 10, 3.5);
    costs
      .set(-value, 1.5)
      .set(value + 1, 1.1)
      .set(value - 1, 1.1);
    for (const [other, cost] of costs)
      if (other !== value && !(isAddend(node) && other <= 0))
        yield replacing(node, `${other}`, cost);
    if (value < LEAST_LIMIT) continue;
    for (const size of program.sizesAt(node)) yield replacing(node, size, 3);
  }
}

/** Whether `+ 1` may have been left off, and if so how commonly. */
function costOfOffset(node: Node, program: Program): number | undefined {
  const { parent, kind } = node;
  const isSum = kind === "binary" && /^[-+*]$/.test(operatorOf(node));
  const isSize = /^(len|size|length)$/.test(calleeOf(node) || (node.children.at(-1)?.text ?? ""));
  const isPlain = kind === "name" && program.variables.isScalar(node.text);
  const isValue = isPlain || isSum || isSize || kind === "member" || isCell(node);
  const next = beside(node, 1);
  const isTarget =
    next?.kind === "arguments" ||
    /^([-+]?=|\+\+|--|[.[])$/.test(next?.text ?? "") ||
    isAssigned(node);
  if (!parent || !isValue || isTarget || (isSum && node.children[2]?.kind === "number")) return;
  if (parent.kind === "binary" && !isComparison(parent))
    return operatorOf(parent) === "*" ? 3 : undefined;
  const isIndex = above(node).some(({ kind }) => kind === "index");
  const isBound = /^[<>]/.test(operatorOf(parent)) || calleeOf(parent.parent) === "range";
  if (isIndex || isBound) return 1.2;
  return isCell(node) ? 4 : 1.8;
}

export function* offsets(program: Program): Iterable<Edit> {
  const { space } = program;
  for (const node of program.nodes) {
    const cost = costOfOffset(node, program);
    const isFactor = operatorOf(node.parent) === "*";
    for (const sign of cost ? ["+", "-"] : []) {
      const sum = `${node.text}${space}${sign}${space}1`;
      yield replacing(node, isFactor ? `(${sum})` : sum, cost ?? 0);
    }
    const [left, right] = partsOf(node);
    if (node.kind !== "binary" || !left || !right || !/^[-+*]$/.test(operatorOf(node))) continue;
    const costOfNumber = right.text === "1" ? 1 : 2;
    yield replacing(node, left.text, right.kind === "number" ? costOfNumber : 3);
    if (!isLiteral(right)) yield replacing(node, right.text, left.kind === "number" ? 1.5 : 3);
  }
}

/** A range that starts at 0 may have been meant to start at 1. */
export function* starts(program: Program): Iterable<Edit> {
  for (const list of program.of("arguments")) {
    const [only, second] = partsOf(list);
    if (only && !second && calleeOf(list.parent) === "range")
      yield altering(list, [over(only, `1, ${only.text}`)], 2);
  }
}

/** `int total;` may have been meant to start at 0. */
export function* initialisers(program: Program): Iterable<Edit> {
  for (const node of program.of("binding")) {
    const isBare =
      node.parent?.kind === "declaration" && /^[,;]$/.test(beside(node, 1)?.text ?? "");
    if (isBare && functionOf(node)) yield replacing(node, `${node.text} = 0`, 1.5);
  }
}

/** One mark for another, or one that is a tile too changed everywhere. */
export function* marks(program: Program): Iterable<Edit> {
  const strings = program.of("string").filter(({ text }) => text.length <= 3);
  const contentOf = ({ text }: Node) => text.slice(1, -1);
  for (const node of strings)
    for (const other of distinct(strings))
      if (contentOf(other) !== contentOf(node)) yield replacing(node, other.text, 2);

  const spare = SPARE.symbols.find((symbol) => !strings.map(contentOf).includes(symbol));
  for (const mark of distinct(strings).filter((node) => contentOf(node) && spare)) {
    const same = strings.filter((node) => contentOf(node) === contentOf(mark));
    const splices = same.map((node) => over(node, `${node.text[0]}${spare}${node.text[0]}`));
    yield { ...replacingAll(same, splices[0]?.text ?? "", 0.9), splices };
  }

  const all = program.of("number");
  const inCells = all.filter(
    (node) => partsOf(node.parent).some(isCell) && node.parent?.kind !== "index",
  );
  for (const { text } of distinct(inCells)) {
    const same = inCells.filter((node) => node.text === text);
    for (const other of same.length > 1 ? SPARE.numbers : []) yield replacingAll(same, other, 2.5);
  }
  // A limit is often written out each time that it is needed.
  for (const { text } of distinct(all.filter(({ text }) => Number(text) >= 10))) {
    const same = all.filter((node) => node.text === text);
    for (const other of same.length > 1
      ? [Number(text) + 1, Number(text) + 2, Number(text) * 10]
      : [])
      yield replacingAll(same, `${other}`, 2.5 + other / Number(text) / 10);
  }
}
