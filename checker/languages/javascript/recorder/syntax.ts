// Questions about acorn's tree.

import type { AnyNode, Function as FunctionNode, MemberExpression, Pattern } from "acorn";
import { parse } from "acorn";

/** After a statement that calls one of these, the containers are compared with how they were. */
const MUTATORS = new Set(
  "push pop shift unshift splice sort reverse fill copyWithin add delete clear set assign apply call".split(
    " ",
  ),
);

export const parseScript = (source: string) =>
  parse(source, {
    ecmaVersion: "latest",
    allowReturnOutsideFunction: true,
    allowImportExportEverywhere: true,
  });

export type AnyFunction = AnyNode & FunctionNode;

export const isFunction = (node: AnyNode): node is AnyFunction => node.type.includes("Function");

const isNode = (value: unknown): value is AnyNode =>
  typeof (value as AnyNode | null)?.type === "string";

/** In source order. */
export function childrenOf(node: AnyNode): AnyNode[] {
  const children = Object.values(node).flat().filter(isNode);
  return children.sort((one, other) => one.start - other.start || other.end - one.end);
}

/** The node and all within it, but for what is inside other functions. */
export function ownNodes(node: AnyNode, found: AnyNode[] = []): AnyNode[] {
  found.push(node);
  for (const child of childrenOf(node)) if (!isFunction(child)) ownNodes(child, found);
  return found;
}

/** The variables and fields that a pattern assigns, such as `i` or `this.board`. */
export function namesIn(pattern: Pattern | AnyNode | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "MemberExpression": {
      const [owner] = pattern.object.type === "ThisExpression" ? ["this"] : namesIn(pattern.object);
      const isField = !pattern.computed && "name" in pattern.property;
      const hash = pattern.property.type === "PrivateIdentifier" ? "#" : "";
      return owner && isField
        ? [`${owner}.${hash}${(pattern.property as { name: string }).name}`]
        : [];
    }
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) =>
        namesIn(part.type === "Property" ? part.value : part),
      );
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    case "VariableDeclaration":
      return pattern.declarations.flatMap(({ id }) => namesIn(id));
    default:
      return [];
  }
}

/** What an assignment, `++`, `--` or `delete` writes to. */
export function targetOf(node: AnyNode): AnyNode | undefined {
  if (node.type === "AssignmentExpression") return node.left;
  const isDelete = node.type === "UnaryExpression" && node.operator === "delete";
  return node.type === "UpdateExpression" || isDelete ? node.argument : undefined;
}

/** The variables and fields that these parts read, and those that they give a value. */
export function namesUsedIn(parts: AnyNode[]): { reads: string[]; sets: string[] } {
  const nodes = parts.flatMap((part) => ownNodes(part));
  const unread = nodes.flatMap((node) => {
    if (node.type === "VariableDeclarator") return ownNodes(node.id);
    if (node.type === "MemberExpression" && !node.computed) return node.property;
    return node.type === "AssignmentExpression" && node.operator === "=" ? node.left : [];
  });
  const isName = ({ type }: AnyNode) => type === "Identifier" || type === "MemberExpression";
  const targets = nodes.map((node) =>
    node.type === "VariableDeclarator" ? node.id : targetOf(node),
  );
  return {
    reads: [
      ...new Set(nodes.filter((node) => isName(node) && !unread.includes(node)).flatMap(namesIn)),
    ],
    sets: [...new Set(targets.flatMap((target) => namesIn(target ?? null)))],
  };
}

export function mayMutate(node: AnyNode): boolean {
  if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
    const { computed, property } = node.callee;
    return computed || (property.type === "Identifier" && MUTATORS.has(property.name));
  }
  const target = targetOf(node);
  return target !== undefined && target.type !== "Identifier";
}

/** The members that a pattern assigns to. */
export function membersIn(target: AnyNode | undefined): AnyNode[] {
  if (target?.type === "MemberExpression") return [target];
  return target?.type === "ArrayPattern"
    ? target.elements.flatMap((part) => membersIn(part ?? undefined))
    : [];
}

export const isIndexed = (node: AnyNode): node is MemberExpression =>
  node.type === "MemberExpression" && node.computed && node.object.type !== "Super";

export const isLoop = ({ type }: AnyNode) => /^(For|While|DoWhile)/.test(type);

/** All of a loop but its body. */
export const headOf = (loop: AnyNode) =>
  childrenOf(loop).filter((part) => part !== Reflect.get(loop, "body"));

/** The `count` of `row.count(0)`. */
export function methodOf(node: AnyNode): string | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const { computed, property, object } = node.callee;
  return computed || object.type === "Super" || property.type !== "Identifier"
    ? undefined
    : property.name;
}
