// A program's variables: where each can be named, and which are alike enough to be mixed up.
import { above, beside, functionOf, holds, type Node, statementOf, within } from "./node.js";

const SCOPES = ["loop", "comprehension", "function", "class"];
const WRAPPED = /^(len|sorted|reversed|set|list|enumerate|zip|sum|in|of)$/;

interface Binding {
  node: Node;
  scope: Node;
}

/** Where a plain name is given a value, as `a` and `b` are in `a, b = 0, 1`. */
export function isAssigned(name: Node): boolean {
  const siblings = name.parent?.kind === "assignment" ? name.parent.children : [];
  return siblings.some(({ from, text }) => from > name.from && text === "=");
}

/** How many indices follow it here. What is walked or has members has one at least. */
function depthAt(node: Node): number {
  const { parent } = node;
  if (parent?.kind === "index" && parent.children[0] === node) return 1 + depthAt(parent);
  if (node.kind === "index") return 0;
  const wrapper = parent?.kind === "arguments" ? beside(parent, -1) : beside(node, -1);
  const isWalked =
    WRAPPED.test(wrapper?.text ?? "") || (wrapper?.text === ":" && parent?.kind === "loop");
  return Number(isWalked || /^(\.|\[)$/.test(beside(node, 1)?.text ?? ""));
}

function scopeOf(node: Node, hasBlockScope: boolean): Node {
  const outer = above(node);
  // A generator that is a call's only argument has no node of its own.
  if (node.kind === "binding" && outer[0]?.kind === "arguments") return outer[0];
  const isScope = (candidate: Node) =>
    node.kind === "binding"
      ? SCOPES.includes(candidate.kind) || (hasBlockScope && candidate.kind === "block")
      : candidate.kind === "function";
  return outer.find(isScope) ?? outer.at(-1) ?? node;
}

export class Variables {
  #bindings: Binding[] = [];
  #byName = new Map<string, Binding[]>();
  #depths = new Map<string, number>();
  #indices = new Set<string>();
  #flags = new Set<string>();

  constructor(root: Node, hasBlockScope: boolean) {
    for (const node of within(root)) {
      if (node.kind !== "name" && node.kind !== "binding") continue;
      const { text, parent } = node;
      const isFunction = beside(node, 1)?.kind === "parameters" || parent?.kind === "class";
      const isNew = node.kind === "binding" || (isAssigned(node) && !this.isVisible(text, node));
      const isImported = above(node).some(({ kind }) => kind === "import");
      if (isNew && !isFunction && !isImported) {
        const binding = { node, scope: scopeOf(node, hasBlockScope) };
        this.#bindings.push(binding);
        this.#byName.set(text, [...(this.#byName.get(text) ?? []), binding]);
      }
      this.#depths.set(text, Math.max(this.depthOf(text), depthAt(node)));
      const isInIndex = above(node).some(({ kind }) => kind === "index");
      if (isInIndex && depthAt(node) === 0) this.#indices.add(text);
      if (/^(true|false)$/i.test(beside(node, 2)?.text ?? "")) this.#flags.add(text);
    }
  }

  depthOf(name: string): number {
    return this.#depths.get(name) ?? 0;
  }

  /** Whether it is a plain number, as far as its uses show. */
  isScalar(name: string): boolean {
    // One name may be a row in one scope, and an index in another.
    const isNumber = this.depthOf(name) === 0 || this.#indices.has(name);
    return isNumber && !this.#flags.has(name) && this.has(name);
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  isVisible(name: string, at: Node): boolean {
    return this.#visibleAt(at, this.#byName.get(name) ?? []).length > 0;
  }

  namesAt(at: Node): string[] {
    return [...new Set(this.#visibleAt(at).map(({ node }) => node.text))];
  }

  /** The others that could stand where this name does. The lower its distance, the likelier a mix-up. */
  alternativesTo(name: Node): { name: string; distance: number }[] {
    const visible = this.#visibleAt(name);
    const own = visible.findLast(({ node }) => node.text === name.text);
    if (!own) return [];
    const others = new Map(visible.map(({ node }) => [node.text, node]));
    return [...others.values()]
      .filter(({ text }) => text !== name.text && this.#areAlike(text, name.text))
      .map((other) => ({ name: other.text, distance: this.#distance(own.node, other) }));
  }

  #visibleAt(at: Node, among = this.#bindings): Binding[] {
    const isEarlier = ({ node, scope }: Binding) =>
      node.from <= at.from ||
      functionOf(node) !== functionOf(at) ||
      (node.parent === scope && scope.kind !== "loop" && scope.kind !== "function");
    return among.filter((binding) => holds(binding.scope, at) && isEarlier(binding));
  }

  #areAlike(one: string, other: string): boolean {
    const sortOf = (name: string) => (this.#flags.has(name) ? -1 : Math.min(this.depthOf(name), 1));
    return sortOf(one) === sortOf(other) || (this.isScalar(one) && this.isScalar(other));
  }

  /** 0 for two that are declared together or by nested loops, as `m` and `n` or `i` and `j` are. */
  #distance(one: Node, other: Node): number {
    const areScalars = this.isScalar(one.text) && this.isScalar(other.text);
    if (!areScalars && this.depthOf(one.text) !== this.depthOf(other.text)) return 2;
    const [first, second] = [one, other].map(statementOf);
    const areNear = (upper?: Node, lower?: Node) =>
      upper && lower && (upper === lower || beside(upper, 1) === lower || isInner(lower, upper));
    const haveOneUse = this.#indices.has(one.text) === this.#indices.has(other.text);
    const areTogether = areNear(first, second) || areNear(second, first);
    return Number(!areTogether) + Number(!haveOneUse);
  }
}

const isInner = (inner: Node, outer: Node) =>
  inner.kind === "loop" && above(inner).find(({ kind }) => kind === "loop") === outer;
