// Rewrites JavaScript so that it reports to a `Recorder` as it runs. Every line stays where it was,
// so that a stack trace is still true.

import type { AnyNode, BreakStatement, ForInStatement, ForOfStatement, IfStatement } from "acorn";
import type { Recording, Role } from "#engine";
import { CALL, Expressions } from "./expressions.js";
import { hook, Listing, spanOf } from "./listing.js";
import { Scopes } from "./scopes.js";
import {
  type AnyFunction,
  childrenOf,
  headOf,
  isFunction,
  isLoop,
  mayMutate,
  namesIn,
  ownNodes,
  parseScript,
  targetOf,
} from "./syntax.js";

export interface Instrumented extends Pick<Recording, "variables" | "sites"> {
  code: string;
}

export function instrument(source: string, isDetailed: boolean): Instrumented {
  const rewriter = new Rewriter(new Listing(source), isDetailed);
  const code = rewriter.structure(parseScript(source));
  return { code, variables: rewriter.scopes.variables, sites: rewriter.listing.sites };
}

const isStatement = ({ type }: AnyNode) => /Statement$|Declaration$/.test(type);
/** These are no steps by themselves. */
const STRUCTURES = /^(Block|Empty|Try)Statement$|^(Function|Class)Declaration$/;

const ROLES: Record<string, Role> = {
  BreakStatement: "jump",
  ContinueStatement: "jump",
  ReturnStatement: "return",
};

const isDirty = (parts: AnyNode[]) => parts.some((part) => ownNodes(part).some(mayMutate));
const assignedIn = (parts: AnyNode[]) =>
  parts.flatMap((part) => ownNodes(part)).flatMap((node) => namesIn(targetOf(node) ?? null));
const declaredIn = (parts: AnyNode[]) =>
  parts.filter(({ type }) => type === "VariableDeclaration").flatMap(namesIn);

class Rewriter {
  readonly scopes: Scopes;
  #expressions: Expressions;
  /** What a `break` here could leave, innermost last. `walk` names the run of a `for … of`. */
  #breakable: { labels: string[]; walk?: string }[] = [];
  /** Functions that are declared under another name. `#function` says why. */
  #renamed = new Map<AnyNode, string>();

  constructor(
    readonly listing: Listing,
    private readonly isDetailed: boolean,
  ) {
    this.scopes = new Scopes([0, listing.source.length]);
    this.#expressions = new Expressions(listing, this.scopes, isDetailed, (node) =>
      this.structure(node),
    );
  }

  /** For what holds statements, and is no step itself. */
  structure(node: AnyNode): string {
    return this.scopes.within(node, () =>
      isFunction(node)
        ? this.#function(node)
        : this.listing.splice(node, (child) => this.#child(node, child)),
    );
  }

  #child(parent: AnyNode, child: AnyNode): string {
    if (child.type === "BlockStatement") return this.structure(child);
    if (isStatement(child)) return this.#statement(child);
    if (/^(SwitchCase|CatchClause|StaticBlock|(Method|Property)Definition)$/.test(child.type))
      return this.structure(child);
    const isField =
      parent.type === "PropertyDefinition" && parent.value === child && !parent.computed;
    if (isField && !isFunction(child) && child.type !== "ClassExpression") {
      const variable = this.scopes.variable(`this.${this.listing.text(parent.key)}`);
      return hook("set", variable, this.#expressions.inside(child));
    }
    const isValued = parent.type === "SwitchStatement";
    return isValued ? this.#expressions.valued(child) : this.#expressions.inside(child);
  }

  #statement(node: AnyNode, labels: string[] = []): string {
    const { listing } = this;
    if (node.type === "LabeledStatement")
      return (
        listing.lineEndsOutside(node, [node.body]) +
        this.#statement(node.body, [...labels, node.label.name])
      );
    const labelled = (text: string) => `${labels.map((label) => `${label}:`).join("")}${text}`;
    if (node.type === "ForOfStatement" || node.type === "ForInStatement")
      return this.#forEach(node, labels, labelled);
    if (isLoop(node)) return this.#leftByBreak({ labels }, () => this.#loop(node, labelled));
    if (labels.length > 0) return labelled(`{${this.#statement(node)}}`);
    if (STRUCTURES.test(node.type) || "directive" in node) return this.structure(node);
    if (node.type === "IfStatement") return this.#choice(node);
    if (node.type === "SwitchStatement") {
      const site = listing.step("statement", listing.head(node, node.cases[0] ?? node), [
        node.discriminant,
      ]);
      return `${hook("step", site, isDirty([node.discriminant]))};${this.#leftByBreak({ labels }, () => this.structure(node))}`;
    }
    const result = node.type === "ReturnStatement" && node.argument ? [node.argument] : [];
    const site = listing.step(ROLES[node.type] ?? "statement", spanOf(node), [node], result);
    const step = hook("step", site, isDirty([node]));
    const leaving = node.type === "BreakStatement" ? this.#leaving(node) : "";
    return `${step};${leaving}${this.#expressions.inside(node)};${this.#report([...namesIn(node), ...assignedIn([node])])};`;
  }

  #leftByBreak(target: { labels: string[]; walk?: string }, rewrite: () => string): string {
    this.#breakable.push(target);
    const text = rewrite();
    this.#breakable.pop();
    return text;
  }

  #leaving({ label }: BreakStatement): string {
    const target = this.#breakable.findLast(({ labels }) => !label || labels.includes(label.name));
    return target?.walk ? `${target.walk}.isLeft=true;` : "";
  }

  #report(names: string[]): string {
    const isVariable = (name: string) =>
      !name.endsWith(".length") && !/^(module|exports)\b|\.prototype\b/.test(name);
    const reports = [...new Set(names)]
      .filter(isVariable)
      .map((name) => hook("read", this.scopes.variable(name), `()=>${name}`));
    return reports.join(",") || "0";
  }

  /** The test of an `if` or a loop, with the variables that it assigns. */
  #test(test: AnyNode): string {
    const value = `(${this.#expressions.valued(test, "test")})`;
    const assigned = assignedIn([test]);
    return assigned.length > 0 ? hook("after", value, `()=>(${this.#report(assigned)})`) : value;
  }

  #choice(node: IfStatement): string {
    const site = this.listing.step(
      "choice",
      this.listing.head(node, node.consequent),
      [node.test],
      [node, node.consequent],
    );
    const rewritten = this.listing.splice(node, (child) => {
      if (child !== node.test) return `{${this.#statement(child)}}`;
      return this.isDetailed ? hook("branch", site, this.#test(child)) : this.#test(child);
    });
    return `${hook("step", site, isDirty([node.test]))};${rewritten}`;
  }

  /** `while`, `do` and the `for` with three parts. */
  #loop(node: AnyNode, labelled: (text: string) => string): string {
    const { listing } = this;
    const [body, test, update]: (AnyNode | undefined)[] = ["body", "test", "update"].map((field) =>
      Reflect.get(node, field),
    );
    const head = headOf(node);
    const span =
      node.type === "DoWhileStatement" ? spanOf(node.test) : listing.head(node, body ?? node);
    const site = listing.step("loop", span, head, [node]);
    const step = hook("step", site, isDirty(head));
    return this.scopes.within(node, () => {
      const names = [...declaredIn(head), ...assignedIn(head.filter((part) => part !== test))];
      // A turn's step starts at the update, if there is one.
      const beforeTest = `${update ? "0" : step},${this.#report(names)}`;
      const rewritten = listing.splice(node, (child) => {
        if (child === test) return `(${beforeTest},${hook("branch", site, this.#test(child))})`;
        if (child === update) return `(${step},${this.#expressions.inside(child)})`;
        if (child !== body) return this.#expressions.inside(child);
        const untested = test ? "" : `${beforeTest},${hook("branch", site, true)};`;
        return `{${untested}${this.#statement(child)}}`;
      });
      return `${node.type === "ForStatement" ? step : ""};${labelled(rewritten)}`;
    });
  }

  #forEach(
    node: ForOfStatement | ForInStatement,
    labels: string[],
    labelled: (text: string) => string,
  ): string {
    const { listing } = this;
    const site = listing.step("each", listing.head(node, node.body), headOf(node), [node]);
    const walk = `__loop${site}__`;
    const right =
      node.type === "ForOfStatement"
        ? this.#expressions.walked(node.right, walk)
        : this.#expressions.valued(node.right);
    const rewritten = this.scopes.within(node, () =>
      listing.splice(node, (child) => {
        if (child === node.right) return right;
        if (child === node.left) return listing.text(child);
        const body = this.#leftByBreak({ labels, walk }, () => this.#statement(child));
        return `{${hook("turn", site, walk)};${this.#report(namesIn(node.left))};${body}}`;
      }),
    );
    const start = `${hook("step", site, isDirty([node.right]))};const ${walk}=${hook("loop")};`;
    return `{${start}${labelled(rewritten)};${hook("endLoop", site, walk)}}`;
  }

  #function(node: AnyFunction): string {
    const { listing } = this;
    const { body } = node;
    const outside = { isInCall: this.#expressions.isInCall, breakable: this.#breakable };
    // It waits with other calls still to come, so it gets no frame of its own.
    const hasFrame = !node.async;
    this.#expressions.isInCall = hasFrame;
    this.#breakable = [];

    const isBlock = body.type === "BlockStatement";
    const site = listing.step(
      "function",
      isBlock ? listing.head(node, body) : spanOf(node),
      isBlock ? [] : [body],
      [node],
    );
    const enter = hasFrame ? `const ${CALL}=${hook("call", this.scopes.scope)};` : "";
    const start = `${enter}try{${hook("step", site, !isBlock && isDirty([body]))};${this.#report(node.params.flatMap(namesIn))};`;
    const end = `}catch(error){throw${hook("threw", "error")}}finally{${hasFrame ? hook("leave", CALL) : ""}}`;
    const text = listing.splice(node, (child) => {
      if (child === node.id) return this.#renamed.get(node) ?? listing.text(child);
      if (child !== body) return this.#expressions.inside(child);
      if (isBlock) {
        const directives = body.body.filter((statement) => "directive" in statement);
        const aliases = this.#renameClashes(body);
        return `{${directives.map((directive) => `${listing.text(directive)};`).join("")}${start}{${aliases}${this.structure(body).slice(1)}${end}}`;
      }
      // An `await` in it would have to be in an async function of its own.
      if (node.async) return this.#expressions.inside(child);
      // The brackets round an arrow's body are no part of its node, so it stays an expression.
      const result = hook(
        "after",
        `(${this.#expressions.valued(body)})`,
        `()=>(${this.#report(assignedIn([body]))})`,
      );
      return `(()=>{${start}return${result}${end}})()`;
    });
    this.#expressions.isInCall = outside.isInCall;
    this.#breakable = outside.breakable;
    return text;
  }

  /** A function's body becomes a block, where `function f` may not stand beside `var f` or a second `f`. */
  #renameClashes(body: AnyNode): string {
    const functions = childrenOf(body).filter((child) => child.type === "FunctionDeclaration");
    const vars = ownNodes(body).filter(
      (node) => node.type === "VariableDeclaration" && node.kind === "var",
    );
    const names = [...vars.flatMap(namesIn), ...functions.map(({ id }) => id?.name)];
    const clashing = functions.filter(
      ({ id }) => names.indexOf(id?.name) !== names.lastIndexOf(id?.name),
    );
    for (const node of clashing) this.#renamed.set(node, `__function${node.start}__`);
    return clashing.map((node) => `var ${node.id?.name}=${this.#renamed.get(node)};`).join("");
  }
}
