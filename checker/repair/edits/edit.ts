// One small change to a solution's text.
import type { Change } from "../../protocol/repair.js";
import { above, type Node, within } from "../syntax/node.js";
import type { Program } from "../syntax/program.js";

export interface Splice {
  from: number;
  to: number;
  text: string;
}

export interface Edit {
  splices: Splice[];
  change: Change;
  /** Places in the lines that it is about. For a new statement, in the line that it follows. */
  places: number[];
  /** From 1, for the commonest slips, to about 8. The cheapest are tried and shown first. */
  cost: number;
}

export type Edits = (program: Program) => Iterable<Edit>;

/** So much of the code round a changed token is quoted with it. */
const LONGEST_CONTEXT = 28;
const CONTEXTS = ["binary", "unary", "index", "member", "call", "assignment", "list", "arguments"];

/** Nothing, if two of the splices overlap. */
export function spliced(code: string, splices: Splice[]): string | undefined {
  let text = "";
  let copied = 0;
  for (const splice of splices.toSorted(
    (one, other) => one.from - other.from || one.to - other.to,
  )) {
    if (splice.from < copied) return undefined;
    text += code.slice(copied, splice.from) + splice.text;
    copied = splice.to;
  }
  return text + code.slice(copied);
}

export const over = ({ from, to }: Node, text: string): Splice => ({ from, to, text });

/** The text of `node`, with splices that lie within it. */
export function rewritten(node: Node, splices: Splice[]): string {
  const shifted = splices.map(({ from, to, text }) => ({
    from: from - node.from,
    to: to - node.from,
    text,
  }));
  return spliced(node.text, shifted) ?? node.text;
}

function contextOf(node: Node): Node {
  const { parent } = node;
  const isQuotable = parent && CONTEXTS.includes(parent.kind);
  const isTelling = node.text.length > 8 || (parent?.text.length ?? 0) > LONGEST_CONTEXT;
  return isQuotable && !isTelling ? contextOf(parent) : node;
}

/** Which it is of those that read the same on its line, if there are several. */
function nthOnLine(node: Node): number | undefined {
  const root = above(node).at(-1) ?? node;
  const isOnLine = (other: Node) => {
    const [from, to] = [Math.min(node.from, other.from), Math.max(node.from, other.from)];
    return !root.text.slice(from - root.from, to - root.from).includes("\n");
  };
  const near = within(root).filter(({ text }) => text === node.text);
  const places = [...new Set(near.filter(isOnLine).map(({ from }) => from))];
  return places.length > 1 ? places.indexOf(node.from) + 1 : undefined;
}

/** Changes parts of `node`, and is told as a change of the whole. */
export function altering(node: Node, splices: Splice[], cost: number): Edit {
  const context = contextOf(node);
  const change: Change = {
    kind: "replace",
    was: context.text,
    now: rewritten(context, splices),
    // Worked out only for the few edits that are told.
    get nth() {
      return nthOnLine(context);
    },
  };
  return { splices, change, places: splices.map(({ from }) => from), cost };
}

export const replacing = (node: Node, text: string, cost: number) =>
  altering(node, [over(node, text)], cost);

/** Gives each of `nodes`, which all read the same, the same new text. */
export function replacingAll(nodes: Node[], now: string, cost: number): Edit {
  return {
    splices: nodes.map((node) => over(node, now)),
    change: { kind: "replace", was: nodes[0]?.text ?? "", now },
    places: nodes.map(({ from }) => from),
    cost,
  };
}
