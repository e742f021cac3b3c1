// Makes a program count its loops' turns and its calls, so that one that never ends is stopped at once.
import type { SyntaxNode } from "@lezer/common";
import type { Dialect, Parser } from "../protocol/dialect.js";
import { type Splice, spliced } from "./edits/edit.js";
import { kindOf } from "./syntax/tree.js";

/** A constructor may have to begin with `super`, and what C++ runs as it compiles can count nothing. */
const UNCOUNTABLE = /^(Constructor|(\w+\s+)?constexpr\b)/;
const LONGEST_OPENING = 20;

const inserting = (at: number, text: string): Splice => ({ from: at, to: at, text });

function bodyOf(node: SyntaxNode): SyntaxNode | null {
  const { firstChild, lastChild } = node;
  if (firstChild?.name === "do") return firstChild.nextSibling;
  return node.getChild("Body") ?? lastChild;
}

function firstStatementOf(body: SyntaxNode): SyntaxNode | null {
  let child = body.firstChild;
  while (child && (child.name === ":" || child.name === "Comment")) child = child.nextSibling;
  return child;
}

function turnsIn(node: SyntaxNode, code: string, { turn, isIndented }: Dialect): Splice[] {
  const body = bodyOf(node);
  const isLoop = kindOf(node) === "loop";
  if (!body || (!isLoop && kindOf(body) !== "block")) return [];
  if (!isIndented)
    return kindOf(body) === "block"
      ? [inserting(body.from + 1, turn)]
      : [inserting(body.from, `{${turn}`), inserting(body.to, "}")];
  const start = firstStatementOf(body)?.from;
  if (start === undefined) return [];
  const before = code.slice(code.lastIndexOf("\n", start) + 1, start);
  return [inserting(start, before.trim() ? `${turn}; ` : `${turn}\n${before}`)];
}

export function counted(code: string, parser: Parser, dialect: Dialect): string {
  const splices: Splice[] = [];
  parser.parse(code).iterate({
    enter(place) {
      const kind = kindOf(place);
      if (kind !== "loop" && kind !== "function") return;
      const opening = code.slice(place.from, place.from + LONGEST_OPENING);
      if (UNCOUNTABLE.test(place.name) || UNCOUNTABLE.test(opening)) return;
      splices.push(...turnsIn(place.node, code, dialect));
    },
  });
  return spliced(code, splices) ?? code;
}
