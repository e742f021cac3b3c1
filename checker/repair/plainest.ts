// An edit may pass only because it switches statements off. What is honest then is to delete them.
import type { Mutant } from "../protocol/mutants.js";
import type { Candidate, Candidates } from "./candidates.js";
import { spliced } from "./edits/edit.js";
import { Layout } from "./edits/layout.js";
import { removals } from "./edits/statements.js";
import { blocksOf, partsOf } from "./syntax/node.js";
import { Program } from "./syntax/program.js";

export interface Tools {
  program: Program;
  candidates: Candidates;
  build(codes: string[]): Promise<(Mutant | undefined)[]>;
  passes(mutant: Mutant): Promise<boolean>;
}

const ownLines = ({ steps }: Candidate) => steps.at(-1)?.lines ?? [];

/** Whether the edit is in an `if` that only skips work, and still does. It may rightly stay. */
async function mendsShortcut({ code, splices }: Candidate, tools: Tools): Promise<boolean> {
  const mended = new Program(code, tools.program.parser, tools.program.dialect);
  const at = splices[0]?.from ?? 0;
  const choice = mended.of("if").findLast(({ from, to }) => from <= at && at < to);
  const [exit, other] = choice ? blocksOf(choice).flatMap(partsOf) : [];
  if (!exit || other || (exit.kind !== "jump" && exit.kind !== "return")) return false;
  const layout = new Layout(mended);
  const endless = layout.compound("while", mended.dialect.yes, layout.statement("continue"));
  const [trapped] = await tools.build([spliced(code, [layout.replace([exit], endless)]) ?? code]);
  return trapped !== undefined && !(await tools.passes(trapped));
}

/** The widest deletion round the edit that passes as well, if there is one. */
export async function deletionFor(edit: Candidate, tools: Tools): Promise<Candidate | undefined> {
  const around = (await tools.candidates.after(edit.first, [removals]))
    .filter((deletion) => ownLines(edit).every((line) => ownLines(deletion).includes(line)))
    .sort((one, other) => one.code.length - other.code.length);
  const mutants = await tools.build(around.map(({ code }) => code));
  for (const [index, deletion] of around.entries()) {
    const mutant = mutants[index];
    if (!mutant || !(await tools.passes(mutant))) continue;
    const isKept =
      edit.steps.at(-1)?.change.kind === "replace" && (await mendsShortcut(edit, tools));
    return isKept ? undefined : { ...deletion, cost: edit.cost };
  }
  return undefined;
}
