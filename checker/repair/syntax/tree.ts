// Turns the tree of any of Lezer's four grammars into ours.
import type { SyntaxNode } from "@lezer/common";
import type { Parser } from "../../protocol/dialect.js";
import { beside, type Kind, type Node, nodeOver, within } from "./node.js";
import { isChain, regrouped } from "./precedence.js";

/** By Lezer's names. The first that matches holds. */
const KINDS: [Kind, RegExp][] = [
  ["name", /^(VariableName|Identifier)$/],
  ["binding", /^(VariableDefinition|Definition|PropertyDefinition)$/],
  ["property", /^(PropertyName|FieldIdentifier)$/],
  ["number", /^(Number|IntegerLiteral)$/],
  ["string", /^(String|StringLiteral|Char(acter)?Literal)$/],
  ["constant", /^(Boolean(Literal)?|True|False|None|null)$/],
  ["binary", /^BinaryExpression$/],
  ["unary", /^(Unary|Update|Postfix)Expression$/],
  ["assignment", /^(AssignmentExpression|AssignStatement|UpdateStatement)$/],
  ["index", /^(ArrayAccess|SubscriptExpression)$/],
  ["member", /^(MemberExpression|FieldAccess|FieldExpression)$/],
  ["call", /^(CallExpression|MethodInvocation|NewExpression|ObjectCreationExpression)$/],
  ["arguments", /^(ArgList|ArgumentList)$/],
  ["list", /^(Array|Tuple|Set)Expression$|^(ArrayInitializer|InitializerList)$/],
  ["group", /^(ParenthesizedExpression|ConditionClause)$/],
  ["comprehension", /ComprehensionExpression$/],
  ["block", /^(Script|Program|Block|Body|CompoundStatement|ConstructorBody)$/],
  ["if", /^IfStatement$/],
  ["loop", /^(For|EnhancedFor|While|Do)Statement$|^ForRangeLoop$/],
  ["jump", /^(Break|Continue)Statement$/],
  ["return", /^ReturnStatement$/],
  ["import", /^(Import|Package|Using)(Statement|Declaration)$/],
  ["function", /^(Function|Method|Constructor)(Definition|Declaration|Expression)$/],
  ["function", /^(ArrowFunction|LambdaExpression)$/],
  ["parameters", /^(ParamList|FormalParameters|ParameterList)$/],
  ["class", /^(Class(Definition|Declaration|Specifier)|StructSpecifier)$/],
  ["declaration", /^((Local)?Variable|Field|Property|)Declaration$/],
  ["statement", /^(Expression|Delete)Statement$/],
  ["type", /^(Primitive|Array|Generic|Template)Type$|^Type(Name|Identifier|Def|Size)$/],
];
/** Their children are taken as their parent's. */
const WRAPPERS = /^(Subscript|MethodName|StatementGroup|For(Of|In)?Spec|\w+Declarator)$/;
const DECLARING = /^(auto|void|def|class|#define)$/;
const SIGNS = /[-+*/<>=!&|:]+|\w+|\S/g;

const knownKinds = new Map<string, Kind>();

export function kindOf({ name }: { name: string }): Kind {
  const kind = knownKinds.get(name) ?? KINDS.find(([, names]) => names.test(name))?.[0] ?? "other";
  knownKinds.set(name, kind);
  return kind;
}

function leaf(kind: Kind, from: number, to: number, code: string): Node {
  return { kind, from, to, text: code.slice(from, to), children: [] };
}

/** The grammars leave some signs out of their trees. */
function signsBetween(from: number, to: number, code: string): Node[] {
  return [...code.slice(from, to).matchAll(SIGNS)]
    .filter(([sign]) => sign !== "\\")
    .map(({ 0: sign, index }) => leaf("token", from + index, from + index + sign.length, code));
}

/** A keyword that the grammar was shown as a shorter sign is whole again. */
function endOf({ to }: SyntaxNode, code: string): number {
  return /^\w\w$/.test(code.slice(to - 1, to + 1)) ? to + code.slice(to).search(/\W|$/) : to;
}

function childrenOf(source: SyntaxNode, code: string): Node[] {
  const children: Node[] = [];
  let reached = source.from;
  for (let child = source.firstChild; child; child = child.nextSibling) {
    children.push(...signsBetween(reached, child.from, code));
    reached = endOf(child, code);
    if (child.name.endsWith("Comment") || child.from === child.to) continue;
    children.push(...(WRAPPERS.test(child.name) ? childrenOf(child, code) : [nodeOf(child, code)]));
  }
  return [...children, ...signsBetween(reached, source.to, code)];
}

function nodeOf(source: SyntaxNode, code: string): Node {
  const kind = source.firstChild?.name === "#include" ? "import" : kindOf(source);
  const [from, to] = [source.from, endOf(source, code)];
  // What a `#define` stands for is not parsed, but is often just a size.
  const size = source.name === "PreprocArg" && /^(\s*)\d+\b/.exec(code.slice(from, to));
  if (size) return leaf("number", from + (size[1]?.length ?? 0), from + size[0].length, code);
  if (kind === "string") return leaf(kind, from, to, code);
  if (!source.firstChild) return leaf(kind === "other" ? "token" : kind, from, to, code);
  if (source.name.endsWith("Op")) return leaf("token", from, to, code);
  const node = tidied(nodeOver(kind, childrenOf(source, code), code), code);
  const isStatement = kind === "assignment" && source.name.endsWith("Statement");
  return isStatement ? nodeOver("statement", [node], code) : node;
}

function tidied(node: Node, code: string): Node {
  const { kind, children, from, to } = node;
  const [first, second] = children;
  if (kind === "unary" && first?.text === "-" && second?.kind === "number")
    return leaf("number", from, to, code);
  if (isChain(node)) return regrouped(node, code);
  if (kind === "member" && second?.text === "[") return nodeOver("index", children, code);
  if (kind === "if" || kind === "loop") return nodeOver(kind, withBlocks(children, code), code);
  return node;
}

/** A body with no braces becomes a block too. The `if` of an `else if` does not. */
function withBlocks(children: Node[], code: string): Node[] {
  return children.map((child, index) => {
    const [before, after] = [children[index - 1]?.text, children[index + 1]?.text];
    const isBody = before === "do" || after === "else" || after === undefined;
    const isBare = isBody && child.kind !== "block" && child.kind !== "token";
    const isElseIf = before === "else" && child.kind === "if";
    return isBare && !isElseIf && before !== "while" ? nodeOver("block", [child], code) : child;
  });
}

/** Between a `for` and its `in`, perhaps in a tuple. */
function isLoopTarget(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === "list") return isLoopTarget(parent);
  const keywords = parent?.children.filter(({ text }) => text === "for" || text === "in") ?? [];
  const next = keywords.findIndex(({ from }) => from > node.from);
  return keywords[next]?.text === "in" && keywords[next - 1]?.text === "for";
}

/** Python and C++ have one kind of node for a name that is used and one that is declared. */
function isDeclared(name: Node): boolean {
  const parent = name.parent?.kind;
  const previous = beside(name, -1);
  const before = previous?.text ?? "";
  if (parent === "parameters") return before !== "=";
  if (parent === "declaration" && before === ",") return true;
  const type = /^[&*]$/.test(before) ? beside(name, -2) : previous;
  return type?.kind === "type" || DECLARING.test(type?.text ?? "") || isLoopTarget(name);
}

function kindOfName(name: Node): Kind {
  if (/^(\.|->|::)$/.test(beside(name, -1)?.text ?? "")) return "property";
  return isDeclared(name) ? "binding" : "name";
}

export function treeOf(code: string, parser: Parser): Node {
  const root = nodeOver("block", childrenOf(parser.parse(code).topNode, code), code);
  for (const node of within(root)) if (node.kind === "name") node.kind = kindOfName(node);
  return root;
}

/** Lezer trips on `List<List<T>>` and on `[a[0], b] = …`, and finds its feet within the line. */
function isContained(error: SyntaxNode, code: string): boolean {
  for (let outer = error.parent; outer; outer = outer.parent) {
    if (code.slice(outer.from, outer.to).includes("\n")) return false;
    if (/^(type|statement|declaration|parameters)$/.test(kindOf(outer)) && error.to < outer.to)
      return true;
  }
  return false;
}

/** Where the grammar met what it does not know, and may have misread what follows. */
export function unreadPlacesIn(code: string, parser: Parser): number[] {
  const places: number[] = [];
  parser.parse(code).iterate({
    enter({ type, node }) {
      if (type.isError && !isContained(node, code)) places.push(node.from);
    },
  });
  return places;
}
