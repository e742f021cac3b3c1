// Makes changed programs ready to be tried by the thousand.
import type { BuildMutants, Mutant } from "../protocol/mutants.js";
import type { Oracle } from "../protocol/repair.js";
import { counted } from "./counted.js";
import type { Node } from "./syntax/node.js";
import type { Program } from "./syntax/program.js";

/** Less the file's own test calls and its prints, which a mutant has no time for. */
function stripped(code: string, ownTests: Node[], prints: string[], { dialect }: Program): string {
  let rest = code;
  for (const { text } of ownTests.toReversed()) {
    const at = rest.lastIndexOf(text);
    if (at >= 0) rest = rest.slice(0, at) + rest.slice(at + text.length);
  }
  const nothing = dialect.isIndented ? "pass" : ";";
  return prints.reduce((quiet, print) => quiet.replaceAll(print, nothing), rest);
}

export function mutantsOf(
  program: Program,
  { build, oracle }: { build: BuildMutants; oracle: Oracle },
  breathe: () => unknown,
) {
  const ownTests = oracle.blamesOwnCalls ? [] : program.ownTests;
  // One that does more, as `print(queue.pop())` does, is needed.
  const harmless = program.prints.filter(({ text }) => !/\+\+|--|\.(pop|poll|shift)/.test(text));
  const prints = harmless.map(({ text }) => text).sort((one, other) => other.length - one.length);
  return async (codes: string[]): Promise<(Mutant | undefined)[]> => {
    const ready: string[] = [];
    for (const code of codes) {
      ready.push(
        counted(stripped(code, ownTests, prints, program), program.parser, program.dialect),
      );
      await breathe();
    }
    return build(ready);
  };
}
