// Makes a submitted file into a function's body. Every line stays where it was.
import type { AnyNode, ImportDeclaration } from "acorn";
import { childrenOf, isLoop, parseScript } from "./recorder/syntax.js";

/** The name under which the code finds its `Guard`. */
export const GUARD = "__guard__";

export class Guard {
  turns = Number.POSITIVE_INFINITY;
  deadline = Number.POSITIVE_INFINITY;
  #isLoading = true;
  #hasSkipped = false;

  /** At every turn once they are used up, so that no `catch` can go on. */
  stop(): never {
    throw new Error("Too many turns.");
  }

  /** A mutant's turn. The clock stops a list that doubles at each. */
  turn(): void {
    if (performance.now() > this.deadline) this.turns = 0;
    if (--this.turns < 0) this.stop();
  }

  loaded(): void {
    this.#isLoading = false;
  }

  /** What a call of `solution` calls. */
  own(solution: unknown): unknown {
    this.#hasSkipped ||= this.#isLoading;
    return this.#isLoading ? () => 0 : solution;
  }

  /** What fails after a call was skipped was a test of its result. */
  excuse(error: unknown): void {
    if (!this.#hasSkipped) throw error;
  }
}

const blanked = (text: string) => text.replace(/[^\n]/g, " ");

function required({ source, specifiers }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const declarations = specifiers.map((specifier) => {
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
    const name = imported?.type === "Identifier" ? imported.name : imported?.value;
    return `const ${specifier.local.name}=${module}${name && name !== "default" ? `[${JSON.stringify(name)}]` : ""};`;
  });
  return declarations.join("");
}

/** Less its `#!`, its `export`s and its `import`s, which become the `require`s to run before it. */
export function asScript(source: string): { code: string; requires: string } {
  let code = source.replace(/^#!/, "//").replace(/^export (default )?/gm, blanked);
  const imports = /^import\b/m.test(code)
    ? parseScript(code).body.filter((node) => node.type === "ImportDeclaration")
    : [];
  for (const { start, end } of imports)
    code = code.slice(0, start) + blanked(code.slice(start, end)) + code.slice(end);
  return { code, requires: imports.map(required).join("") };
}

export function guarded(code: string, countsTurns: boolean, skipsOwnCalls: boolean): string {
  if (!countsTurns && !skipsOwnCalls) return code;
  const wrappingOf = (node: AnyNode, parent: AnyNode): [before: string, after: string] => {
    if (countsTurns && isLoop(parent) && Reflect.get(parent, "body") === node)
      return [`{if(--${GUARD}.turns<0)${GUARD}.stop();`, "}"];
    if (!skipsOwnCalls) return ["", ""];
    const isCallee = parent.type === "CallExpression" && parent.callee === node;
    if (isCallee && node.type === "Identifier" && node.name === "solution")
      return [` ${GUARD}.own(`, ")"];
    const mayBeTest =
      parent.type === "Program" && node.type.endsWith("Statement") && !("directive" in node);
    return mayBeTest ? [";try{", `}catch(error){${GUARD}.excuse(error)}`] : ["", ""];
  };
  let text = "";
  let copied = 0;
  const insert = (at: number, inserted: string) => {
    if (!inserted) return;
    text += code.slice(copied, at) + inserted;
    copied = at;
  };
  const visit = (parent: AnyNode) => {
    for (const node of childrenOf(parent)) {
      const [before, after] = wrappingOf(node, parent);
      insert(node.start, before);
      visit(node);
      insert(node.end, after);
    }
  };
  visit(parseScript(code));
  return text + code.slice(copied);
}

/** An engine would blame the end of the function that the code is put in, and give no line. */
export function syntaxErrorIn(source: string): { text: string; line: number } | undefined {
  const code = source.trimEnd();
  try {
    parseScript(code);
    return undefined;
  } catch (error) {
    const { message, pos, loc } = error as Error & { pos: number; loc: { line: number } };
    const found = /\w+|\S/.exec(code.slice(pos))?.[0];
    const said = message.replace(/ \(\d+:\d+\)$/, "");
    const cause = found ? `${said} '${found}'` : "Unexpected end of input";
    return { text: `SyntaxError: ${said === "Unexpected token" ? cause : said}`, line: loc.line };
  }
}
