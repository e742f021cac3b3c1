// The source that is being rewritten, and the sites that have been found in it.
import type { AnyNode } from "acorn";
import type { Role, Site, Span } from "#engine";
import { childrenOf, namesUsedIn } from "./syntax.js";

/** The name under which the rewritten code finds its recorder. */
export const RECORDER = "__recorder__";

/** The space keeps it apart from a keyword, as in `return(a)[0]`. */
export const hook = (method: string, ...given: unknown[]) =>
  ` ${RECORDER}.${method}(${given.join(",")})`;

export const spanOf = ({ start, end }: AnyNode): Span => [start, end];

export class Listing {
  readonly sites: Site[] = [];

  constructor(readonly source: string) {}

  site(role: Role, span: Span, inner: AnyNode[] = []): number {
    return this.sites.push({ role, span, inner: inner.map(spanOf) }) - 1;
  }

  /** A site that is run as a step. `parts` are what it works out by itself. */
  step(role: Role, span: Span, parts: AnyNode[], inner: AnyNode[] = []): number {
    return this.sites.push({ role, span, inner: inner.map(spanOf), ...namesUsedIn(parts) }) - 1;
  }

  text({ start, end }: AnyNode): string {
    return this.source.slice(start, end);
  }

  /** From the node's start up to its body. */
  head(node: AnyNode, body: AnyNode): Span {
    return [node.start, node.start + this.source.slice(node.start, body.start).trimEnd().length];
  }

  /** The node's own text, with each child's replaced. */
  splice(node: AnyNode, replace: (child: AnyNode) => string): string {
    let text = "";
    let at = node.start;
    for (const child of childrenOf(node)) {
      // In `{ a = 1 }`, the key and the value overlap.
      if (child.start < at) continue;
      text += this.source.slice(at, child.start) + replace(child);
      at = child.end;
    }
    return text + this.source.slice(at, node.end);
  }

  /** The line ends of a node that are in none of these parts of it. */
  lineEndsOutside(node: AnyNode, parts: AnyNode[]): string {
    const count = (part: AnyNode) => this.text(part).split("\n").length - 1;
    return "\n".repeat(parts.reduce((left, part) => left - count(part), count(node)));
  }
}
