// One shape of syntax tree for every language, with only the distinctions that edits need.

export type Kind =
  // Leaves. A `binding` is a name where it is declared, and a `token` is a keyword or a sign.
  | "name"
  | "binding"
  | "property"
  | "number"
  | "string"
  | "constant"
  | "token"
  // Expressions. A `group` is in parentheses, and `member` is `a.b`.
  | "binary"
  | "unary"
  | "assignment"
  | "index"
  | "member"
  | "call"
  | "arguments"
  | "list"
  | "group"
  | "comprehension"
  // The body of an `if`, a `loop` or a `function` is a `block`, with braces or without.
  | "block"
  | "if"
  | "loop"
  | "jump"
  | "return"
  | "declaration"
  | "statement"
  | "function"
  | "parameters"
  | "class"
  | "import"
  | "type"
  | "other";

export interface Node {
  kind: Kind;
  from: number;
  to: number;
  text: string;
  children: Node[];
  parent?: Node;
  /** Among its parent's children. */
  index?: number;
}

/** With a stretch of `code` that runs from its first child to its last. */
export function nodeOver(kind: Kind, children: Node[], code: string): Node {
  const [from, to] = [children[0]?.from ?? 0, children.at(-1)?.to ?? 0];
  const node = { kind, from, to, text: code.slice(from, to), children };
  for (const [index, child] of children.entries()) Object.assign(child, { parent: node, index });
  return node;
}

/** Itself first, and then all beneath it, in the order of the text. */
export const within = (node: Node): Node[] => [node, ...node.children.flatMap(within)];

/** The nearest first. */
export const above = ({ parent }: Node): Node[] => (parent ? [parent, ...above(parent)] : []);

export const holds = (outer: Node, inner: Node) => outer.from <= inner.from && inner.to <= outer.to;

/** Its children, less the keywords and signs. Those of a block are its statements. */
export const partsOf = (node?: Node) => node?.children.filter(({ kind }) => kind !== "token") ?? [];

export const beside = (node: Node, steps: number) =>
  node.parent?.children[(node.index ?? 0) + steps];

export const blocksOf = (node: Node) => node.children.filter(({ kind }) => kind === "block");

export const isStatement = (node: Node) => node.parent?.kind === "block" && node.kind !== "token";

export const statementOf = (node: Node) => [node, ...above(node)].find(isStatement);

export const functionOf = (node: Node) => above(node).find(({ kind }) => kind === "function");

/** Such as `+`, `not in` or `+=`. */
export const operatorOf = (node?: Node) =>
  node?.children.find(({ kind, text }) => kind === "token" && text !== ",")?.text ?? "";

export function ungrouped(node: Node): Node {
  const [only] = node.kind === "group" ? partsOf(node) : [];
  return only ? ungrouped(only) : node;
}

/** The name of the function or method that a call calls. */
export function calleeOf(call?: Node): string {
  const callee = call?.kind === "call" ? call.children.at(-2) : undefined;
  return (callee?.children.at(-1) ?? callee)?.text ?? "";
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/** For telling whether two pieces of code read the same. */
export const squeezed = (text: string) => text.replace(/\s+/g, "");
